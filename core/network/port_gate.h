#pragma once

#include "core/approval/question.h"
#include "core/approval/question_context.h"
#include "core/network/network_log.h"

#include <QDeadlineTimer>
#include <QObject>

#include <future>

namespace cordon {

/// Asks about the ports and the container daemons' sockets that the settings leave open to a question. Each function is
/// for a worker thread, waits for the answer, and returns the event for the log, which is a refusal if it has a reason.
/// A question is withdrawn when one of the descriptors in `withdrawals` becomes ready to read.
class PortGate : public QObject {
public:
    explicit PortGate(QuestionContext context) : m_context(std::move(context)) {}

    /// `refusal` is what holds without a yes. `program` listens on the host, and is empty if that is not known.
    [[nodiscard]] NetworkEvent admitToHost(const NetworkEvent &refusal, const QString &program,
                                           const QList<int> &withdrawals);
    /// Whether the host's programs may reach the command's server on this port.
    [[nodiscard]] NetworkEvent admitFromHost(const NetworkEvent &refusal, const QList<int> &withdrawals);
    [[nodiscard]] bool isGrantedFromHost(int port) const;
    [[nodiscard]] NetworkEvent admitToDaemon(const QString &socket, const QList<int> &withdrawals);

private:
    struct Asked {
        std::shared_future<ApprovalAnswer> answer;
        QDeadlineTimer expiry{QDeadlineTimer::Forever};
    };

    [[nodiscard]] ApprovalRequest questionAbout(const QString &rule) const;
    [[nodiscard]] NetworkEvent admit(NetworkEvent event, const ApprovalRequest &question,
                                     const QList<int> &withdrawals);
    [[nodiscard]] ApprovalAnswer ask(const ApprovalRequest &question, const QList<int> &withdrawals);
    void notify(const Message &line);

    QuestionContext m_context;
    std::mutex m_mutex;
    QHash<QString, Asked> m_asked; ///< By rule. Connections with one target share one question.
};

} // namespace cordon
