#include "core/undo/session_list.h"

#include "core/audit/log.h"
#include "core/audit/log_file.h"
#include "core/audit/members.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/changes/restore/reversal.h"

#include <QHash>

namespace cordon {
namespace {

QString decodedString(std::string_view written)
{
    if (written.find('\\') == std::string_view::npos)
        return QString::fromUtf8(written);
    const Result<Json> json = parseJson(QByteArrayView(written.data() - 1, std::ssize(written) + 2));
    return json && json->is_string() ? json->get<QString>() : QString();
}

SessionHead readHead(const AuditSnapshot::File &log)
{
    SessionHead head{.log = log};
    Result<LogFile> file = LogFile::open(log.path);
    const Result<LogFile::Block> start = file ? file->after(0, log.size, 2048) : file.error();
    for (std::string_view rest = start ? start->text : ""; !rest.empty() && head.agent.isEmpty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        for (RecordMembers member(line); member.next();) {
            QString *field = member.key == "session"     ? &head.id
                             : member.key == "workspace" ? &head.workspace
                             : member.key == "agent"     ? &head.agent
                                                         : nullptr;
            if (field && field->isEmpty() && member.isString)
                *field = decodedString(member.value);
        }
    }
    return head;
}

} // namespace

QList<SessionHead> listSessionHeads(const AuditSnapshot &logs, const QList<SessionHead> &known)
{
    QHash<QString, const SessionHead *> byPath;
    for (const SessionHead &head : known)
        byPath.insert(head.log.path, &head);
    QList<SessionHead> heads;
    for (const AuditSnapshot::File &log : logs.files()) {
        const SessionHead *earlier = byPath.value(log.path);
        const SessionHead head = earlier && earlier->log == log ? *earlier : readHead(log);
        if (!head.id.isEmpty() && head.id != QLatin1String(settingsAuditSession) &&
            head.id != QLatin1String(undoAuditSession))
            heads << head;
    }
    std::ranges::stable_sort(heads, std::greater(), [](const SessionHead &head) { return head.log.modified; });
    return heads;
}

Result<QString> sessionNamed(const Host &host, const QString &start)
{
    if (start.isEmpty() || pathExists(auditFile(host, start)))
        return start;
    const Result<AuditSnapshot> logs = AuditSnapshot::take(host);
    if (!logs)
        return logs.error();
    QList<SessionHead> heads = listSessionHeads(*logs);
    heads.removeIf([&](const SessionHead &head) { return !head.id.startsWith(start); });
    if (heads.size() > 1)
        return Error{msg("Sessions", "Several sessions start with “%1”. Give more of the ID.").arg(start)};
    return heads.isEmpty() ? start : heads.first().id;
}

} // namespace cordon
