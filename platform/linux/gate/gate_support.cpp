#include "platform/linux/gate/gate_support.h"

#include "core/base/paths.h"
#include "platform/linux/init/caller.h"

#include <QFile>

#include <thread>

#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

namespace cordon {
namespace {

// A container's filter or WSL may hold the one listener, or refuse the calls that look into another process. A filter
// binds only the thread that installs it, so a thread can try.
bool canListenUnderFilter()
{
    bool works = false;
    std::thread([&works] {
        sock_filter allowAll = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
        const sock_fprog program{1, &allowAll};
        ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
        const UniqueFd listener(
            int(::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program)));
        const init::Caller self(::getpid());
        char byte = 0;
        works = listener && self.descriptor(listener.get()) && self.read(quint64(&allowAll), &byte, 1);
    }).join();
    return works;
}

} // namespace

Result<> checkGateSupport(const QString &bwrap)
{
    // The second version came with Linux 5.19, as did the promise that a signal cannot repeat an answered call.
    if (::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) < 2)
        return Error{msg("Backend", "The write gate needs Landlock, on Linux 5.19 or newer.")};
    static const bool canListen = ::prctl(PR_GET_SECCOMP) == 0 || canListenUnderFilter();
    if (!init::mayInspectChildren() || !canListen)
        return Error{msg("Backend", "The write gate needs seccomp notification, which cannot be used here.")};
    if (struct stat status{};
        ::getuid() != 0 && ::stat(QFile::encodeName(bwrap), &status) == 0 && (status.st_mode & S_ISUID) != 0)
        return Error{msg("Backend", "The write gate cannot look into the sandbox of a setuid bubblewrap.")};
    return {};
}

QStringList ungatedPathsOf(const FilePolicy &files)
{
    QStringList ungated{"/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom",
                        "/dev/tty",  "/dev/ptmx", "/dev/pts",  "/dev/shm",    "/dev/tmp"};
    QStringList gated;
    for (const QString &path : files.paths()) {
        const PathVerdict verdict = files.judge(path);
        if (verdict.access != Access::Write)
            continue;
        const bool isDevice = isWithin(path, u"/dev") && !isWithin(path, u"/dev/shm");
        (isDevice || verdict.rule->reason == PathReason::OwnRun ? ungated : gated) << path;
    }
    ungated.removeIf([&](const QString &folder) {
        return std::ranges::any_of(gated, [&](const QString &path) { return isWithin(path, folder); });
    });
    return ungated;
}

} // namespace cordon
