#include "platform/linux/gate/trapped_call.h"

#include "platform/linux/init/caller.h"

#include <array>
#include <climits>
#include <csignal>
#include <cstring>
#include <string_view>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/uio.h>

namespace cordon {
namespace {

std::optional<ThreadStatus> readThreadStatus(int file)
{
    std::array<char, 8192> buffer;
    const ssize_t size = ::pread(file, buffer.data(), buffer.size() - 1, 0);
    if (size <= 0)
        return std::nullopt;
    buffer[size] = '\0';
    // The kernel escapes a line break in the name, so no name can pass for another field.
    const std::string_view text(buffer.data(), size);
    const auto lastWordOf = [&](std::string_view label) {
        const size_t start = text.find(label);
        return start == std::string_view::npos ? "" : text.data() + text.rfind('\t', text.find('\n', start + 1)) + 1;
    };
    const auto number = [&](std::string_view label, int base = 10) {
        return std::strtoull(lastWordOf(label), nullptr, base);
    };
    constexpr quint64 endings = 1U << (SIGHUP - 1) | 1U << (SIGINT - 1) | 1U << (SIGQUIT - 1) | 1U << (SIGTERM - 1);
    const size_t nameStart = text.find('\t') + 1;
    return ThreadStatus{QByteArray(text.data() + nameStart, qsizetype(text.find('\n') - nameStart)),
                        mode_t(number("\nUmask:", 8)),
                        pid_t(number("\nTgid:")),
                        pid_t(number("\nPPid:")),
                        pid_t(number("\nNSpid:")),
                        pid_t(number("\nNStgid:")),
                        ((number("\nSigPnd:", 16) | number("\nShdPnd:", 16)) & ~number("\nSigBlk:", 16) & endings) !=
                            0};
}

bool isGit(const ThreadStatus &status)
{
    return status.name == "git";
}

} // namespace

bool TrappedCall::receive()
{
    m_call = {};
    return ::ioctl(m_listener, SECCOMP_IOCTL_NOTIF_RECV, &m_call) == 0;
}

bool TrappedCall::isWaiting() const
{
    return ::ioctl(m_listener, SECCOMP_IOCTL_NOTIF_ID_VALID, &m_call.id) == 0;
}

bool TrappedCall::read(quint64 address, void *buffer, size_t size) const
{
    const iovec local{buffer, size};
    const iovec remote{reinterpret_cast<void *>(address), size};
    errno = EFAULT;
    return ::process_vm_readv(pid_t(m_call.pid), &local, 1, &remote, 1, 0) == ssize_t(size);
}

std::optional<QByteArray> TrappedCall::readText(quint64 address) const
{
    // Page by page, since the next page may not exist.
    constexpr quint64 page = 4096;
    std::array<char, PATH_MAX> buffer;
    for (size_t done = 0; done < buffer.size();) {
        const size_t size = std::min<size_t>(page - (address + done) % page, buffer.size() - done);
        if (!read(address + done, buffer.data() + done, size))
            return std::nullopt;
        if (std::memchr(buffer.data() + done, '\0', size))
            return QByteArray(buffer.data());
        done += size;
    }
    errno = ENAMETOOLONG;
    return std::nullopt;
}

void TrappedCall::openProcFolder()
{
    m_thread = pid_t(m_call.pid);
    m_procFolder.reset(::open(QByteArray("/proc/" + QByteArray::number(m_thread)), O_PATH | O_CLOEXEC));
    m_statusFile.reset();
    m_gitCommand = 0;
}

// A folder that was kept for an earlier thread of the same number fails, and is then opened again.
UniqueFd TrappedCall::openOwn(const QByteArray &entry)
{
    UniqueFd file(m_thread == pid_t(m_call.pid) ? ::openat(m_procFolder.get(), entry, O_PATH | O_CLOEXEC) : -1);
    if (!file) {
        openProcFolder();
        file.reset(::openat(m_procFolder.get(), entry, O_PATH | O_CLOEXEC));
    }
    return file;
}

UniqueFd TrappedCall::descriptor(int number) const
{
    return init::Caller(pid_t(m_call.pid)).descriptor(number);
}

std::optional<ThreadStatus> TrappedCall::status()
{
    if (m_thread == pid_t(m_call.pid) && m_statusFile) {
        if (std::optional<ThreadStatus> found = readThreadStatus(m_statusFile.get()))
            return found;
    }
    openProcFolder();
    m_statusFile.reset(::openat(m_procFolder.get(), "status", O_RDONLY | O_CLOEXEC));
    return readThreadStatus(m_statusFile.get());
}

pid_t TrappedCall::gitCommand(const ThreadStatus &status)
{
    if (!isGit(status))
        return 0;
    if (m_gitCommand != 0)
        return m_gitCommand;
    // Git starts parts of itself through a shell, so the search goes on past other programs, up to cordon-init.
    for (std::optional<ThreadStatus> step = status; step && step->name != "cordon-init" && step->processInside > 1;) {
        if (isGit(*step))
            m_gitCommand = step->process;
        const UniqueFd file(
            ::open(QByteArray("/proc/" + QByteArray::number(step->parent) + "/status"), O_RDONLY | O_CLOEXEC));
        step = readThreadStatus(file.get());
    }
    return m_gitCommand;
}

void TrappedCall::reply(int error, unsigned flags) const
{
    seccomp_notif_resp response{m_call.id, 0, -error, flags};
    ::ioctl(m_listener, SECCOMP_IOCTL_NOTIF_SEND, &response);
}

void TrappedCall::giveDescriptor(UniqueFd file, bool closesOnExec, bool isProgram) const
{
    seccomp_notif_addfd given{m_call.id, isProgram ? 0U : __u32(SECCOMP_ADDFD_FLAG_SEND), __u32(file.get()), 0,
                              closesOnExec ? __u32(O_CLOEXEC) : 0U};
    const int number = ::ioctl(m_listener, SECCOMP_IOCTL_NOTIF_ADDFD, &given);
    if (number < 0)
        return fail(errno);
    file.reset();
    if (isProgram) {
        seccomp_notif_resp response{m_call.id, number, 0, 0};
        ::ioctl(m_listener, SECCOMP_IOCTL_NOTIF_SEND, &response);
    }
}

} // namespace cordon
