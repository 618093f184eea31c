#pragma once

#include "core/sandbox/file_policy.h"

// What `Read(…)` and `Edit(…)` rules say about a path that a file tool or a command names. Nothing is spared here.

namespace cordon {

/// The deny and ask rules among the settings.
[[nodiscard]] Result<QList<FileRule>> fileRulesOf(const FilesystemSettings &settings, const QString &home,
                                                  const QString &workspace);

/// The rule as a denial of the place where it matches this path. Nothing if it does not match, or if a more specific
/// grant lifts it.
[[nodiscard]] std::optional<PathRule> denialOn(const FilePolicy &policy, const FileRule &rule, const QString &path,
                                               bool isFolder);

/// The first rule of this kind that matches an absolute path as it is written, a link on its way, or its real path.
/// The result holds the real path. `effect` is DenyRead for a `Read(…)` rule and DenyWrite for an `Edit(…)` rule.
[[nodiscard]] std::optional<PathRule> fileRuleOn(const FilePolicy &policy, const QString &path, PathEffect effect,
                                                 FileRule::List list);

/// Why an ask rule raises a question.
[[nodiscard]] Message whyRuleAsks(const PathRule &rule);

} // namespace cordon
