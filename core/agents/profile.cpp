#include "core/agents/profile.h"

#include "core/agents/profiles/profiles.h"
#include "core/base/json.h"
#include "core/base/paths.h"

#include <QDir>
#include <QUrl>

namespace cordon {

Objection Objection::ofRule(bool denies, const QString &rule, const QString &source)
{
    const Message sentence = denies ? msg("Hook", "The agent's own rule “%1” in %2 denies it.")
                                    : msg("Hook", "The agent's own rule “%1” in %2 asks about it.");
    return {denies, sentence.arg(rule).arg(source)};
}

QStringList AgentProfile::events(HookEvents which) const
{
    QStringList names{toolEvent(), sessionEvent()};
    if (which == HookEvents::All)
        names << afterToolEvent() << subagentEvent() << sessionEndEvent();
    names.removeAll(QString());
    return names;
}

QString AgentProfile::userFolder(const Host &host) const
{
    const QString moved = host.environment.value(movedFolder().section(u'/', 0, 0));
    if (moved.startsWith(u'/'))
        return QDir::cleanPath(realPath(moved) + u'/' + movedFolder().section(u'/', 1));
    // HOME keeps its spelling, because an agent may record its trust in a hook under that path.
    return QDir::cleanPath(host.environment.value("HOME", host.home) + u'/' + homeFolder());
}

QString AgentProfile::dataFolder(const Host &host) const
{
    return userFolder(host);
}

QString AgentProfile::subagentEvent() const
{
    return {};
}

AgentPrompt AgentProfile::promptFor(const HookRequest &, const Host &) const
{
    return AgentPrompt::None;
}

Json AgentProfile::askReply(const HookRequest &, const QString &reason, const Json &) const
{
    return denyReply(reason);
}

Message AgentProfile::promptAdvice() const
{
    return {};
}

Json AgentProfile::progressLine(const HookRequest &, const QString &) const
{
    return nullptr;
}

void AgentProfile::collectSessionRules(agents::RuleCollector &, const HookRequest &) const {}

Result<std::optional<Objection>> AgentProfile::objectionTo(const OwnCase &) const
{
    return std::nullopt;
}

SessionTerms AgentProfile::termsOf(const HookRequest &, const Host &) const
{
    return {};
}

ShellHabits AgentProfile::habitsFor(const Host &, const QString &, const QString &) const
{
    return {};
}

bool AgentProfile::claimsPayload(const Json &, const AgentProfile &) const
{
    return false;
}

std::optional<AgentTool> AgentProfile::toolFor(const HookRequest &request) const
{
    for (const AgentTool &tool : tools()) {
        if (tool.name == request.tool)
            return tool;
    }
    return std::nullopt;
}

std::optional<QStringList> AgentProfile::pathsPatchedBy(const QString &) const
{
    return std::nullopt;
}

QStringList AgentProfile::readingsOf(const QString &written, const QString &folder, const QString &home) const
{
    QStringList spellings{written, written.trimmed()};
    if (const QString trimmed = written.trimmed(); trimmed == u"~" || trimmed.startsWith(u"~/"))
        spellings << home + trimmed.mid(1);
    if (written.startsWith(u"file://"))
        spellings << QUrl(written).path();
    QStringList readings;
    for (const QString &spelling : std::as_const(spellings)) {
        const QString path = joinPath(folder, spelling);
        readings << path << QDir::cleanPath(path);
    }
    readings.removeDuplicates();
    return readings;
}

std::optional<Message> AgentProfile::ambiguityOf(const HookRequest &, const QString &, const QString &) const
{
    return std::nullopt;
}

QString AgentProfile::programSpelling(const Host &, const QString &, const QString &program) const
{
    return program;
}

bool AgentProfile::inspectsQuotedText() const
{
    return false;
}

Json AgentProfile::checkReply(const HookRequest &, const QString &denial) const
{
    return denial.isEmpty() ? noObjectionReply() : denyReply(denial);
}

Result<QList<SettingsEdit>> AgentProfile::ownAllowances(const Host &) const
{
    return QList<SettingsEdit>();
}

QString AgentProfile::enclosingSandboxIn(const nlohmann::json &) const
{
    return {};
}

FolderTrust AgentProfile::folderTrust(const Host &, const AgentFolders &, const QString &) const
{
    return {};
}

ConversationLogs AgentProfile::conversationLogs() const
{
    return {};
}

QList<Message> AgentProfile::connectionNotes(ConnectionScope, bool) const
{
    return {};
}

const QList<const AgentProfile *> &allAgents()
{
#define CORDON_PROFILE_ADDRESS(name) &agents::name(),
    static const QList<const AgentProfile *> profiles{CORDON_AGENTS(CORDON_PROFILE_ADDRESS)};
#undef CORDON_PROFILE_ADDRESS
    return profiles;
}

QStringList agentNames()
{
    QStringList names;
    for (const AgentProfile *agent : allAgents())
        names << agent->name();
    return names;
}

const AgentProfile *agentNamed(QStringView name)
{
    return allAgents().value(agentNames().indexOf(name));
}

} // namespace cordon
