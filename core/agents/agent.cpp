#include "core/agents/agent.h"

#include "core/base/paths.h"

#include <QCoreApplication>
#include <QDir>

namespace cordon {

QString nameOf(Agent agent)
{
    constexpr std::array names{"claude", "codex", "gemini", "cursor"};
    return names[static_cast<size_t>(agent)];
}

QString titleOf(Agent agent)
{
    constexpr std::array titles{"Claude Code", "Codex", "Gemini CLI", "Cursor"};
    return titles[static_cast<size_t>(agent)];
}

std::optional<Agent> agentNamed(QStringView name)
{
    for (const Agent agent : allAgents) {
        if (nameOf(agent) == name)
            return agent;
    }
    return std::nullopt;
}

QString agentFolder(const Host &host, Agent agent)
{
    constexpr std::array variables{"CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", ""};
    const QString moved = host.environment.value(variables[static_cast<size_t>(agent)]);
    if (moved.startsWith(u'/'))
        return agent == Agent::Gemini ? joinPath(realPath(moved), ".gemini") : realPath(moved);
    // HOME as it is spelled: Codex files its trust in a hook under that path.
    return QDir::cleanPath(host.environment.value("HOME", host.home) + "/." + nameOf(agent));
}

QString cordonProgram()
{
    return siblingProgram("cordon");
}

} // namespace cordon
