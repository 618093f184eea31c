#pragma once

#include "core/approval/channel.h"

class QLocalServer;

namespace cordon::center {

/// What the command line asks of the control center.
struct Opening {
    bool onlyApprover = false; ///< Show waiting requests, but no window.
    QString page;
    QString language;
    QString workspace;
    bool inTray = false; ///< Stay in the tray, whatever the preferences say.
};

/// Keeps to one control center for each user and display.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    explicit SingleInstance(Host host);
    ~SingleInstance() override;

    /// True if another instance has taken `opening`. Otherwise this is the one, and later ones reach it.
    bool handOver(const Opening &opening);

signals:
    void opened(const cordon::center::Opening &opening);

private:
    void listen(const QString &socket);

    Host m_host;
    UniqueFd m_lock;
    ApprovalAddress m_address;
    std::unique_ptr<QLocalServer> m_server;
};

} // namespace cordon::center
