#pragma once

#include "core/base/unique_fd.h"

#include <functional>
#include <sys/types.h>

namespace cordon::init {

/// One process in a procfs.
class ListedProcess {
public:
    ListedProcess(pid_t id, UniqueFd folder) : m_id(id), m_folder(std::move(folder)) {}

    [[nodiscard]] pid_t id() const { return m_id; }
    /// Each run has a user namespace of its own, which none of its processes can leave. This is its inode, or 0 if the
    /// kernel does not tell.
    [[nodiscard]] ino_t userNamespace() const;
    [[nodiscard]] int threads() const;
    /// Whether only its exit status is left.
    [[nodiscard]] bool hasEnded() const;
    void sendSignal(int number) const;

private:
    pid_t m_id;
    UniqueFd m_folder;
};

/// Visits each process but process 1. False if some could not be listed.
[[nodiscard]] bool forEachProcess(const char *procfs, const std::function<void(const ListedProcess &)> &visit);

/// The number that this PID namespace gave out last. While it stays the same, no process or thread has started.
[[nodiscard]] long newestProcessId(const char *procfs);

} // namespace cordon::init
