#pragma once

#include "core/editing/editor.h"
#include "core/settings/warning.h"

namespace cordon {

struct SettingsImport {
    QList<SettingsEdit> edits;      ///< For the user's settings. They add to its lists.
    QList<SettingsWarning> skipped; ///< What cannot be carried over, and why.
};

/// Reads a settings file of Cordon, of Claude Code and its kin, or of srt. Nothing is written.
[[nodiscard]] Result<SettingsImport> planImport(const Host &host, const QString &file);

} // namespace cordon
