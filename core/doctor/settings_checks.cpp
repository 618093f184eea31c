#include "core/base/text.h"
#include "core/doctor/checks.h"
#include "core/guard/judge/last_failure.h"
#include "core/guard/judge/protocol.h"
#include "core/settings/dangers.h"
#include "core/settings/keys.h"
#include "core/settings/presets.h"
#include "core/workspace/context.h"

namespace cordon {
namespace {

constexpr qsizetype maxWarningsListed = 10;

DoctorCheck settingsCheck()
{
    return {"settings", msg("Doctor", "Settings")};
}

DoctorCheck protectionCheck()
{
    return {"protection", msg("Doctor", "Protection")};
}

Finding withoutSandbox(const SandboxSettings &settings)
{
    if (!settings.allowUnsandboxedCommands) {
        return {protectionCheck(), Finding::State::Problem, "strict",
                msg("Doctor", "No command runs until the sandbox works, because sandbox.allowUnsandboxedCommands is "
                              "false.")};
    }
    if (settings.failIfUnavailable) {
        return {protectionCheck(),
                Finding::State::Problem,
                "required",
                msg("Doctor", "Commands are refused until the sandbox works. You can still approve single runs with "
                              "--unsandboxed."),
                msg("Doctor", "If this system can have no sandbox, the preset “approval” runs commands on the host "
                              "after review."),
                "cordon config preset approval --accept-danger"};
    }
    return {
        protectionCheck(), Finding::State::Warning, "optional",
        msg("Doctor", "Commands run without a sandbox until it works, because sandbox.failIfUnavailable is false.")};
}

} // namespace

Finding unloadableSettings(const Error &error)
{
    return {settingsCheck(), Finding::State::Problem, "unloadable", error.message(),
            msg("Doctor", "Correct this first: no command runs until the settings load.")};
}

Findings checkSettings(const Context &context)
{
    QList<SettingsWarning> warnings = context.allWarnings();
    warnings.resize(warnings.size() - context.notes.size()); // They come last, and are about other tools.
    warnings.removeIf([](const SettingsWarning &warning) { return warning.kind == SettingsWarning::Kind::Withheld; });
    if (warnings.isEmpty())
        return {{settingsCheck(), Finding::State::Good, {}, msg("Doctor", "The settings load.")}};

    Findings findings;
    for (const SettingsWarning &warning : warnings.mid(0, maxWarningsListed))
        findings << Finding{settingsCheck(), Finding::State::Warning, "ineffective", warning.message()};
    if (const qsizetype more = warnings.size() - maxWarningsListed; more > 0) {
        findings << Finding{settingsCheck(),
                            Finding::State::Warning,
                            "ineffective",
                            plural("Doctor", "The settings have %n more warning(s).").count(more),
                            msg("Doctor", "List them all."),
                            "cordon config show"};
    }
    return findings;
}

Finding checkProtection(const Context &context, bool sandboxWorks)
{
    const Settings &settings = context.settings;
    if (settings.sandbox.enabled && !sandboxWorks)
        return withoutSandbox(settings.sandbox);
    const Message preset = msg("Doctor", "The preset is “%1”.").arg(presetName(settings));
    if (settings.sandbox.enabled && settings.sandbox.allowUnsandboxedCommands &&
        std::ranges::any_of(entryTexts(settings.sandbox.excludedCommands), coversEveryCommand)) {
        return {protectionCheck(), Finding::State::Problem, "all-excluded",
                msg("Doctor", "An entry of sandbox.excludedCommands takes every command out of the sandbox."),
                msg("Doctor", "Replace it with the commands that need to run outside.")};
    }
    if (settings.sandbox.enabled)
        return {protectionCheck(), Finding::State::Good, {}, preset};

    const bool isReviewed = settings.guard.mode == GuardMode::On;
    Finding finding{protectionCheck(), isReviewed ? Finding::State::Note : Finding::State::Warning, "sandbox-off",
                    isReviewed ? msg("Doctor", "The sandbox is switched off: commands run on the host after review.")
                               : msg("Doctor", "The sandbox is switched off, and commands can run on the host without "
                                               "your having seen them.")};
    if (sandboxWorks && !context.isLocked("sandbox.enabled")) {
        finding.fix = msg("Doctor", "Switch the sandbox on.");
        finding.command = "cordon config preset protected";
    }
    return finding;
}

Findings checkDangers(const Context &context)
{
    Findings findings;
    for (const Exposure &danger :
         context.settings.sandbox.enabled ? dangersOf(context.settings, context.host) : Exposures()) {
        const bool isList = findSettingKey(danger.key)->isList();
        findings << Finding{
            {"exceptions", msg("Doctor", "Exceptions")},
            danger.kind == Exposure::Kind::LentCredential ? Finding::State::Note : Finding::State::Warning,
            "danger",
            danger.effect,
            msg("Doctor", "Take it out of your settings unless you need it."),
            "cordon config remove " + danger.key + (isList ? u' ' + shellQuote(danger.value) : QString())};
    }
    return findings;
}

Findings checkJudge(const Context &context)
{
    const GuardSettings &guard = context.settings.guard;
    if (guard.mode != GuardMode::Auto)
        return {};
    const DoctorCheck check{"judge", msg("Doctor", "Judge")};
    const JudgePrompt prompt = selectJudgePrompt(context.host, context.trust.judgePromptFile);
    if (prompt.problem) {
        return {{check, Finding::State::Warning, "unusable-prompt", prompt.problem->message(),
                 msg("Doctor", "Correct the judge's prompt. Until then, you are asked instead.")}};
    }
    if (const auto call = judge::prepareCall(guard.judge, context.host.environment, prompt, {}); !call) {
        return {{check, Finding::State::Warning, "incomplete", call.error().message(),
                 msg("Doctor", "Complete the settings under guard.judge. Until then, you are asked instead.")}};
    }
    const Result<std::optional<JudgeFailure>> last = lastJudgeFailure(context.host, guard.judge);
    if (!last)
        return {{check, Finding::State::Warning, "failing", last.error().message()}};
    if (const std::optional<JudgeFailure> &failure = *last) {
        return {{check, Finding::State::Warning, "failing",
                 msg("Doctor", "The judge gave no verdict when it was last asked, at %1. %2")
                     .arg(failure->time.toString("yyyy-MM-dd HH:mm"))
                     .arg(failure->cause),
                 msg("Doctor", "Correct the cause. You are asked instead, and this warning stays, until the judge next "
                               "decides on a command.")}};
    }
    return {{check,
             Finding::State::Good,
             {},
             msg("Doctor", "The judge “%1” is set up. No request was sent to it.").arg(guard.judge.model)}};
}

} // namespace cordon
