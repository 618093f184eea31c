#pragma once

#include "core/base/unique_fd.h"

#include <linux/filter.h>
#include <vector>

namespace cordon::init {

/// The system calls that a command may not make. Compiling takes a millisecond, so it is apart from installing.
class SyscallFilter {
public:
    SyscallFilter(bool anyUnixSocket, bool brokersListen);

    /// Restricts this process and all that it starts. Returns the descriptor on which their `connect` calls wait for
    /// the broker. Where the kernel offers none, the result is empty and new Unix sockets are refused instead, unless
    /// all are allowed anyway.
    [[nodiscard]] UniqueFd install() const;

private:
    bool m_anyUnixSocket;
    std::vector<sock_filter> m_brokered;
};

} // namespace cordon::init
