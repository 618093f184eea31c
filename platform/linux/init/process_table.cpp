#include "platform/linux/init/process_table.h"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <dirent.h>
#include <fcntl.h>
#include <memory>
#include <string>
#include <sys/stat.h>
#include <sys/syscall.h>

namespace cordon::init {
namespace {

std::string beginningOf(int folder, const std::string &name)
{
    const UniqueFd file(::openat(folder, name.c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 128> bytes{};
    const ssize_t size = ::read(file.get(), bytes.data(), bytes.size());
    return {bytes.data(), size < 0 ? 0 : static_cast<std::size_t>(size)};
}

} // namespace

ino_t ListedProcess::userNamespace() const
{
    struct stat status {};
    return ::fstatat(m_folder.get(), "ns/user", &status, 0) == 0 ? status.st_ino : 0;
}

int ListedProcess::threads() const
{
    // The folder has two links, and one more for each thread.
    struct stat status {};
    return ::fstatat(m_folder.get(), "task", &status, 0) == 0 ? static_cast<int>(status.st_nlink) - 2 : 0;
}

bool ListedProcess::hasEnded() const
{
    const std::string status = beginningOf(m_folder.get(), "stat");
    const std::size_t nameEnd = status.rfind(')');
    return nameEnd != std::string::npos && status.compare(nameEnd, 3, ") Z") == 0 ? threads() <= 1 : threads() <= 0;
}

void ListedProcess::sendSignal(int number) const
{
    ::syscall(SYS_pidfd_send_signal, m_folder.get(), number, nullptr, 0);
}

bool forEachProcess(const char *procfs, const std::function<void(const ListedProcess &)> &visit)
{
    const std::unique_ptr<DIR, int (*)(DIR *)> listing(::opendir(procfs), ::closedir);
    if (!listing)
        return false;
    while (const dirent *entry = ::readdir(listing.get())) {
        const auto id = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10));
        if (id <= 1)
            continue;
        UniqueFd folder(::openat(::dirfd(listing.get()), entry->d_name, O_RDONLY | O_DIRECTORY | O_CLOEXEC));
        if (folder)
            visit({id, std::move(folder)});
        else if (errno != ENOENT && errno != ESRCH)
            return false;
    }
    return true;
}

long newestProcessId(const char *procfs)
{
    const std::string load = beginningOf(AT_FDCWD, std::string(procfs) + "/loadavg");
    return std::strtol(load.c_str() + (load.rfind(' ') + 1), nullptr, 10);
}

} // namespace cordon::init
