#pragma once

#include "core/sandbox/file_policy.h"

// What `Read(…)` and `Edit(…)` rules match on the disk, for the programs that do not name the files that they open.

namespace cordon {

/// Adds a denial for each match of the policy's deny rules, except in ignored dependency folders and, for `Read(…)`,
/// except what git holds. A rule with `**` that starts at HOME or above it is looked for only in the `open` folders.
[[nodiscard]] Result<> denyRuleMatches(FilePolicy &policy, const Host &host, const QStringList &open);

/// Hides the secret files of another project (resources/data/secret-files.txt) in its real `folder`, at any depth,
/// along with what the policy's `Read(…)` denials match there. Call it after the folder has been granted.
[[nodiscard]] Result<> hideProjectSecrets(FilePolicy &policy, const Host &host, const QString &folder);

/// A `Read(…)` rule of this list that matches something below a real folder, with that path. Git's own files and the
/// ignored dependency folders below are left out, as search tools leave them out.
[[nodiscard]] Result<std::optional<PathRule>> readRuleBelow(const FilePolicy &policy, const Host &host,
                                                            const QString &folder, FileRule::List list);

} // namespace cordon
