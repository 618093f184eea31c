#include "platform/linux/init/caller.h"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/uio.h>

namespace cordon::init {
namespace {

std::string procFolder(pid_t thread)
{
    return "/proc/" + std::to_string(thread);
}

// pidfd_open takes only a thread group's leader.
pid_t leaderOf(pid_t thread)
{
    const UniqueFd file(::open((procFolder(thread) + "/status").c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 512> start{};
    if (::read(file.get(), start.data(), start.size() - 1) <= 0)
        return -1;
    const std::string status(start.data());
    const std::string label = "\nTgid:\t";
    const std::size_t at = status.find(label);
    return at == std::string::npos ? -1
                                   : static_cast<pid_t>(std::strtol(status.c_str() + at + label.size(), nullptr, 10));
}

int openProcess(pid_t thread)
{
    const long process = ::syscall(SYS_pidfd_open, thread, 0);
    return static_cast<int>(process >= 0 ? process : ::syscall(SYS_pidfd_open, leaderOf(thread), 0));
}

} // namespace

Caller::Caller(pid_t thread) : m_thread(thread), m_process(openProcess(thread)) {}

UniqueFd Caller::descriptor(int number) const
{
    return UniqueFd(static_cast<int>(::syscall(SYS_pidfd_getfd, m_process.get(), number, 0)));
}

bool Caller::read(std::uint64_t address, void *buffer, std::size_t size) const
{
    const iovec local{buffer, size};
    const iovec remote{reinterpret_cast<void *>(address), size};
    errno = EFAULT;
    return ::process_vm_readv(m_thread, &local, 1, &remote, 1, 0) == static_cast<ssize_t>(size);
}

bool Caller::write(std::uint64_t address, const void *bytes, std::size_t size) const
{
    const iovec local{const_cast<void *>(bytes), size};
    const iovec remote{reinterpret_cast<void *>(address), size};
    errno = EFAULT;
    return ::process_vm_writev(m_thread, &local, 1, &remote, 1, 0) == static_cast<ssize_t>(size);
}

UniqueFd Caller::open(std::string path) const
{
    for (const auto &[alias, meaning] :
         {std::pair{"/proc/self/", "/"}, {"/proc/thread-self/", "/"}, {"/dev/fd/", "/fd/"}}) {
        if (path.starts_with(alias))
            path = procFolder(m_thread) + meaning + path.substr(std::string_view(alias).size());
    }
    if (!path.starts_with('/'))
        path = procFolder(m_thread) + "/cwd/" + path;
    return UniqueFd(::open(path.c_str(), O_PATH | O_CLOEXEC));
}

bool mayInspectChildren()
{
    const UniqueFd setting(::open("/proc/sys/kernel/yama/ptrace_scope", O_RDONLY | O_CLOEXEC));
    char mode = '0';
    return !setting || ::read(setting.get(), &mode, 1) != 1 || mode < '2';
}

std::string nameOfDescriptor(int descriptor)
{
    return "/proc/self/fd/" + std::to_string(descriptor);
}

} // namespace cordon::init
