#pragma once

#include "core/base/host.h"

namespace cordon {

/// Something that makes git run code: a hook, or a setting that names a program.
struct GitTrigger {
    QString file;
    QString setting;     ///< "key = value"; empty for a hook.
    qint64 modified = 0; ///< When a hook last changed.

    bool operator==(const GitTrigger &) const = default;
};

/// The triggers of the repositories at these places, each a checkout or a git folder.
[[nodiscard]] Result<QList<GitTrigger>> findGitTriggers(const Host &host, const QStringList &places);

/// The roots, and the checkouts directly below them. Finding deeper ones would take a walk of the tree.
[[nodiscard]] QStringList withNestedCheckouts(const QStringList &roots);

} // namespace cordon
