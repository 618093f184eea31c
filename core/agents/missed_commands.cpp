#include "core/agents/missed_commands.h"

#include "core/audit/reader.h"
#include "core/base/json.h"

#include <QDateTime>
#include <QDir>
#include <algorithm>
#include <set>

namespace cordon {
namespace {

// One or two calls may have been turned down by the agent's own rules, or by the person at its prompt.
constexpr size_t missedInARow = 3;
// A command that waits for an answer is not on record yet.
constexpr qint64 secondsToArrive = 120;
constexpr qint64 daysLookedBack = 7;
constexpr qsizetype conversationsRead = 5;
constexpr qint64 bytesReadOfConversation = 1 << 20;

QFileInfoList latestConversations(const QString &folder, const QString &glob, const QDateTime &since)
{
    QFileInfoList found{QFileInfo(folder)};
    for (const QString &part : glob.split(u'/')) {
        for (const QFileInfo &parent : std::exchange(found, {}))
            found << QDir(parent.filePath()).entryInfoList({part}, QDir::AllEntries | QDir::NoDotAndDotDot);
    }
    found.removeIf([&](const QFileInfo &file) { return !file.isFile() || file.lastModified() < since; });
    std::ranges::sort(found, std::greater(), [](const QFileInfo &file) { return file.lastModified(); });
    return found.mid(0, conversationsRead);
}

// A conversation that cannot be read is no evidence, and neither is a line that the limit has cut.
void addShellCalls(const QString &path, const QByteArrayList &marks, std::set<QDateTime> &times)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(std::max<qint64>(file.size() - bytesReadOfConversation, 0)))
        return;
    for (const QByteArray &line : file.read(bytesReadOfConversation).split('\n')) {
        if (std::ranges::none_of(marks, [&](const QByteArray &mark) { return line.contains(mark); }))
            continue;
        const QString time = stringAt(parseJson(line).valueOr({}), "timestamp");
        if (const QDateTime called = QDateTime::fromString(time, Qt::ISODateWithMs); called.isValid())
            times.insert(called);
    }
}

Result<bool> hasArrivedSince(const Host &host, const QString &agent, const QDateTime &since)
{
    const Result<AuditSnapshot> logs = AuditSnapshot::take(host);
    if (!logs)
        return logs.error();
    const AuditRows found =
        logs->find({.events = {AuditEvent::Command}, .since = since.toMSecsSinceEpoch(), .text = agent});
    const auto isAgents = [&](const AuditRow &row) {
        return stringAt(logs->record(row).valueOr({}), "agent") == agent;
    };
    if (std::ranges::any_of(found.rows, isAgents))
        return true;
    return found.problems.isEmpty() ? Result<bool>(false) : found.problems.first();
}

} // namespace

Message missedCommandsOf(const Host &host, const AgentProfile &agent, const QString &hookFile)
{
    const ConversationLogs logs = agent.conversationLogs();
    if (logs.files.isEmpty())
        return {};
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QDateTime since = std::max(QFileInfo(hookFile).lastModified(), now.addDays(-daysLookedBack));
    std::set<QDateTime> calls;
    for (const QFileInfo &file : latestConversations(agent.userFolder(host), logs.files, since))
        addShellCalls(file.filePath(), logs.shellCalls, calls);
    std::erase_if(calls, [&](const QDateTime &time) { return time < since || time.secsTo(now) < secondsToArrive; });
    if (calls.size() < missedInARow)
        return {};
    const QDateTime first = *std::prev(calls.end(), missedInARow);
    const Result<bool> arrived = hasArrivedSince(host, agent.name(), first);
    if (!arrived)
        return arrived.error().message();
    if (*arrived)
        return {};
    return msg("Agents", "Its own history shows shell commands since %1, and none of them reached Cordon. Restart its "
                         "open sessions, and start it with no option that skips hooks.")
        .arg(first.toLocalTime().toString("yyyy-MM-dd HH:mm"));
}

} // namespace cordon
