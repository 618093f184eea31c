#include "core/network/socks.h"

#include "core/network/stream.h"

#include <QtEndian>

namespace cordon::socks {
namespace {

enum AddressType : char { Ipv4 = 1, Name = 3, Ipv6 = 4 };

template <typename Number>
QByteArray bigEndian(Number number)
{
    QByteArray bytes(sizeof number, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

std::optional<QString> readHost(char type, Stream &stream, QDeadlineTimer deadline)
{
    if (type != Name && type != Ipv4 && type != Ipv6)
        return std::nullopt;
    const auto bytes = type == Name ? readCounted(stream, deadline) : stream.read(type == Ipv4 ? 4 : 16, deadline);
    if (!bytes)
        return std::nullopt;
    if (type == Ipv4)
        return QHostAddress(qFromBigEndian<quint32>(bytes->data())).toString();
    if (type == Ipv6)
        return QHostAddress(reinterpret_cast<const quint8 *>(bytes->data())).toString();
    return QString::fromUtf8(bytes->data(), bytes->size());
}

} // namespace

QByteArray packet(char code, const Destination &destination)
{
    QByteArray bytes = QByteArray(1, version) + code + '\0';
    const QHostAddress address = destination.address();
    if (address.isNull())
        bytes.append(Name).append(counted(destination.host.toLatin1()));
    else if (address.protocol() == QAbstractSocket::IPv4Protocol)
        bytes.append(Ipv4).append(bigEndian(address.toIPv4Address()));
    else
        bytes.append(Ipv6).append(reinterpret_cast<const char *>(address.toIPv6Address().c), 16);
    return bytes + bigEndian(quint16(destination.port));
}

std::optional<Packet> readPacket(Stream &stream, QDeadlineTimer deadline)
{
    const std::optional<QByteArray> start = stream.read(4, deadline);
    if (!start || start->at(0) != version)
        return std::nullopt;
    const std::optional<QString> host = readHost(start->at(3), stream, deadline);
    const std::optional<QByteArray> port = host ? stream.read(2, deadline) : std::nullopt;
    if (!host || !port)
        return std::nullopt;
    return Packet{start->at(1), Destination::of(*host, qFromBigEndian<quint16>(port->data()))};
}

QByteArray counted(const QByteArray &bytes)
{
    const QByteArray fitting = bytes.left(255);
    return char(fitting.size()) + fitting;
}

std::optional<QByteArray> readCounted(Stream &stream, QDeadlineTimer deadline)
{
    const std::optional<QByteArray> size = stream.read(1, deadline);
    return size ? stream.read(quint8(size->at(0)), deadline) : std::nullopt;
}

} // namespace cordon::socks
