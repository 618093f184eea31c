#include "platform/linux/init/ceiling.h"

#include "core/base/unique_fd.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/utsname.h>

namespace cordon::init {
namespace {

bool isLinuxAtLeast(long major, long minor)
{
    utsname system{};
    ::uname(&system);
    char *rest = nullptr;
    const long ownMajor = std::strtol(system.release, &rest, 10);
    return ownMajor > major || (ownMajor == major && *rest == '.' && std::strtol(rest + 1, nullptr, 10) >= minor);
}

} // namespace

void limitOwnProcesses(int ceiling)
{
    // Before Linux 5.14, the limit counts the user's processes on the whole machine.
    rlimit limit{};
    if (!isLinuxAtLeast(5, 14) || ::getrlimit(RLIMIT_NPROC, &limit) != 0)
        return;
    limit.rlim_cur = limit.rlim_max = std::min<rlim_t>(limit.rlim_cur, ceiling + ceilingSlack);
    ::setrlimit(RLIMIT_NPROC, &limit);
}

void limitProcessIds(int ceiling)
{
    // Before Linux 6.14, this file holds the limit of the whole machine.
    if (::getpid() != 1 || !isLinuxAtLeast(6, 14))
        return;
    // Once the numbers have wrapped around, the first 300 are not given out again.
    constexpr int reserved = 300;
    if (const UniqueFd file(::open("/proc/sys/kernel/pid_max", O_WRONLY | O_CLOEXEC)); file)
        ::dprintf(file.get(), "%d\n", reserved + ceiling + ceilingSlack);
}

} // namespace cordon::init
