#pragma once

#include "core/base/message.h"
#include "core/settings/settings.h"

namespace cordon {

/// A named pair of "where commands run" and "who decides". It is derived from the settings, never stored.
struct Preset {
    QString name;
    bool isSandboxed = true;
    GuardMode mode = GuardMode::On;
    Message title;
    Message summary;

    /// Commands could run on the host without a person having seen them.
    [[nodiscard]] bool isDanger() const { return !isSandboxed && mode != GuardMode::On; }
};

/// The six, loosest first.
[[nodiscard]] const QList<Preset> &presets();
[[nodiscard]] const Preset *findPreset(QStringView name);
/// Null when the settings match none, which reads "custom".
[[nodiscard]] const Preset *presetOf(const Settings &settings);
[[nodiscard]] QString presetName(const Settings &settings);

} // namespace cordon
