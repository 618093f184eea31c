#include "core/editing/danger.h"

#include "core/settings/presets.h"

namespace cordon {

bool isDangerousChange(const Preset *before, const Preset *after)
{
    if (!after || after == before || after->isSandboxed)
        return false;
    return after->isDanger() || !before || before->isSandboxed;
}

Error unconfirmedDanger(const Preset &preset)
{
    const Message cause =
        preset.isDanger()
            ? msg("Settings", "This would switch to the danger preset “%1”, which needs your confirmation.")
            : msg("Settings", "This would switch to “%1”, which has no sandbox and needs your confirmation.");
    return {cause.arg(preset.name)};
}

} // namespace cordon
