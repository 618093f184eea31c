#pragma once

#include "core/approval/shared_questions.h"
#include "core/network/network_log.h"

namespace cordon {

/// Asks about the ports and the container daemons' sockets that the settings leave open to a question. Each function is
/// for a worker thread, waits for the answer, and returns the event for the log, which is a refusal if it has a reason.
/// A question is withdrawn when one of the descriptors in `withdrawals` becomes ready to read.
class PortGate {
public:
    explicit PortGate(QuestionContext context) : m_context(std::move(context)) {}

    /// `refusal` is what holds without a yes. `program` listens on the host, and is empty if that is not known.
    [[nodiscard]] NetworkEvent admitToHost(const NetworkEvent &refusal, const QString &program,
                                           const QList<int> &withdrawals);
    /// Whether the host's programs may reach the command's server on this port.
    [[nodiscard]] NetworkEvent admitFromHost(const NetworkEvent &refusal, const QList<int> &withdrawals);
    [[nodiscard]] bool isGrantedFromHost(int port) const;
    [[nodiscard]] NetworkEvent admitToDaemon(const QString &socket, const QList<int> &withdrawals);
    /// Withdraws the open questions. Those who wait, and all who would, are refused.
    void close() { m_questions.close(); }

private:
    [[nodiscard]] ApprovalRequest questionAbout(const QString &rule) const;
    [[nodiscard]] NetworkEvent admit(NetworkEvent event, const ApprovalRequest &question,
                                     const QList<int> &withdrawals);

    QuestionContext m_context;
    SharedQuestions m_questions{m_context};
};

} // namespace cordon
