#pragma once

#include <QTableView>
#include <QTimer>

namespace cordon {
struct TextDiff;
}

namespace cordon::center {

class CodeView;
class DiffModel;

/// Two texts side by side, highlighted. Long lines wrap, so no change can hide beyond the edge.
class DiffView : public QTableView {
    Q_OBJECT

public:
    explicit DiffView(QWidget *parent = nullptr);

    /// Pass a diff that kept every row: the view folds unchanged stretches itself, and opens them on a click or Enter.
    /// `fileName` picks the highlighting. A side with no lines at all is left out.
    void showDiff(const TextDiff &diff, const QString &fileName);
    void setTitles(const QString &before, const QString &after);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void fitVisibleRows();
    void colorMore();

    DiffModel *m_model;
    std::array<CodeView *, 2> m_sources{}; // Never shown. They colour each side as a whole text.
    std::array<QString, 2> m_uncolored;
    QTimer m_coloring;
};

} // namespace cordon::center
