#pragma once

#include "core/base/host.h"

namespace cordon {

/// The room on one file system, in bytes.
struct DiskSpace {
    qint64 free = 0;
    qint64 total = 0;
    quint64 device = 0;

    /// For the path, or for the nearest folder above it that exists.
    [[nodiscard]] static DiskSpace of(const QByteArray &path);

    /// With less than this free, the disk counts as full.
    [[nodiscard]] qint64 floor() const;
    [[nodiscard]] bool isFull() const { return free < floor(); }
};

/// Whether this process may write a file of that size. Past the limit of `ulimit -f` the kernel would kill it.
[[nodiscard]] bool isWithinFileSizeLimit(qint64 bytes);

} // namespace cordon
