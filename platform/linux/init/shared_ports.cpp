#include "platform/linux/init/shared_ports.h"

#include "platform/linux/init/question.h"
#include "platform/linux/init/socket_table.h"

#include <algorithm>
#include <mutex>
#include <set>
#include <system_error>
#include <thread>

namespace cordon::init {
namespace {

struct Publications {
    std::mutex mutex;
    std::set<int> ports;
};

Publications &publications()
{
    static Publications all;
    return all;
}

bool isPublished(int port)
{
    const std::scoped_lock lock(publications().mutex);
    return publications().ports.contains(port);
}

// The host may have used either family; a server that binds only the other one answers too.
UniqueFd connectInward(int port, int family)
{
    const std::vector<Endpoint> listeners = tcpListenersOn(port);
    if (listeners.empty())
        return {};
    const auto same = std::ranges::find(listeners, family, &Endpoint::family);
    const Endpoint &server = same == listeners.end() ? listeners.front() : *same;
    UniqueFd socket(::socket(server.family(), SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    const int result = server.connect(socket.get());
    return result == 0 || result == EINPROGRESS ? std::move(socket) : UniqueFd();
}

// Holding the listener would keep it open, and nothing signals its closing, so it is looked for now and then.
void servePublication(int port, const UniqueFd &channel)
{
    constexpr int checkInterval = 200;
    for (;;) {
        bool isWanted = true;
        if (awaitInput(channel.get(), checkInterval)) {
            const std::optional<control::Packet> request = control::receive(channel.get());
            const UniqueFd socket = request ? connectInward(port, request->number) : UniqueFd();
            isWanted = request && control::send(channel.get(), control::Type::Connection, 0, {}, socket.get());
            if (isWanted && socket)
                continue;
        }
        const std::scoped_lock lock(publications().mutex);
        if (isWanted && !tcpListenersOn(port).empty())
            continue;
        // The supervisor closes its end after the host's port, which a restarted server needs free.
        ::shutdown(channel.get(), SHUT_WR);
        while (awaitInput(channel.get(), -1) && control::receive(channel.get())) {
        }
        publications().ports.erase(port);
        return;
    }
}

} // namespace

int bridgeToSupervisor(int socket, const Endpoint &target, int channel, control::Type type)
{
    const UniqueFd listener = target.withPort(0).serve(SOCK_STREAM);
    const std::optional<Endpoint> bridge = Endpoint::localOf(listener.get());
    const int result = bridge ? bridge->connect(socket) : EADDRNOTAVAIL;
    const std::optional<Endpoint> caller = Endpoint::localOf(socket);
    while (caller && (result == 0 || result == EINPROGRESS) && awaitInput(listener.get(), 5000)) {
        sockaddr_storage address{};
        socklen_t size = sizeof address;
        const UniqueFd accepted(::accept4(listener.get(), reinterpret_cast<sockaddr *>(&address), &size, SOCK_CLOEXEC));
        const std::optional<Endpoint> peer = Endpoint::from(address, size);
        if (!accepted || !peer)
            break;
        // Another run of the session may have found the listener.
        if (peer->port() == caller->port() && peer->host() == caller->host()) {
            control::send(channel, type, 0, {}, accepted.get());
            break;
        }
    }
    return result;
}

int connectToLocalPort(int socket, const Endpoint &target)
{
    const auto takesIt = [&](const Endpoint &listener) { return listener.accepts(target); };
    if (isPublished(target.port()) || std::ranges::any_of(tcpListenersOn(target.port()), takesIt))
        return target.connect(socket);
    const Answer answer = ask(control::Type::ReachPort, target.port(), target.reachedHost());
    return answer.channel ? bridgeToSupervisor(socket, target, answer.channel.get(), control::Type::Connection)
                          : target.connect(socket);
}

int listenAndPublish(int socket, int backlog)
{
    if (::listen(socket, backlog) != 0)
        return errno;
    const std::optional<Endpoint> local = Endpoint::localOf(socket);
    const std::scoped_lock lock(publications().mutex);
    if (!local || publications().ports.contains(local->port()))
        return 0;
    if (Answer answer = ask(control::Type::PublishPort, local->port()); answer.channel) {
        try {
            std::thread(servePublication, local->port(), std::move(answer.channel)).detach();
            publications().ports.insert(local->port());
        } catch (const std::system_error &) {
            return ENOBUFS;
        }
    }
    return 0;
}

} // namespace cordon::init
