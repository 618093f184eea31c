#pragma once

#include "core/base/unique_fd.h"

#include <cstdint>
#include <string>

namespace cordon::init {

/// A thread that waits in a brokered call. Each function sets errno when it fails.
class Caller {
public:
    explicit Caller(pid_t thread);

    /// A copy of one of its descriptors, which it can no longer swap for another.
    [[nodiscard]] UniqueFd descriptor(int number) const;
    [[nodiscard]] bool read(std::uint64_t address, void *buffer, std::size_t size) const;
    [[nodiscard]] bool write(std::uint64_t address, const void *bytes, std::size_t size) const;
    /// Opens a path as the caller would resolve it, with O_PATH.
    [[nodiscard]] UniqueFd open(std::string path) const;

private:
    pid_t m_thread;
    UniqueFd m_process;
};

/// False in Yama's two strictest modes, which keep even a parent from reading its children.
[[nodiscard]] bool mayInspectChildren();

/// The name under /proc/self/fd that leads to exactly this open file.
[[nodiscard]] std::string nameOfDescriptor(int descriptor);

} // namespace cordon::init
