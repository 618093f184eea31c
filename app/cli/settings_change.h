#pragma once

#include "app/cli/command.h"
#include "core/editing/editor.h"

namespace cordon {
struct TextDiff;
}

namespace cordon::cli {

[[nodiscard]] Option acceptDangerOption();

/// What the edits would do to the user's settings. Fails inside a command that runs through Cordon.
[[nodiscard]] Result<SettingsChange> previewUserSettings(const Invocation &invocation,
                                                         const QList<SettingsEdit> &edits);

/// Fails if the change brings a danger, unless --accept-danger was given.
Result<> checkConsent(const Invocation &invocation, const SettingsChange &change);

/// Does both of the above, and saves the change.
Result<SettingsChange> changeUserSettings(const Invocation &invocation, const QList<SettingsEdit> &edits);

void printSettingsDiff(const QString &file, const TextDiff &diff);

/// Whether a person could be asked here.
[[nodiscard]] bool mayAsk(const Invocation &invocation);
/// Asks on the terminal whether to make the changes that were just shown.
[[nodiscard]] bool personAgrees();

} // namespace cordon::cli
