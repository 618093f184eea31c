#pragma once

#include <QWidget>
#include <memory>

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
    /// Makes `folder` the workspace, unless the user stays with unsaved edits.
    void openWorkspace(const QString &folder);
    /// Shows it, also from minimised, and asks for the focus.
    void present();

signals:
    void closed();
    /// The user wants the program to end, whatever else would keep it.
    void quitRequested();

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void retranslate();
    void showState();
    void showWorkspace();
    void addShortcuts();
    void focusPage();
    bool confirmLeaving();

    AppState &m_state;
    std::unique_ptr<Ui::MainWindow> m_ui;
    QList<Page *> m_pages;
    int m_current = -1;
};

} // namespace cordon::center
