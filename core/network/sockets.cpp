#include "core/network/sockets.h"

#include "core/network/workers.h"

#include <array>
#include <cstring>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <thread>

namespace cordon {
namespace {

#ifdef SOCK_CLOEXEC
constexpr int streamType = SOCK_STREAM | SOCK_CLOEXEC;
#else
constexpr int streamType = SOCK_STREAM;
#endif

UniqueFd ownSocket(int descriptor)
{
    if (descriptor >= 0) {
        ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        makeNonBlocking(descriptor);
    }
    return UniqueFd(descriptor);
}

struct SocketAddress {
    SocketAddress() = default;
    SocketAddress(const QHostAddress &address, int port)
    {
        if (address.protocol() == QAbstractSocket::IPv4Protocol) {
            v4.sin_family = AF_INET;
            v4.sin_port = htons(port);
            v4.sin_addr.s_addr = htonl(address.toIPv4Address());
            size = sizeof v4;
        } else if (!address.isNull()) {
            v6.sin6_family = AF_INET6;
            v6.sin6_port = htons(port);
            std::memcpy(&v6.sin6_addr, address.toIPv6Address().c, sizeof v6.sin6_addr);
        }
    }

    union {
        sockaddr_in6 v6{};
        sockaddr_in v4;
        sockaddr any;
    };
    socklen_t size = sizeof v6;
};

/// Shared with a thread that may outlive the run, since getaddrinfo cannot be interrupted.
struct NameLookup {
    ~NameLookup()
    {
        if (found)
            ::freeaddrinfo(found);
    }

    std::string name;
    std::pair<UniqueFd, UniqueFd> done = socketPair();
    addrinfo *found = nullptr;
    std::atomic<int> status = EAI_AGAIN;
};

UniqueFd beginConnecting(const Destination &destination, int &error)
{
    const SocketAddress address(destination.address(), destination.port);
    UniqueFd socket = ownSocket(::socket(address.any.sa_family, streamType, 0));
    if (socket && (::connect(socket.get(), &address.any, address.size) == 0 || errno == EINPROGRESS))
        return socket;
    error = errno;
    return {};
}

} // namespace

std::pair<UniqueFd, UniqueFd> socketPair()
{
    std::array ends{-1, -1};
    ::socketpair(AF_UNIX, streamType, 0, ends.data());
    return {ownSocket(ends[0]), ownSocket(ends[1])};
}

void makeNonBlocking(int descriptor)
{
    ::fcntl(descriptor, F_SETFL, O_NONBLOCK);
}

UniqueFd listenOn(const QHostAddress &address, int port)
{
    const SocketAddress local(address, port);
    UniqueFd socket = ownSocket(::socket(local.any.sa_family, streamType, 0));
    const int on = 1;
    if (!socket || ::setsockopt(socket.get(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
        ::bind(socket.get(), &local.any, local.size) != 0 || ::listen(socket.get(), SOMAXCONN) != 0)
        return {};
    return socket;
}

UniqueFd acceptFrom(int listener)
{
    return ownSocket(::accept(listener, nullptr, nullptr));
}

int localPortOf(int socket)
{
    SocketAddress local;
    ::getsockname(socket, &local.any, &local.size);
    return ntohs(local.any.sa_family == AF_INET ? local.v4.sin_port : local.v6.sin6_port);
}

Result<QList<Destination>> resolve(const Destination &destination, const Workers &workers, QDeadlineTimer deadline)
{
    if (!destination.address().isNull())
        return QList{destination};
    const auto lookup = std::make_shared<NameLookup>();
    lookup->name = destination.host.toStdString();
    std::thread([lookup] {
        addrinfo hints{};
        hints.ai_socktype = SOCK_STREAM;
        lookup->status = ::getaddrinfo(lookup->name.c_str(), nullptr, &hints, &lookup->found);
        ::shutdown(lookup->done.second.get(), SHUT_RDWR);
    }).detach();
    const int status = workers.wait(lookup->done.first.get(), POLLIN, deadline) ? lookup->status.load() : EAI_AGAIN;
    if (status != 0)
        return Error{msg("Network", "Cannot look up %1: %2").arg(destination.host).arg(::gai_strerror(status))};

    QList<Destination> addresses;
    for (const addrinfo *item = lookup->found; item; item = item->ai_next) {
        QHostAddress address(item->ai_addr);
        address.setScopeId({});
        if (const auto normal = Destination::of(address.toString(), destination.port))
            addresses << *normal;
    }
    return addresses;
}

UniqueFd connectToAny(const QList<Destination> &addresses, const Workers &workers, QDeadlineTimer deadline)
{
    constexpr qint64 stagger = 250;
    std::vector<UniqueFd> attempts;
    int error = EHOSTUNREACH;
    for (auto next = addresses.begin(); next != addresses.end() || !attempts.empty();) {
        if (next != addresses.end()) {
            UniqueFd attempt = beginConnecting(*next++, error);
            if (!attempt)
                continue;
            attempts.push_back(std::move(attempt));
        }
        std::vector<pollfd> watched{{workers.stopSignal(), POLLIN, 0}};
        for (const UniqueFd &attempt : attempts)
            watched.push_back({attempt.get(), POLLOUT, 0});
        ::poll(watched.data(), watched.size(), int(next == addresses.end() ? deadline.remainingTime() : stagger));
        for (size_t i = attempts.size(); i-- > 0;) {
            if (watched[i + 1].revents == 0)
                continue;
            socklen_t size = sizeof error;
            if (::getsockopt(attempts[i].get(), SOL_SOCKET, SO_ERROR, &error, &size) == 0 && error == 0)
                return std::move(attempts[i]);
            attempts.erase(attempts.begin() + qsizetype(i));
        }
        if (watched[0].revents != 0 || deadline.hasExpired()) {
            error = ETIMEDOUT;
            break;
        }
    }
    errno = error;
    return {};
}

} // namespace cordon
