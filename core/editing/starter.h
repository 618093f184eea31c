#pragma once

#include "core/editing/editor.h"

namespace cordon {

struct SettingsFile;

/// Writes a new user's settings, unless the file exists.
Result<> createUserSettings(const Host &host);

/// The text of a new user's settings.
[[nodiscard]] QByteArray starterSettings();

/// What brings older settings up to date with the starter rules. Their preset stays.
struct StarterUpdate {
    /// They switch the groups on, and take the copies of their rules out of the user's own list. Empty for a file that
    /// names its groups already.
    QList<SettingsEdit> edits;
    QStringList newlyAllowed;
    QStringList newlyAsked;
};
[[nodiscard]] StarterUpdate starterUpdateFor(const SettingsFile &userSettings);

} // namespace cordon
