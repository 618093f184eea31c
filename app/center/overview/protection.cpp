#include "app/center/overview/protection.h"

#include "core/settings/presets.h"
#include "core/workspace/context.h"
#include "platform/platform.h"

namespace cordon::center {

Protection Protection::examine(const Host &host, const QString &workspace)
{
    Protection protection{.diagnosis = diagnose(host, platformBackend(), workspace)};
    for (const Agent agent : allAgents)
        protection.agents << agentStatus({host}, agent, workspace);
    return protection;
}

int Protection::activeAgents() const
{
    return static_cast<int>(std::ranges::count_if(agents, &AgentStatus::isActive));
}

Protection::Statement Protection::headline(const Context *context) const
{
    if (!context)
        return {Tone::Danger, tr("Commands are refused"), tr("Cordon runs nothing until its settings load.")};
    const Preset *preset = presetOf(context->settings);
    const QString how = preset ? preset->summary.text() : tr("Your settings match none of the presets.");
    const auto isBroken = [](const AgentStatus &agent) { return agent.connected && !agent.isActive(); };

    if (preset && preset->isDanger())
        return {Tone::Danger, tr("You are not protected"), how};
    if (context->settings.sandbox.enabled && !diagnosis.sandboxWorks)
        return {Tone::Danger, tr("The sandbox does not work"), tr("The doctor names the cause and the fix.")};
    if (diagnosis.worst() == Finding::State::Problem || std::ranges::any_of(agents, isBroken))
        return {Tone::Danger, tr("Your protection needs attention"), tr("See what to fix below.")};
    if (activeAgents() == 0) {
        return {Tone::Info, tr("Ready for your first agent"),
                tr("An agent’s commands are protected only once it is connected.")};
    }
    if (!context->settings.sandbox.enabled)
        return {Tone::Warning, tr("Reviewed, but not sandboxed"), how};
    return {Tone::Good, tr("Your connected agents are protected"), how};
}

} // namespace cordon::center
