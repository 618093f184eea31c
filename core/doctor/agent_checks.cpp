#include "core/agents/agent_status.h"
#include "core/doctor/checks.h"

namespace cordon {
namespace {

Findings describeAgent(const AgentStatus &status)
{
    const DoctorCheck check{"agent-" + status.agent->name(), Message::verbatim(status.agent->title())};
    Findings findings;
    if (status.isConfirmed()) {
        findings << Finding{check, Finding::State::Good, {}, msg("Doctor", "Its hook is active.")};
    } else if (status.installed && !status.connected) {
        findings << Finding{check,
                            Finding::State::Warning,
                            "disconnected",
                            msg("Doctor", "It is not connected, so its commands do not go through Cordon."),
                            msg("Doctor", "Connect it. You will see the changes first."),
                            "cordon connect " + status.agent->name()};
    }
    for (const Message &problem : status.problems)
        findings << Finding{check, status.connected ? Finding::State::Problem : Finding::State::Warning, "inactive",
                            problem};
    for (const Message &doubt : status.doubts)
        findings << Finding{check, Finding::State::Warning, "unconfirmed", doubt};
    for (const Message &warning : status.warnings)
        findings << Finding{check, Finding::State::Warning, "caveat", warning};
    return findings;
}

} // namespace

Findings checkAgents(const Host &host, const QString &workspace)
{
    Findings findings;
    for (const AgentProfile *agent : allAgents())
        findings << describeAgent(agentStatus({host}, *agent, workspace));
    if (!findings.isEmpty())
        return findings;
    return {{{"agents", msg("Doctor", "Agents")},
             Finding::State::Note,
             "none-found",
             msg("Doctor", "None of the agents that Cordon can connect was found.")}};
}

} // namespace cordon
