#pragma once

#include "core/approval/queue.h"
#include "core/approval/requester.h"
#include "core/base/unique_fd.h"
#include "core/guard/review.h"
#include "core/session/session.h"
#include "tests/support/world.h"

namespace cordon::test {

/// A session in a World, with the calls that a run makes before it asks.
struct Asking {
    explicit Asking(const World &world, const QString &sessionId = "s1");

    Host host;
    Session session;
    Settings settings;
    bool sandboxed = true;

    [[nodiscard]] ReviewRequest reviewOf(const QString &command) const;
    [[nodiscard]] ApprovalRequest about(const QString &command) const;
    [[nodiscard]] ApprovalRequest aboutHost(const QString &name, int port = 443) const;
    [[nodiscard]] bool isGranted(const QString &command) const;
    [[nodiscard]] bool isHostGranted(const QString &name, int port = 443) const;
};

/// A started requester and what it has signalled.
struct Waiter {
    Waiter(const Host &host, const ApprovalRequest &request, const AskOptions &options = {});

    /// Waits for the answer, and gives it as "SCOPE by DECIDER".
    [[nodiscard]] QString outcome() const;

    ApprovalRequester requester;
    std::optional<ApprovalAnswer> answer;
    QStringList notices;
};

/// Waits until exactly this many requests do.
[[nodiscard]] bool waitForCount(const ApprovalQueue &queue, qsizetype count);

/// `cordon` with a pseudo-terminal as its controlling terminal.
class OnTerminal {
public:
    /// Its standard input is a pipe that holds `input`; its output goes to the terminal.
    OnTerminal(const World &world, const QStringList &arguments, const QByteArray &input = {});
    ~OnTerminal();
    Q_DISABLE_COPY_MOVE(OnTerminal)

    /// Waits for `text` to appear after what was last waited for.
    [[nodiscard]] bool shows(const QByteArray &text);
    void type(const QByteArray &keys) const;
    /// Waits for the choices, then types the line.
    [[nodiscard]] bool choose(const QByteArray &line);

    QProcess process;
    QByteArray screen;

private:
    UniqueFd m_master;
    UniqueFd m_slave;
    qsizetype m_seen = 0;
};

} // namespace cordon::test
