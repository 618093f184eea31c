#pragma once

#include "core/rehearsal/change.h"

#include <QMap>

namespace cordon {

/// The changes, by number, after which git would run code that it does not run now: a hook, a setting that names a
/// program, or a pointer to a repository that was not looked at. A policy knows only the repositories that exist; this
/// finds those that the changes make, at any depth. `hookPaths` are the user's own values of `core.hooksPath`.
[[nodiscard]] QMap<qsizetype, Message> findNewGitTriggers(const RehearsedChanges &changes, const QByteArray &newFiles,
                                                          const QStringList &roots, const QStringList &hookPaths);

} // namespace cordon
