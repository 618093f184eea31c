#pragma once

#include "core/base/host.h"
#include "core/base/unique_fd.h"
#include "platform/linux/programs.h"

namespace cordon {

/// Which holder a run needs.
struct HolderRequest {
    Host host;
    BubblewrapPrograms programs;
    QString workspace;
    /// Bubblewrap's options for the overlays that the workspace's runs share. An upper layer must be mounted only once,
    /// so the workspace's holder mounts them, at paths of the host, from where each run binds them.
    QStringList overlayOptions;
    /// A named session has a holder of its own inside that one, which adds network, PID and IPC namespaces.
    QString session;
};

/// A connection to a small process that keeps namespaces alive between runs. It is found by a socket in Cordon's data
/// folder, and started if there is none. It exits two minutes after the last connection has closed, and at once when
/// its socket is removed.
class Holder {
public:
    /// Joins the session's holder or, without a session, the workspace's.
    static Result<Holder> join(const HolderRequest &request);

    /// The options that are in force. A holder that is in use keeps those that it started with, and a session's has
    /// none if the workspace's could not start.
    [[nodiscard]] const QStringList &overlayOptions() const { return m_overlayOptions; }
    /// Where the session's procfs is mounted. Empty for a workspace's holder.
    [[nodiscard]] const QString &procfs() const { return m_procfs; }
    [[nodiscard]] bool holdsSession() const { return !m_procfs.isEmpty(); }

    /// Moves this process, which must have one thread, into the namespaces. It makes only system calls.
    [[nodiscard]] bool enter() const;

    /// For the packets of control::HolderType.
    [[nodiscard]] int socket() const { return m_socket.get(); }

private:
    enum class Answer { Joined, Busy, Gone, Silent };

    [[nodiscard]] Answer greet(const QByteArray &identity);

    UniqueFd m_socket;
    UniqueFd m_process;
    QStringList m_overlayOptions;
    QString m_procfs;
};

} // namespace cordon
