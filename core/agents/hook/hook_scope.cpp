#include "core/agents/hook/hook_scope.h"

#include "core/audit/log.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/changes/reserve.h"
#include "core/sandbox/violation_record.h"
#include "core/session/workspace.h"
#include "core/workspace/context.h"

#include <QDir>

namespace cordon::agents {

Result<Session> HookScope::openSession() const
{
    const QString &folder = request.startFolder;
    const Result<QString> workspace = folder.startsWith(u'/')
                                          ? findWorkspace(host, folder)
                                          : Error{msg("Hook", "The agent has no project folder open.")};
    if (const Result<> outside = workspace ? checkStateIsOutside(host, *workspace) : Result<>(); !outside)
        return outside.error();
    std::ignore = keepRoomForRecords(host, YieldCopies::No);
    return Session::open(host, request.session, workspace);
}

SessionTerms HookScope::terms() const
{
    SessionTerms found = agent.termsOf(request, host);
    // Links stay unresolved, so that the policy notices one that a command has planted.
    for (QString &folder : found.addedFolders)
        folder = QDir::cleanPath(expandPath(folder, host.home, request.startFolder));
    return found;
}

Json HookScope::refuse(const Session &session, const Violation &refusal) const
{
    const ViolationRecord record = recordOfTool(refusal, agent.name(), request.tool);
    QList<Message> lines = refusal.lines();
    if (const Result<> noted = AuditLog(host, session.id(), session.workspace()).append(record); !noted)
        lines << noted.error().message();
    QStringList texts;
    for (const Message &line : std::as_const(lines))
        texts << line.text();
    return agent.denyReply(texts.join(u' '));
}

void HookScope::showWaiting(const Message &notice) const
{
    const Json line = agent.progressLine(request, "Cordon: " + notice.text());
    call.waiting(line.is_null() ? QByteArray() : dumpJson(line) + '\n');
}

int HookScope::secondsLeft() const
{
    return std::max(static_cast<int>(deadline.remainingTime() / 1000), 1);
}

Error missingField(const QString &name)
{
    return {msg("Hook", "The agent's request has no usable “%1”.").arg(name)};
}

} // namespace cordon::agents
