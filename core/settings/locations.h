#pragma once

#include "core/base/host.h"
#include "core/settings/settings.h"

namespace cordon {

/// The folders of the user's own settings for other tools.
[[nodiscard]] QStringList otherToolFolders(const Host &host);
/// The folders of a workspace that may hold settings and a judge prompt, weakest first.
[[nodiscard]] QStringList projectSettingsFolders();
/// The settings files that a workspace may have, weakest first.
[[nodiscard]] QStringList projectSettingsFiles(const QString &workspace);
/// Every place from which settings are read, weakest first. `workspace` and `flagFile` may be empty.
[[nodiscard]] QList<Origin> settingsLocations(const Host &host, const QString &workspace, const QString &flagFile);

/// Where a folder of settings keeps its judge prompt.
[[nodiscard]] QString judgePromptIn(const QString &folder);
/// The places of the user's own judge prompt, strongest first.
[[nodiscard]] QStringList userJudgePrompts(const Host &host);

/// Every settings file and judge prompt that could count in a workspace, whether or not it exists.
[[nodiscard]] QStringList settingsAndPromptFiles(const Host &host, const QString &workspace);

} // namespace cordon
