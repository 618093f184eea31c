#pragma once

#include "core/base/unique_fd.h"
#include "core/editing/editor.h"

namespace cordon {

[[nodiscard]] Result<UniqueFd> lockSettings(const Host &host, const QString &file, int waitMilliseconds = 30'000);

/// The caller holds the file's lock. A change that cannot be recorded in the audit log is not saved.
Result<> recordAndSave(const Host &host, const QString &file, const SettingsChange &change, const QString &workspace);

} // namespace cordon
