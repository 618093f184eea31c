#pragma once

#include "app/center/widgets/async_task.h"
#include "core/changes/path_change.h"

#include <QWidget>

namespace cordon::center {

class ChangeModel;
class EmptyState;

namespace Ui {
class ChangeBrowser;
}

/// A list of changed files, beside the highlighted diff of the one that is selected.
class ChangeBrowser : public QWidget {
    Q_OBJECT

public:
    /// Compares the change with this number, keeping every line. It runs on another thread.
    using Comparer = std::function<ChangeDiff(qsizetype)>;

    explicit ChangeBrowser(QWidget *parent = nullptr);
    ~ChangeBrowser() override;

    /// `obstacle` is the sentence for a change that has one: %1 is its name, and %2 the reason. The selected file stays
    /// selected if it is still there.
    void showChanges(const QList<PathChange> &changes, const QString &workspace, Comparer compare,
                     const Message &obstacle);
    /// What the list says while it has no rows.
    void setEmptyText(const QString &icon, const QString &text);
    void setTitles(const QString &before, const QString &after);
    void retranslate();

    [[nodiscard]] bool hasRows() const;
    /// Empty if there are no rows.
    [[nodiscard]] QByteArray selectedPath() const;

private:
    void showSelectedChange();

    std::unique_ptr<Ui::ChangeBrowser> m_ui;
    ChangeModel *m_model;
    EmptyState *m_empty = nullptr;
    QString m_workspace;
    Comparer m_compare;
    Message m_obstacle;
    AsyncTask m_comparing;
};

} // namespace cordon::center
