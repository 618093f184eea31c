#include "core/changes/disk_space.h"

#include "core/base/byte_paths.h"

#include <algorithm>
#include <limits>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

namespace cordon {

DiskSpace DiskSpace::of(const QByteArray &path)
{
    struct statvfs disk {};
    struct stat status {};
    const bool isKnown = ::statvfs(path, &disk) == 0 && ::stat(path, &status) == 0;
    if (!isKnown && path.size() > 1)
        return of(folderPart(path));
    // Some file systems give no sizes. There only a failed write tells that they are full.
    constexpr qint64 unlimited = std::numeric_limits<qint64>::max() / 4;
    if (!isKnown || disk.f_blocks == 0)
        return {unlimited, unlimited, quint64(status.st_dev)};
    const bool hasInodes = disk.f_files == 0 || disk.f_favail >= 16;
    const auto blocks = ::geteuid() == 0 ? disk.f_bfree : disk.f_bavail;
    return {hasInodes ? qint64(blocks * disk.f_frsize) : 0, qint64(disk.f_blocks * disk.f_frsize),
            quint64(status.st_dev)};
}

bool isWithinFileSizeLimit(qint64 bytes)
{
    rlimit limit{};
    return ::getrlimit(RLIMIT_FSIZE, &limit) != 0 || static_cast<rlim_t>(bytes) < limit.rlim_cur;
}

qint64 DiskSpace::floor() const
{
    return std::clamp<qint64>(total / 20, 512 << 10, 128 << 20);
}

} // namespace cordon
