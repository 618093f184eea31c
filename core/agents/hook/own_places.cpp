#include "core/agents/hook/own_places.h"

#include "core/base/paths.h"
#include "core/base/text.h"

#include <algorithm>

namespace cordon::agents {
namespace {

QString dashed(QString path)
{
    std::ranges::replace_if(
        path, [](QChar c) { return c.unicode() > 127 || !c.isLetterOrNumber(); }, u'-');
    return path;
}

// The names under which the agent may file this project.
QStringList projectNames(Agent agent, const QString &folder, const QString &workspace, const QString &transcript)
{
    QStringList names{agent == Agent::Cursor ? dashed(workspace).mid(1) : dashed(workspace)};
    if (const QString real = transcript.startsWith(u'/') ? realPath(transcript) : QString(); isWithin(real, folder))
        names << real.mid(folder.size() + 1).section(u'/', 1, 1);
    return names;
}

bool startsWithPattern(const QStringList &parts, const QStringList &pattern, const QStringList &projects)
{
    return parts.size() >= pattern.size() &&
           std::equal(pattern.begin(), pattern.end(), parts.begin(), [&](const QString &wanted, const QString &part) {
               return wanted == u"PROJECT" ? projects.contains(part) : wanted == u"*" || wanted == part;
           });
}

} // namespace

Access accessToOwnData(const Host &host, Agent agent, const QString &workspace, const QString &transcript,
                       const QString &real)
{
    const QString folder = realPath(agentFolder(host, agent));
    if (!isWithin(real, folder))
        return Access::Denied;
    const QStringList parts = real.mid(folder.size() + 1).split(u'/');
    const QStringList projects = projectNames(agent, folder, workspace, transcript);
    Access access = Access::Denied;
    for (const QString &line : builtInList("agent-places.txt")) {
        const QStringList fields = line.split(u' ');
        for (const QString &pattern : fields.first() == nameOf(agent) ? fields.mid(2) : QStringList()) {
            if (startsWithPattern(parts, pattern.split(u'/'), projects))
                access =
                    std::max(access, fields[1] == u"write" && real.endsWith(u".md") ? Access::Write : Access::Read);
        }
    }
    return access;
}

} // namespace cordon::agents
