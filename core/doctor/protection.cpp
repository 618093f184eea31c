#include "core/doctor/protection.h"

#include "core/settings/presets.h"

#include <algorithm>

namespace cordon {

Protection Protection::examine(const Host &host, const Backend &backend, const QString &workspace)
{
    Protection protection{.diagnosis = diagnose(host, backend, workspace)};
    for (const AgentProfile *agent : allAgents())
        protection.agents << agentStatus({host}, *agent, workspace);
    return protection;
}

ProtectionVerdict Protection::verdict(const Settings *settings) const
{
    using enum ProtectionVerdict::Level;
    if (!settings)
        return {AtRisk, msg("Protection", "Commands are refused"),
                msg("Protection", "Cordon runs nothing until its settings load.")};
    const Preset *preset = presetOf(*settings);
    const Message how = preset ? preset->summary : msg("Protection", "Your settings match none of the presets.");
    const auto isBroken = [](const AgentStatus &agent) { return agent.connected && !agent.isActive(); };

    if (preset && preset->isDanger())
        return {AtRisk, msg("Protection", "You are not protected"), how};
    if (settings->sandbox.enabled && !diagnosis.sandboxWorks)
        return {AtRisk, msg("Protection", "The sandbox does not work"),
                msg("Protection", "The doctor names the cause and the fix.")};
    if (diagnosis.worst() == Finding::State::Problem || std::ranges::any_of(agents, isBroken))
        return {AtRisk, msg("Protection", "Your protection needs attention"),
                msg("Protection", "See what to fix below.")};
    if (std::ranges::none_of(agents, &AgentStatus::isActive)) {
        return {NoAgent, msg("Protection", "Ready for your first agent"),
                msg("Protection", "An agent’s commands are protected only once it is connected.")};
    }
    if (!settings->sandbox.enabled)
        return {Reviewed, msg("Protection", "Reviewed, but not sandboxed"), how};
    if (std::ranges::any_of(agents, [](const AgentStatus &agent) { return !agent.doubts.isEmpty(); }))
        return {Reviewed, msg("Protection", "An agent may be running without Cordon"),
                msg("Protection", "See what to fix below.")};
    const auto isOpening = [](const Finding &finding) {
        return finding.check.name == u"exceptions" && finding.state == Finding::State::Warning;
    };
    if (std::ranges::any_of(diagnosis.findings, isOpening))
        return {Reviewed, msg("Protection", "Protected, with exceptions"),
                msg("Protection", "See below what your settings have opened.")};
    const auto isUndo = [](const Finding &finding) {
        return finding.check.name == writeGateCheck && finding.state == Finding::State::Good;
    };
    if (std::ranges::none_of(diagnosis.findings, isUndo)) {
        return {NoUndo, msg("Protection", "Sandboxed, but commands cannot be undone"),
                msg("Protection", "This system has no write gate, so what a command deletes is gone.")};
    }
    return {Protected, msg("Protection", "Your connected agents are protected"), how};
}

} // namespace cordon
