#include "core/network/port_gate.h"

#include "core/approval/grant_lookup.h"
#include "core/approval/requester.h"
#include "core/approval/wording.h"

#include <QEventLoop>
#include <QSocketNotifier>

namespace cordon {

namespace {

QString inboundRule(int port)
{
    return "inbound:" + QString::number(port);
}

// A person's "once" or refusal holds for the run. A grant is read again each time, so that it can be revoked, and
// silence holds only long enough for a program's retries.
QDeadlineTimer expiryOf(const ApprovalAnswer &answer)
{
    if (answer.decidedBy == DecidedBy::Timeout)
        return {std::chrono::minutes(2)};
    if (isKept(answer.scope) || answer.decidedBy == DecidedBy::Nobody || answer.decidedBy == DecidedBy::Grant)
        return {};
    return {QDeadlineTimer::Forever};
}

} // namespace

ApprovalRequest PortGate::questionAbout(const QString &rule) const
{
    ApprovalRequest question = portRequest(m_context.settings, m_context.session, m_context.command, rule);
    question.agent = m_context.agent;
    question.trustWithdrawn = m_context.trustWithdrawn;
    return question;
}

NetworkEvent PortGate::admitToHost(const NetworkEvent &refusal, const QString &program, const QList<int> &withdrawals)
{
    const int port = refusal.destination.port;
    ApprovalRequest question = questionAbout("localhost:" + QString::number(port));
    question.host = "localhost";
    question.port = port;
    question.act = program.isEmpty()
                       ? msg("Approval", "Allow this command to connect to port %1 of your machine?").arg(port)
                       : msg("Approval", "Allow this command to connect to “%2” on port %1 of your machine?")
                             .arg(port)
                             .arg(program);
    question.risk = msg("Approval", "It can do all that this server allows, and that cannot be undone.");
    return admit(refusal, question, withdrawals);
}

NetworkEvent PortGate::admitFromHost(const NetworkEvent &refusal, const QList<int> &withdrawals)
{
    const int port = refusal.destination.port;
    ApprovalRequest question = questionAbout(inboundRule(port));
    question.host = "localhost";
    question.port = port;
    question.act = msg("Approval", "May your browser reach this command's server on port %1?").arg(port);
    question.risk = msg("Approval", "Any program on this machine could then reach it. The command does not wait for "
                                    "this answer.");
    return admit(refusal, question, withdrawals);
}

bool PortGate::isGrantedFromHost(int port) const
{
    return findExactGrant(m_context.host, m_context.session, questionAbout(inboundRule(port))).has_value();
}

NetworkEvent PortGate::admitToDaemon(const QString &socket, const QList<int> &withdrawals)
{
    ApprovalRequest question = questionAbout(socket);
    question.path = socket;
    question.project.clear();
    question.act = msg("Approval", "Allow this command to use the container daemon at %1?").arg(socket);
    question.risk = msg("Approval", "That gives it the whole machine, with all your files and credentials. Nothing "
                                    "that it does there can be undone.");
    return admit({.via = NetworkVia::Socket, .reason = question.risk, .path = socket}, question, withdrawals);
}

NetworkEvent PortGate::admit(NetworkEvent event, const ApprovalRequest &question, const QList<int> &withdrawals)
{
    const QString rule = question.proposedRules.first();
    // The grants are read under the lock too. Otherwise what was granted just now could be asked about again.
    std::unique_lock lock(m_mutex);
    if (const std::optional<Grant> grant = findExactGrant(m_context.host, m_context.session, question))
        return {event.via, event.destination, {rule, {Layer::User, grant->file}}, DecidedBy::Grant, {},
                false,     event.path};
    std::promise<ApprovalAnswer> promise;
    const bool isFirst = !m_asked.contains(rule) || m_asked[rule].expiry.hasExpired();
    if (isFirst)
        m_asked[rule] = {promise.get_future().share()};
    const std::shared_future<ApprovalAnswer> shared = m_asked[rule].answer;
    lock.unlock();
    if (isFirst) {
        promise.set_value(ask(question, withdrawals));
        lock.lock();
        m_asked[rule].expiry = expiryOf(shared.get());
    }

    const ApprovalAnswer &answer = shared.get();
    event.decidedBy = answer.decidedBy;
    event.reason = answer.allows()
                       ? Message()
                       : Message("Approval", "%1 %2").arg(event.reason).arg(refusalMessage(question, answer));
    return event;
}

ApprovalAnswer PortGate::ask(const ApprovalRequest &question, const QList<int> &withdrawals)
{
    ApprovalAnswer answer;
    QEventLoop loop;
    ApprovalRequester requester(m_context.host, question);
    connect(&requester, &ApprovalRequester::notice, &loop, [this](const Message &line) { notify(line); });
    connect(&requester, &ApprovalRequester::answered, &loop, [&](const ApprovalAnswer &given) {
        answer = given;
        loop.quit();
    });
    for (const int descriptor : withdrawals) {
        connect(new QSocketNotifier(descriptor, QSocketNotifier::Read, &loop), &QSocketNotifier::activated, &loop,
                &QEventLoop::quit);
    }
    requester.start();
    loop.exec();
    if (const Result<> kept = applyAnswer(m_context.host, m_context.session, question, answer); !kept)
        notify(kept.error().message());
    return answer;
}

void PortGate::notify(const Message &line)
{
    QMetaObject::invokeMethod(
        this, [this, line] { m_context.notify(line); }, Qt::QueuedConnection);
}

} // namespace cordon
