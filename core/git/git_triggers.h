#pragma once

#include "core/base/host.h"

namespace cordon {

/// Something that makes git run code: a hook, or a setting that names a program.
struct GitTrigger {
    QString file;
    QString setting;     ///< "key = value"; empty for a hook.
    qint64 modified = 0; ///< Of a hook.

    bool operator==(const GitTrigger &) const = default;
};

/// Tells which triggers a run added. Mounts protect only the git folders that exist when it starts, and a command may
/// create more: `git init`, `git clone`, `git worktree add`.
class GitTriggerWatch {
public:
    GitTriggerWatch(Host host, QStringList roots);

    /// Looks at each root's repository, and at those directly below a root. Deeper ones would take a tree walk.
    [[nodiscard]] Result<QList<GitTrigger>> added() const;

private:
    Host m_host;
    QStringList m_roots;
    QList<GitTrigger> m_before;
};

} // namespace cordon
