#include "core/doctor/protection.h"

#include "core/approval/grants.h"
#include "core/editing/editor.h"
#include "core/settings/keys.h"
#include "core/settings/presets.h"
#include "core/workspace/context.h"

namespace cordon {
namespace {

ProtectionException exceptionOf(const Exposure &exposure, const Context &context)
{
    bool isInUserFile = context.origins.value(exposure.key).layer == Layer::User;
    if (findSettingKey(exposure.key)->isList()) {
        isInUserFile = std::ranges::any_of(context.listEntries.value(exposure.key), [&](const Entry &entry) {
            return entry.text == exposure.value && entry.origin.layer == Layer::User;
        });
    }
    return {exposure.effect, exposure.key, exposure.value, isInUserFile};
}

QList<ProtectionException> exceptionsOf(const Context &context)
{
    const SandboxSettings &sandbox = context.settings.sandbox;
    Exposures exposures = sandbox.enabled ? dangersOf(context.settings, context.host) : Exposures();
    // An exclusion that is reviewed is no danger, but its commands still run on the host.
    for (const Entry &rule :
         sandbox.enabled &&sandbox.allowUnsandboxedCommands ? sandbox.excludedCommands : Entries()) {
        const Exposure exclusion{Exposure::Kind::Opening, "sandbox.excludedCommands", rule.text,
                                 msg("Protection", "“%1” runs on the host, and cannot be undone.").arg(rule.text)};
        if (std::ranges::none_of(exposures, [&](const Exposure &other) { return other.isSameAs(exclusion); }))
            exposures << exclusion;
    }
    QList<ProtectionException> exceptions;
    for (const Exposure &exposure : std::as_const(exposures))
        exceptions << exceptionOf(exposure, context);

    const Result<QList<Grant>> grants = listGrants(context.host);
    if (!grants)
        exceptions << ProtectionException{grants.error().message()};
    for (const Grant &grant : grants.valueOr({})) {
        if (grant.kind == QuestionKind::Port && grant.rule.startsWith(u'/') && !grant.denies) {
            exceptions << ProtectionException{
                .effect = msg("Protection", "A session may use the container daemon at %1, which gives it the whole "
                                            "machine.")
                              .arg(grant.rule),
                .grant = grant.id};
        }
    }
    return exceptions;
}

} // namespace

Result<> closeException(const Host &host, const ProtectionException &exception)
{
    if (!exception.grant.isEmpty()) {
        const Result<Grant> revoked = revokeGrant(host, exception.grant);
        return revoked ? Result<>() : revoked.error();
    }
    const SettingsEdit edit = findSettingKey(exception.key)->isList()
                                  ? SettingsEdit::remove(exception.key, exception.value)
                                  : SettingsEdit::reset(exception.key);
    return editSettings(host, host.userSettingsFile(), {edit});
}

Protection Protection::examine(const Host &host, const Backend &backend, const QString &workspace,
                               const std::optional<Context> &context)
{
    Protection protection{.diagnosis = diagnose(host, backend, workspace)};
    for (const AgentProfile *agent : allAgents())
        protection.agents << agentStatus({host}, *agent, workspace);
    if (context)
        protection.exceptions = exceptionsOf(*context);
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
    const auto isUndo = [](const Finding &finding) {
        return finding.check.name == writeGateCheck && finding.state == Finding::State::Good;
    };

    if (preset && preset->isDanger())
        return {AtRisk, msg("Protection", "You are not protected"), how};
    if (settings->sandbox.enabled && !diagnosis.sandboxWorks)
        return {AtRisk, msg("Protection", "The sandbox does not work"),
                msg("Protection", "The doctor names the cause and the fix.")};
    if (diagnosis.worst() == Finding::State::Problem || std::ranges::any_of(agents, isBroken))
        return {AtRisk, msg("Protection", "Your protection needs attention"),
                msg("Protection", "See what to fix below.")};
    if (!settings->sandbox.enabled)
        return {Weakened, msg("Protection", "Reviewed, but not sandboxed"), how};
    if (std::ranges::any_of(agents, [](const AgentStatus &agent) { return !agent.doubts.isEmpty(); }))
        return {Weakened, msg("Protection", "An agent may be running without Cordon"),
                msg("Protection", "See what to fix below.")};
    if (!exceptions.isEmpty())
        return {Weakened, msg("Protection", "Sandboxed, with exceptions"),
                msg("Protection", "See below what has been opened.")};
    if (std::ranges::none_of(diagnosis.findings, isUndo)) {
        return {Weakened, msg("Protection", "Sandboxed, but commands cannot be undone"),
                msg("Protection", "This system has no write gate, so what a command deletes is gone.")};
    }
    if (std::ranges::none_of(agents, &AgentStatus::isActive)) {
        return {NoAgent, msg("Protection", "Ready for your first agent"),
                msg("Protection", "An agent’s commands are protected only once it is connected.")};
    }
    if (diagnosis.worst() == Finding::State::Warning)
        return {Weakened, msg("Protection", "Sandboxed, but something needs attention"),
                msg("Protection", "See what to fix below.")};
    return {Protected, msg("Protection", "Your connected agents are protected"), how};
}

} // namespace cordon
