#pragma once

#include "core/settings/settings.h"
#include "core/settings/trust_status.h"
#include "core/settings/warning.h"

#include <QHash>
#include <vector>

namespace cordon {

struct Host;
struct SettingsFile;

/// The settings in force, where each came from, and what was left out. Keys are the names in settingKeys().
struct MergedSettings {
    Settings settings;
    /// The strongest file whose value counts. A key at its default has none.
    QHash<QString, Origin> origins;
    /// The items of each list as they were written, with their files, also for the lists that Settings keeps as plain
    /// values.
    QHash<QString, Entries> listEntries;
    /// To show once a session.
    QList<SettingsWarning> warnings;
    /// What other tools' own files hold and Cordon does not follow. Shown only with the settings.
    QList<SettingsWarning> notes;

    /// For a view of the settings: the warnings, the notes, and each host that cannot be understood.
    [[nodiscard]] QList<SettingsWarning> allWarnings() const;
    /// Whether the managed settings fix this value. A list is never locked as a whole, only its managed entries.
    [[nodiscard]] bool isLocked(const QString &key) const;
    /// Whether the project has settings that wait for trust.
    [[nodiscard]] bool withholdsSettings() const;
};

/// `files` come weakest first.
[[nodiscard]] MergedSettings mergeSettings(const std::vector<SettingsFile> &files, const Host &host,
                                           const QString &workspace, TrustState trust);

} // namespace cordon
