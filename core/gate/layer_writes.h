#pragma once

#include "core/gate/write_call.h"
#include "core/sandbox/file_policy.h"

#include <functional>

namespace cordon {

/// The gate's rules for the workspace's layer in HOME. A change there is never asked about, and nothing is saved.
/// Use it during a turn, or after the run.
class LayerWrites {
public:
    explicit LayerWrites(FilePolicy policy) : m_policy(std::move(policy)), m_skeleton(m_policy.home.layer) {}

    /// Whether the layer keeps this change, unless a read-only mount lies there.
    [[nodiscard]] bool takes(const WriteCall &call) const;
    /// Whether something that changes no name, such as a pipe or a file without one, may be written here.
    [[nodiscard]] bool holds(const Spot &spot) const;
    /// Makes a change that it takes, unless that would harm any run's mounts. Like `change`, it returns -1 with errno.
    int make(const WriteCall &call, const std::function<int()> &change);

    /// Asks to be told by changed() about these paths, and what lies in them.
    void watch(const QStringList &paths) { m_watched = paths; }
    [[nodiscard]] const QStringList &changed() const { return m_changed; }

private:
    FilePolicy m_policy;
    SkeletonGuard m_skeleton;
    QStringList m_watched;
    QStringList m_changed;
};

} // namespace cordon
