#pragma once

#include "app/center/app_state.h"

namespace cordon::center {

class Alerts;
class ApprovalPopup;
class MainWindow;
class Tray;
struct Opening;

/// The whole program: the window, the popup and the tray icon, and how long they keep it running.
class ControlCenter : public QObject {
    Q_OBJECT

public:
    ControlCenter(const Host &host, const Opening &opening);
    ~ControlCenter() override;

    /// Does what a later start asked for.
    void open(const Opening &opening);

signals:
    /// The user quit, or nothing is left to show.
    void finished();

private:
    void showWindow(const QString &workspace, const QString &page, const QString &subject = {});
    void quit();
    [[nodiscard]] bool isNeeded() const;

    AppState m_state;
    std::unique_ptr<ApprovalPopup> m_popup;
    std::unique_ptr<MainWindow> m_window;
    std::unique_ptr<Tray> m_tray;
    std::unique_ptr<Alerts> m_alerts;
    QTimer m_idle;
};

} // namespace cordon::center
