#include "core/network/port_gate.h"

#include "core/approval/grant_lookup.h"

namespace cordon {

namespace {

QString inboundRule(int port)
{
    return "inbound:" + QString::number(port);
}

} // namespace

ApprovalRequest PortGate::questionAbout(const QString &rule) const
{
    return portRequest(m_context.settings, m_context.session, m_context.command, rule);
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
    std::optional<Grant> grant;
    const auto isGranted = [&] {
        grant = findExactGrant(m_context.host, m_context.session, question);
        return grant.has_value();
    };
    const SharedAnswer answer = m_questions.ask({rule, isGranted, [&] { return question; }, false, withdrawals});
    event.decidedBy = answer.decidedBy;
    if (grant && answer.outcome == SharedAnswer::Outcome::Granted) {
        event.rule = {rule, {Layer::User, grant->file}};
        event.canBeListed = false;
    }
    if (answer.isYes)
        event.reason = {};
    else if (!answer.refusal.isEmpty())
        event.reason = Message("Approval", "%1 %2").arg(event.reason).arg(answer.refusal);
    return event;
}

} // namespace cordon
