#include "core/settings/presets.h"

namespace cordon {

const QList<Preset> &presets()
{
    static const QList<Preset> all{
        {"free", false, GuardMode::Off, msg("Presets", "Free"),
         msg("Presets", "Commands run on the host, and nobody reviews them.")},
        {"judged", false, GuardMode::Auto, msg("Presets", "Judged"),
         msg("Presets", "Commands run on the host. A model reviews them, and asks you when it is unsure.")},
        {"approval", false, GuardMode::On, msg("Presets", "Approval"),
         msg("Presets", "Commands run on the host, and you decide on those that no rule covers.")},
        {"isolated", true, GuardMode::Off, msg("Presets", "Isolated"),
         msg("Presets", "Commands run in the sandbox, and nobody reviews them.")},
        {"reviewed", true, GuardMode::Auto, msg("Presets", "Reviewed"),
         msg("Presets", "Commands run in the sandbox. A model reviews them, and asks you when it is unsure.")},
        {"protected", true, GuardMode::On, msg("Presets", "Protected"),
         msg("Presets", "Commands run in the sandbox, and you decide on those that no rule covers.")},
    };
    return all;
}

const Preset *findPreset(QStringView name)
{
    const auto found = std::ranges::find(presets(), name, &Preset::name);
    return found == presets().end() ? nullptr : &*found;
}

const Preset *presetOf(const Settings &settings)
{
    // With the sandbox off these two mean nothing, and must not hide a danger preset behind "custom".
    const SandboxSettings &sandbox = settings.sandbox;
    if (sandbox.enabled && (!sandbox.failIfUnavailable || sandbox.autoAllowBashIfSandboxed))
        return nullptr;
    return &*std::ranges::find_if(presets(), [&](const Preset &preset) {
        return preset.isSandboxed == sandbox.enabled && preset.mode == settings.guard.mode;
    });
}

QString presetName(const Settings &settings)
{
    const Preset *preset = presetOf(settings);
    return preset ? preset->name : QString("custom");
}

} // namespace cordon
