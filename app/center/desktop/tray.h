#pragma once

#include <QMenu>
#include <QSystemTrayIcon>
#include <QTimer>

namespace cordon::center {

class AppState;

/// The tray icon. Its dot has the colour of the overview's verdict, or counts the requests that wait or were missed.
class Tray : public QObject {
    Q_OBJECT

public:
    explicit Tray(AppState &state);

    /// Shows it whatever the preferences say.
    void keep();
    [[nodiscard]] bool isShown() const { return m_icon.isVisible(); }
    /// The lines of its tool tip.
    [[nodiscard]] QStringList stateLines() const;

signals:
    void pageWanted(const QString &page);
    void quitWanted();

private:
    void update();
    void fillMenu();
    void open();
    [[nodiscard]] QIcon stateIcon() const;

    AppState &m_state;
    bool m_isKept = false;
    QMenu m_menu;
    QSystemTrayIcon m_icon;
    QTimer m_recheck;
};

} // namespace cordon::center
