#include "platform/linux/network_link.h"

#include "core/base/paths.h"
#include "core/network/run_network.h"
#include "core/network/sockets.h"
#include "platform/linux/init/socket_table.h"
#include "platform/linux/run_processes.h"

#include <QFile>
#include <algorithm>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

namespace cordon {
namespace {

// It is read even when the run has ended: a command may send its bytes and exit at once.
UniqueFd awaitConnection(int channel, const Workers &workers)
{
    std::ignore = workers.wait(channel, POLLIN);
    std::optional<control::Packet> packet = control::receive(channel);
    return packet ? std::move(packet->descriptor) : UniqueFd();
}

bool hostListensOn(const Destination &target)
{
    const Q_IPV6ADDR bytes = target.address().toIPv6Address();
    const init::Endpoint wanted(AF_INET6, &bytes, target.port);
    return std::ranges::any_of(init::tcpListenersOn(target.port), [&](const auto &own) { return own.accepts(wanted); });
}

void reachPort(const Destination &target, UniqueFd channel, RunNetwork &network)
{
    const NetworkEvent decided = network.localAccess().decidePort(target);
    // With no server on the host either, this is an ordinary failure.
    if (!decided.reason.isEmpty() && !hostListensOn(target))
        return;
    if (!decided.reason.isEmpty() && !(decided.canBeListed && network.asksAboutPorts()))
        return network.log().refuse(decided);
    network.workers().start(channel, [decided, &network](UniqueFd own) {
        const Workers &workers = network.workers();
        const NetworkEvent event =
            decided.reason.isEmpty()
                ? decided
                : network.ports().admitToHost(decided, programListeningOn(decided.destination.port),
                                              {workers.stopSignal()});
        if (!event.reason.isEmpty())
            return network.log().refuse(event);
        if (!network.log().allow(event))
            return;
        UniqueFd socket = connectToAny({event.destination}, workers, QDeadlineTimer(Dialer::connectTime));
        if (!socket || !control::send(own.get(), control::Type::Granted))
            return;
        Stream outside(std::move(socket), workers);
        Stream inside(awaitConnection(own.get(), workers), workers);
        own.reset();
        relay(inside, outside);
    });
}

void letIn(UniqueFd client, int family, int channel, const NetworkEvent &event, RunNetwork &network)
{
    if (!client || !network.log().allow(event) || !control::send(channel, control::Type::Connection, family))
        return;
    const auto inside = std::make_shared<UniqueFd>(awaitConnection(channel, network.workers()));
    network.workers().start(client, [inside, &workers = network.workers()](UniqueFd own) {
        Stream server(std::move(*inside), workers);
        Stream visitor(std::move(own), workers);
        relay(server, visitor);
    });
}

// `hasAnswered` says that the command's `listen` has returned already.
void servePublishedPort(NetworkEvent event, int channel, bool hasAnswered, RunNetwork &network)
{
    // Both families or neither: with only one, `localhost` could lead here instead of to the host's own service.
    const int port = event.destination.port;
    const UniqueFd v4 = listenOn(QHostAddress::LocalHost, port);
    const UniqueFd v6 = v4 ? listenOn(QHostAddress::LocalHostIPv6, port) : UniqueFd();
    event.via = NetworkVia::Listen;
    if (!v4 || (!v6 && errno == EADDRINUSE)) {
        const QString cause = qt_error_string(errno);
        event.reason =
            msg("Network",
                "Only the command itself could reach its server, because the host's port %1 is not available: %2")
                .arg(port)
                .arg(cause);
        return network.log().refuse(event);
    }
    if (!network.log().allow(event) || (!hasAnswered && !control::send(channel, control::Type::Granted)))
        return;
    event.via = NetworkVia::Inbound;
    std::array<pollfd, 4> watched{{{v4.get(), POLLIN, 0},
                                   {v6.get(), POLLIN, 0},
                                   {channel, POLLIN, 0},
                                   {network.workers().stopSignal(), POLLIN, 0}}};
    while (::poll(watched.data(), watched.size(), -1) > 0 && watched[2].revents == 0 && watched[3].revents == 0) {
        if (watched[0].revents != 0)
            letIn(acceptFrom(v4.get()), AF_INET, channel, event, network);
        if (watched[1].revents != 0)
            letIn(acceptFrom(v6.get()), AF_INET6, channel, event, network);
    }
}

// The command does not wait for this. The channel becomes ready to read when the port has no listener any more.
void offerPort(const NetworkEvent &refusal, int channel, RunNetwork &network)
{
    const bool isGranted = network.ports().isGrantedFromHost(refusal.destination.port);
    const QDeadlineTimer lasting(std::chrono::seconds(2));
    if (!isGranted && (!control::send(channel, control::Type::Granted, control::onlyOffered) ||
                       network.workers().wait(channel, POLLIN, lasting) || !lasting.hasExpired()))
        return;
    const NetworkEvent event = network.ports().admitFromHost(refusal, {channel, network.workers().stopSignal()});
    if (event.reason.isEmpty())
        servePublishedPort(event, channel, !isGranted, network);
}

void publishPort(int port, UniqueFd channel, RunNetwork &network)
{
    const NetworkEvent event = network.localAccess().decidePort({"127.0.0.1", port});
    // The kernel hands out the ports in this range to servers that take any, such as those of tests.
    const bool isFixed = port < 32'768 || port > 60'999;
    if (event.reason.isEmpty()) {
        network.workers().start(
            channel, [event, &network](UniqueFd own) { servePublishedPort(event, own.get(), false, network); });
    } else if (event.canBeListed && isFixed && network.asksAboutPorts()) {
        network.workers().start(channel, [event, &network](UniqueFd own) { offerPort(event, own.get(), network); });
    }
}

void openSocket(const QString &path, UniqueFd channel, RunNetwork &network)
{
    UniqueFd file(path.startsWith(u'/') ? ::open(QFile::encodeName(path), O_PATH | O_CLOEXEC) : -1);
    struct stat status {};
    if (::fstat(file.get(), &status) != 0 || !S_ISSOCK(status.st_mode))
        return;
    // The path of the open file, so that a link that is swapped meanwhile changes nothing.
    const QString real = QFile::symLinkTarget("/proc/self/fd/" + QString::number(file.get()));
    const QString boundAs = QString::fromStdString(init::listenerNameOf(file.get()).value_or(""));
    const std::optional<NetworkEvent> event = network.localAccess().allowSocket(real, boundAs);
    if (event && network.log().allow(*event))
        control::send(channel.get(), control::Type::Granted, 0, {}, file.get());
    if (event || !network.asksAboutPorts() || !network.localAccess().isContainerDaemon(real))
        return;
    network.workers().start(
        channel, [real, daemon = std::make_shared<UniqueFd>(std::move(file)), &network](UniqueFd own) {
            const NetworkEvent answer = network.ports().admitToDaemon(real, {network.workers().stopSignal()});
            if (!answer.reason.isEmpty())
                network.log().refuse(answer);
            else if (network.log().allow(answer))
                control::send(own.get(), control::Type::Granted, 0, {}, daemon->get());
        });
}

} // namespace

void handleNetworkPacket(control::Packet packet, RunNetwork &network)
{
    const QString text = QString::fromStdString(packet.text);
    if (packet.type == control::Type::ProxyListener) {
        network.serveProxy(std::move(packet.descriptor));
    } else if (packet.type == control::Type::ProxyConnection) {
        network.serveProxyClient(std::move(packet.descriptor));
    } else if (packet.type == control::Type::OpenSocket) {
        openSocket(text, std::move(packet.descriptor), network);
    } else if (packet.type == control::Type::PublishPort && packet.number > 0) {
        publishPort(packet.number, std::move(packet.descriptor), network);
    } else if (const std::optional<Destination> target = Destination::of(text, packet.number)) {
        if (packet.type == control::Type::ProxyBypassed)
            network.noteBypass(*target);
        else if (packet.type == control::Type::ReachPort && target->address().isLoopback())
            reachPort(*target, std::move(packet.descriptor), network);
    }
}

} // namespace cordon
