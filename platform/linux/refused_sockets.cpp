#include "platform/linux/refused_sockets.h"

#include "core/base/paths.h"
#include "core/base/unique_fd.h"
#include "core/settings/host_rules.h"

#include <QFile>
#include <algorithm>
#include <cerrno>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/un.h>

namespace cordon {
namespace {

// Connecting a datagram socket to a stream socket fails either way, and its listener never notices. The error tells
// whether there is one.
bool hasListener(const QString &path)
{
    const UniqueFd file(::open(QFile::encodeName(path), O_PATH | O_CLOEXEC));
    const UniqueFd probe(::socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0));
    sockaddr_un address{AF_UNIX, {}};
    qstrncpy(address.sun_path, "/proc/self/fd/" + QByteArray::number(file.get()), sizeof address.sun_path);
    return ::connect(probe.get(), reinterpret_cast<const sockaddr *>(&address), sizeof address) != 0 &&
           errno == EPROTOTYPE;
}

} // namespace

std::optional<Violation> describeRefusedSocket(const QString &path, bool isNetworkOn)
{
    const std::array<QStringView, 6> lookupServices{u"/run/nscd",  u"/run/systemd/userdb", u"/run/systemd/resolve",
                                                    u"/run/nslcd", u"/run/avahi-daemon",   u"/var/lib/sss/pipes"};
    if (std::ranges::any_of(lookupServices, [&](QStringView folder) { return isWithin(path, folder); }) ||
        !hasListener(path))
        return std::nullopt;
    const Message summary = msg("Violation", "Blocked: connecting to the socket %1").arg(path);
    if (!isNetworkOn)
        return Violation{ViolationKind::Socket, path, summary,
                         HostVerdict{HostVerdict::Reason::NetworkOff}.explanation({})};
    const Message cause = msg("Violation", "It belongs to a program outside the sandbox.");
    return Violation{ViolationKind::Socket, path, summary, cause, false, "sandbox.network.allowUnixSockets", path};
}

} // namespace cordon
