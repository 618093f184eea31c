#include "core/network/run_network.h"
#include "platform/linux/network_link.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/world.h"

#include <QFile>

namespace cordon::fuzz {
namespace {

struct PacketPair {
    PacketPair()
    {
        std::array<int, 2> ends{};
        if (::socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends.data()) != 0)
            qFatal("Cannot create a socket pair.");
        helper.reset(ends[0]);
        supervisor.reset(ends[1]);
    }
    UniqueFd helper;
    UniqueFd supervisor;
};

QByteArrayList helperSeeds()
{
    const auto packet = [](control::Type type, int number, const QByteArray &text) {
        const control::Header header{type, number};
        return QByteArray(reinterpret_cast<const char *>(&header), sizeof header) + text;
    };
    return {
        packet(control::Type::ReachPort, 5432, "127.0.0.1"),  packet(control::Type::ReachPort, 80, "::1"),
        packet(control::Type::PublishPort, 3000, ""),         packet(control::Type::OpenSocket, 0, "/none/a.sock"),
        packet(control::Type::ProxyBypassed, 0, "a.example"), packet(control::Type::ProxyBypassed, 443, "192.0.2.1"),
        packet(control::Type::ProxyListener, 0, "")};
}

// The default settings share no port and no socket, so every request must be refused.
QString checkHelper(const QByteArray &input)
{
    static const Host host = world().host();
    static const Session session = *Session::open(host, "helper", world().workspace);
    const PacketPair link;
    ::send(link.helper.get(), input.data(), input.size(), MSG_DONTWAIT);
    std::optional<control::Packet> packet = control::receive(link.supervisor.get());
    if (!packet)
        return {};
    if (packet->text.size() > control::maxTextBytes)
        return "a packet's text is past its limit";

    PacketPair question;
    packet->descriptor = std::move(question.supervisor);
    const AuditLog log(host, session.id(), session.workspace());
    RunNetwork network({host, Settings(), session}, FilePolicy(), log, "run");
    handleNetworkPacket(std::move(*packet), network);
    for (const Violation &refusal : network.finish()) {
        for (const Message &line : refusal.lines()) {
            if (line.text().contains(u'\x1b') || line.text().contains(u'\n'))
                return "an explanation holds a control character";
        }
    }
    QFile::resize(log.file(), 0);
    const std::optional<control::Packet> reply = control::receive(question.helper.get());
    return reply && reply->number != control::onlyOffered ? "something was granted" : QString();
}

} // namespace

Target helperTarget()
{
    return {"helper", helperSeeds, checkHelper};
}

} // namespace cordon::fuzz
