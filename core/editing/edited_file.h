#pragma once

#include "core/editing/editor.h"
#include "core/settings/settings_file.h"

namespace cordon {

/// False for an edit that is to be skipped, because the file does not have its key.
[[nodiscard]] bool appliesTo(const SettingsEdit &edit, const SettingsFile &file);

/// The file with all the edits that apply to it. Fails on a bad value, or one that `managed` locks.
[[nodiscard]] Result<SettingsFile> editedFile(const SettingsFile &file, const QList<SettingsEdit> &edits,
                                              const SettingsFile &managed);

} // namespace cordon
