#pragma once

#include "core/settings/settings_file.h"

namespace cordon {

/// The settings files of the folders below a workspace's root, down to each of `folders`, which are real. Only their
/// lists that deny or ask are kept, and a relative path in those starts at the file's own folder.
[[nodiscard]] Result<std::vector<SettingsFile>> readFolderRules(const Host &host, const QString &workspace,
                                                                const QStringList &folders);

} // namespace cordon
