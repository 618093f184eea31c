#include "platform/linux/init/connect_call.h"

#include "core/sandbox/run_list_address.h"
#include "platform/linux/control.h"
#include "platform/linux/init/failure.h"
#include "platform/linux/init/lookups.h"
#include "platform/linux/init/question.h"
#include "platform/linux/init/shared_ports.h"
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

std::string realPathOf(int file)
{
    std::array<char, PATH_MAX> buffer;
    const ssize_t size = ::readlink(nameOfDescriptor(file).c_str(), buffer.data(), buffer.size());
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

// Once for each target, since a program may retry in a tight loop.
void report(control::Type type, const std::string &target, int port = 0)
{
    static std::mutex mutex;
    static std::set<std::pair<std::string, int>> reported;
    const std::scoped_lock lock(mutex);
    if (reported.size() < maxReports && reported.emplace(target, port).second)
        control::send(controlSocket, type, port, target);
}

int connectToSocketFile(int socket, const std::string &path, const Caller &caller, const LaunchFile &launch)
{
    UniqueFd file = caller.open(path);
    struct stat status {};
    const int error = file && ::fstat(file.get(), &status) == 0 ? 0 : errno;
    if (error != 0 || !isOwnListener(file.get())) {
        const std::string real = file ? realPathOf(file.get()) : path;
        // The supervisor opens a listed socket on the host, so it works from a hidden folder too.
        Answer listed =
            launch.listsSockets || (launch.anyUnixSocket && file) ? ask(control::Type::OpenSocket, 0, real) : Answer();
        if (listed.descriptor) {
            file = std::move(listed.descriptor);
        } else if (error != 0) {
            return error;
        } else if (!launch.anyUnixSocket) {
            // A hidden socket, such as a container runtime's, looks like a device.
            if (S_ISSOCK(status.st_mode) || S_ISCHR(status.st_mode))
                report(control::Type::SocketRefused, real);
            // The same answer as for a dead socket, which a program may then replace.
            return ECONNREFUSED;
        }
    }
    // Through the descriptor, so that it is the file that was checked.
    sockaddr_un checked{AF_UNIX, {}};
    nameOfDescriptor(file.get()).copy(checked.sun_path, sizeof checked.sun_path - 1);
    return connectTo(socket, &checked, sizeof checked);
}

// Nothing here enforces: the namespace has no route out. It opens the shared ports, and notes what was tried.
int connectToInternet(int socket, const Endpoint &target, const LaunchFile &launch)
{
    constexpr int dnsPort = 53;
    const auto reportName = [](const std::string &name) { report(control::Type::ProxyBypassed, name); };
    if (target.port() == dnsPort && interceptLookup(socket, target.family(), reportName))
        return 0;
    if (target.port() == 0 || !isUnusedTcpSocket(socket))
        return target.connect(socket);
    // The runs of a session share their ports, so nothing listens for these two: each run gets its own supervisor.
    if (launch.isInSession && target.port() == runListPort && target.host() == runListHost)
        return bridgeToSupervisor(socket, target, controlSocket, control::Type::RunListConnection);
    if (launch.isInSession && target.port() == launch.proxyPort && target.reachedHost() == "127.0.0.1")
        return bridgeToSupervisor(socket, target, controlSocket, control::Type::ProxyConnection);
    if (target.isLocal())
        return target.port() == launch.proxyPort ? target.connect(socket) : connectToLocalPort(socket, target);
    if (target.port() != dnsPort)
        report(control::Type::ProxyBypassed, target.host(), target.port());
    return target.connect(socket);
}

} // namespace

int makeConnection(const ConnectCall &call, const Caller &caller, const LaunchFile &launch)
{
    constexpr std::size_t pathOffset = offsetof(sockaddr_un, sun_path);
    const char *path = reinterpret_cast<const char *>(&call.address) + pathOffset;
    // Every other address, an abstract name too, belongs to the sandbox's own network namespace.
    if (call.address.ss_family == AF_UNIX && call.size > pathOffset && path[0] != '\0')
        return connectToSocketFile(call.socket.get(), {path, ::strnlen(path, call.size - pathOffset)}, caller, launch);
    if (const std::optional<Endpoint> target = Endpoint::from(call.address, call.size))
        return connectToInternet(call.socket.get(), *target, launch);
    return connectTo(call.socket.get(), &call.address, call.size);
}

} // namespace cordon::init
