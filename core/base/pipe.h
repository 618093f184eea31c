#pragma once

#include "core/base/unique_fd.h"

#include <array>
#include <fcntl.h>

namespace cordon {

/// Neither end passes to another program by itself. Both are empty if the system has no descriptors left.
struct Pipe {
    Pipe()
    {
        std::array<int, 2> ends{-1, -1};
        if (::pipe(ends.data()) != 0)
            return;
        for (const int end : ends)
            ::fcntl(end, F_SETFD, FD_CLOEXEC);
        readEnd.reset(ends[0]);
        writeEnd.reset(ends[1]);
    }

    UniqueFd readEnd;
    UniqueFd writeEnd;
};

} // namespace cordon
