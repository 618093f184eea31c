#pragma once

// The steps that editSettings() and SettingsDraft share.

#include "core/base/unique_fd.h"
#include "core/editing/editor.h"
#include "core/settings/settings_file.h"

namespace cordon {

/// The file with all the edits that apply to it. Fails on a bad value, or one that `managed` locks.
[[nodiscard]] Result<SettingsFile> editedFile(const SettingsFile &file, const QList<SettingsEdit> &edits,
                                              const SettingsFile &managed);

[[nodiscard]] Result<UniqueFd> lockSettings(const Host &host, const QString &file, int waitMilliseconds = 30'000);

/// Under that lock. What cannot be recorded in the audit log is not saved.
Result<> recordAndSave(const Host &host, const QString &file, const SettingsChange &change, const QString &workspace);

} // namespace cordon
