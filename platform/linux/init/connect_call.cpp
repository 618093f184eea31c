#include "platform/linux/init/connect_call.h"

#include "platform/linux/control.h"
#include "platform/linux/init/failure.h"
#include "platform/linux/init/socket_table.h"

#include <climits>
#include <cstddef>
#include <mutex>
#include <set>
#include <sys/stat.h>
#include <sys/un.h>

namespace cordon::init {
namespace {

constexpr std::size_t maxReports = 100;

int connectTo(int socket, const void *address, socklen_t size)
{
    return ::connect(socket, static_cast<const sockaddr *>(address), size) == 0 ? 0 : errno;
}

void reportRefusedSocket(int file)
{
    std::array<char, PATH_MAX> buffer;
    const ssize_t size = ::readlink(nameOfDescriptor(file).c_str(), buffer.data(), buffer.size());
    const std::string path(buffer.data(), std::max<ssize_t>(size, 0));

    static std::mutex mutex;
    static std::set<std::string> reported;
    const std::scoped_lock lock(mutex);
    if (reported.size() < maxReports && reported.insert(path).second)
        control::send(controlSocket, control::Type::SocketRefused, 0, path);
}

int connectToSocketFile(int socket, const std::string &path, const Caller &caller, const LaunchFile &launch)
{
    const UniqueFd file = caller.open(path);
    struct stat status {};
    if (!file || ::fstat(file.get(), &status) != 0)
        return errno;
    if (!launch.anyUnixSocket && !isOwnListener(file.get())) {
        // A hidden socket, such as a container runtime's, looks like a device.
        if (S_ISSOCK(status.st_mode) || S_ISCHR(status.st_mode))
            reportRefusedSocket(file.get());
        // The same answer as for a dead socket, which a program may then replace.
        return ECONNREFUSED;
    }
    // Through the descriptor, so that it is the file that was checked.
    sockaddr_un checked{AF_UNIX, {}};
    nameOfDescriptor(file.get()).copy(checked.sun_path, sizeof checked.sun_path - 1);
    return connectTo(socket, &checked, sizeof checked);
}

} // namespace

int makeConnection(const ConnectCall &call, const Caller &caller, const LaunchFile &launch)
{
    constexpr std::size_t pathOffset = offsetof(sockaddr_un, sun_path);
    const char *path = reinterpret_cast<const char *>(&call.address) + pathOffset;
    // Every other address, an abstract name too, belongs to the sandbox's own network namespace.
    if (call.address.ss_family == AF_UNIX && call.size > pathOffset && path[0] != '\0')
        return connectToSocketFile(call.socket.get(), {path, ::strnlen(path, call.size - pathOffset)}, caller, launch);
    return connectTo(call.socket.get(), &call.address, call.size);
}

} // namespace cordon::init
