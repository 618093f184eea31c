#include "platform/linux/init/syscall_filter.h"

#include "platform/linux/gated_calls.h"
#include "platform/linux/init/caller.h"
#include "platform/linux/init/failure.h"
#include "platform/linux/init/write_lock.h"

#include <cerrno>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <vector>

namespace cordon::init {
namespace {

// SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV, of Linux 5.19: a signal cannot abandon a call that the broker has taken up.
constexpr unsigned waitKillableFlag = 1U << 5;

enum class UnixSockets { Brokered, Refused, Free };

// The kernel reads only the low half of an int argument, so the filter must ignore the other half too.
scmp_arg_cmp intIs(unsigned index, scmp_datum_t value, scmp_datum_t mask = 0xffffffff)
{
    return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

class Filter {
public:
    Filter() : m_context(seccomp_init(SCMP_ACT_ALLOW))
    {
        // Another ABI numbers its calls differently, and would pass every rule.
        require(m_context && seccomp_attr_set(m_context, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS) == 0,
                "seccomp_init");
    }
    ~Filter() { seccomp_release(m_context); }
    Filter(const Filter &) = delete;
    Filter &operator=(const Filter &) = delete;

    void add(uint32_t action, int call, std::initializer_list<scmp_arg_cmp> conditions = {})
    {
        errno = -seccomp_rule_add_array(m_context, action, call, conditions.size(), conditions.begin());
        require(errno == 0, "seccomp_rule_add");
    }

    // libseccomp 2.5 cannot pass every flag, so the program is loaded here.
    [[nodiscard]] long load(unsigned flags) const
    {
        const UniqueFd file(::memfd_create("filter", MFD_CLOEXEC));
        require(file && seccomp_export_bpf(m_context, file.get()) == 0, "seccomp_export_bpf");
        const off_t size = ::lseek(file.get(), 0, SEEK_CUR);
        std::vector<sock_filter> code(size / sizeof(sock_filter));
        require(::pread(file.get(), code.data(), size, 0) == size, "read of the filter");
        const sock_fprog program{static_cast<unsigned short>(code.size()), code.data()};
        return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program);
    }

private:
    scmp_filter_ctx m_context;
};

void restrictKernel(Filter &filter)
{
    // io_uring makes its calls past the filter. clone3 hides its flags from it. Programs do without both on ENOSYS.
    for (const int call : {SCMP_SYS(io_uring_setup), SCMP_SYS(io_uring_enter), SCMP_SYS(io_uring_register),
                           SCMP_SYS(clone3), SCMP_SYS(keyctl), SCMP_SYS(add_key), SCMP_SYS(request_key)})
        filter.add(SCMP_ACT_ERRNO(ENOSYS), call);
    for (const int call : {SCMP_SYS(bpf), SCMP_SYS(syslog)})
        filter.add(SCMP_ACT_ERRNO(EPERM), call);
    // From a mount namespace of its own, which a user namespace would give it, a command could rename a protected path.
    for (const int call : {SCMP_SYS(unshare), SCMP_SYS(clone)})
        filter.add(SCMP_ACT_ERRNO(EPERM), call, {intIs(0, CLONE_NEWUSER, CLONE_NEWUSER)});
    for (const scmp_datum_t typing : {TIOCSTI, TIOCLINUX})
        filter.add(SCMP_ACT_ERRNO(EPERM), SCMP_SYS(ioctl), {intIs(1, typing)});
}

void restrictSockets(Filter &filter, UnixSockets unixSockets)
{
    const uint32_t unsupported = SCMP_ACT_ERRNO(EAFNOSUPPORT);
    for (scmp_datum_t family = 0; family < AF_NETLINK; ++family) {
        if (family != AF_UNIX && family != AF_INET && family != AF_INET6)
            filter.add(unsupported, SCMP_SYS(socket), {{0, SCMP_CMP_EQ, family, 0}});
    }
    filter.add(unsupported, SCMP_SYS(socket), {{0, SCMP_CMP_GT, AF_NETLINK, 0}});
    if (unixSockets == UnixSockets::Free)
        return;

    // A datagram names its destination as it is sent, past the broker. The kernel takes SOCK_RAW for SOCK_DGRAM.
    constexpr scmp_datum_t typeMask = 0xf;
    for (const scmp_datum_t type : {SOCK_DGRAM, SOCK_RAW, SOCK_STREAM, SOCK_SEQPACKET}) {
        const bool isDatagram = type == SOCK_DGRAM || type == SOCK_RAW;
        if (isDatagram || unixSockets == UnixSockets::Refused)
            filter.add(SCMP_ACT_ERRNO(EACCES), SCMP_SYS(socket), {intIs(0, AF_UNIX), intIs(1, type, typeMask)});
        if (isDatagram) {
            filter.add(unixSockets == UnixSockets::Brokered ? SCMP_ACT_NOTIFY : SCMP_ACT_ERRNO(EACCES),
                       SCMP_SYS(socketpair), {intIs(1, type, typeMask)});
        }
    }
}

void trapChanges(Filter &filter)
{
    for (const GatedCall &call : gatedCalls) {
        if (call.action != GatedCall::Action::Open) {
            filter.add(SCMP_ACT_NOTIFY, static_cast<int>(call.number));
            continue;
        }
        for (const int flag : changingOpenFlags)
            filter.add(SCMP_ACT_NOTIFY, static_cast<int>(call.number),
                       {intIs(call.form == GatedCall::Form::At ? 2 : 1, flag, flag)});
    }
    for (const int number : unofferedCalls)
        filter.add(SCMP_ACT_ERRNO(ENOSYS), number);
    // These make or delete a Btrfs subvolume, which is a folder that neither the gate nor Landlock would see.
    for (const scmp_datum_t request : {0x9401, 0x940e, 0x940f, 0x9417, 0x9418, 0x943f})
        filter.add(SCMP_ACT_ERRNO(EPERM), SCMP_SYS(ioctl), {intIs(1, request, 0xffff)});
}

long loadFilter(const LaunchFile &launch, UnixSockets unixSockets, unsigned flags)
{
    Filter filter;
    restrictKernel(filter);
    restrictSockets(filter, unixSockets);
    if (flags == 0)
        return filter.load(0);

    filter.add(SCMP_ACT_NOTIFY, SCMP_SYS(connect));
    if (launch.isGated)
        trapChanges(filter);
    if (launch.sharesPorts)
        filter.add(SCMP_ACT_NOTIFY, SCMP_SYS(listen));
    // Once this listener was gone, the command could otherwise install its own, and let its calls through.
    filter.add(SCMP_ACT_ERRNO(EBUSY), SCMP_SYS(seccomp),
               {intIs(1, SECCOMP_FILTER_FLAG_NEW_LISTENER, SECCOMP_FILTER_FLAG_NEW_LISTENER)});
    // The broker cannot read the address of a process that is not dumpable, so that request succeeds and does nothing.
    filter.add(SCMP_ACT_ERRNO(0), SCMP_SYS(prctl), {intIs(0, PR_SET_DUMPABLE), intIs(1, 0)});
    const long listener = filter.load(flags | waitKillableFlag);
    return listener < 0 && errno == EINVAL && !launch.isGated ? filter.load(flags) : listener;
}

} // namespace

UniqueFd installSyscallFilter(const LaunchFile &launch)
{
    require(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0, "PR_SET_NO_NEW_PRIVS");
    if (launch.isGated)
        forbidWritesOutside(launch.ungatedPaths);
    if (mayInspectChildren()) {
        const UnixSockets mode = launch.anyUnixSocket ? UnixSockets::Free : UnixSockets::Brokered;
        if (const long listener = loadFilter(launch, mode, SECCOMP_FILTER_FLAG_NEW_LISTENER); listener >= 0)
            return UniqueFd(static_cast<int>(listener));
    }
    require(!launch.isGated, "the write gate's listener");
    require(loadFilter(launch, launch.anyUnixSocket ? UnixSockets::Free : UnixSockets::Refused, 0) == 0, "seccomp");
    return {};
}

} // namespace cordon::init
