#include "core/agents/hook/agent_folder_access.h"

#include "core/base/paths.h"

#include <algorithm>

namespace cordon::agents {
namespace {

bool startsWithPattern(const QStringList &parts, const QStringList &pattern, const QStringList &projects)
{
    return parts.size() >= pattern.size() &&
           std::equal(pattern.begin(), pattern.end(), parts.begin(), [&](const QString &wanted, const QString &part) {
               return wanted == u"PROJECT" ? projects.contains(part) : wanted == u"*" || wanted == part;
           });
}

} // namespace

QString dashed(QString path)
{
    std::ranges::replace_if(
        path, [](QChar c) { return c.unicode() > 127 || !c.isLetterOrNumber(); }, u'-');
    return path;
}

bool isOwnNote(const AgentProfile &agent, const QString &workspace, const QString &real)
{
    const auto holdsIt = [&](const QString &folder) { return isWithin(real, joinPath(workspace, folder)); };
    return real.endsWith(u".md") && std::ranges::any_of(agent.ownPlaces(workspace).inWorkspace, holdsIt);
}

Access accessToOwnData(const Host &host, const AgentProfile &agent, const QString &workspace, const QString &transcript,
                       const QString &real)
{
    const QString folder = realPath(agent.dataFolder(host));
    if (!isWithin(real, folder))
        return Access::Denied;
    const OwnPlaces places = agent.ownPlaces(workspace);
    QStringList projects{places.projectName};
    if (const QString record = transcript.startsWith(u'/') ? realPath(transcript) : QString(); isWithin(record, folder))
        projects << record.mid(folder.size() + 1).section(u'/', 1, 1);

    const QStringList parts = real.mid(folder.size() + 1).split(u'/');
    const auto holdsIt = [&](const QString &pattern) {
        return startsWithPattern(parts, pattern.split(u'/'), projects);
    };
    if (std::ranges::any_of(places.scratch, holdsIt))
        return Access::Write;
    if (std::ranges::any_of(places.writable, holdsIt))
        return real.endsWith(u".md") ? Access::Write : Access::Read;
    return std::ranges::any_of(places.readable, holdsIt) ? Access::Read : Access::Denied;
}

} // namespace cordon::agents
