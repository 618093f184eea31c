#pragma once

#include <QWidget>
#include <memory>

class QMenu;

namespace cordon::center {

class AppState;
class Page;
namespace Ui {
class MainWindow;
}

/// The sidebar, the workspace chooser and the current page.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(AppState &state);
    ~MainWindow() override;

    /// False if there is no such page, or the user stays with unsaved edits.
    bool openPage(const QString &name, const QString &subject = {});
    [[nodiscard]] Page *currentPage() const;
    /// Whether no unsaved edits are in the way, after asking about them.
    bool confirmLeaving();

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void retranslate();
    void showState();

    AppState &m_state;
    std::unique_ptr<Ui::MainWindow> m_ui;
    QList<Page *> m_pages;
    int m_current = -1;
};

} // namespace cordon::center
