#pragma once

#include "core/base/host.h"
#include "core/base/unique_fd.h"

#include <QObject>
#include <functional>

class QLocalSocket;

namespace cordon {

/// The private folder that holds the approval socket and its locks.
[[nodiscard]] QString approvalFolder(const Host &host);

/// A name for the approval socket that fits into a socket address, however deep its folder lies.
struct ApprovalAddress {
    QString name;
    UniqueFd folder; ///< A long path is reached through this descriptor.

    /// Creates the folder if needed.
    static Result<ApprovalAddress> open(const Host &host);
};

/// One connection between a waiting run and the approver. A message is a line of JSON with `v` and `type`.
class ApprovalChannel : public QObject {
public:
    static constexpr int version = 1;
    static constexpr qsizetype maxMessageBytes = 16 << 20;

    /// Takes over a connected socket.
    ApprovalChannel(QLocalSocket *socket, QObject *parent);

    /// Gets each message of this version.
    std::function<void(const QString &type, const nlohmann::json &message)> onMessage;
    /// Called once, when the peer leaves or breaks the protocol. `problem` is empty if it only left.
    std::function<void(const Message &problem)> onClosed;

    /// False if the message is too large.
    bool send(const char *type, nlohmann::json fields);
    /// Delivers what was sent and deletes the channel later. No callback follows.
    void dismiss();

private:
    void read();
    void close(const Message &problem);

    QLocalSocket *m_socket;
    QByteArray m_partial;
    bool m_isOpen = true;
};

} // namespace cordon
