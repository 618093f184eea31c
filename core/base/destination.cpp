#include "core/base/destination.h"

#include <QUrl>
#include <QtEndian>
#include <algorithm>
#include <arpa/inet.h>

namespace cordon {
namespace {

bool consistsOf(QStringView text, QStringView characters)
{
    return std::ranges::all_of(text, [&](QChar c) { return characters.contains(c); });
}

std::optional<QString> normalIpv6(const QString &text)
{
    Q_IPV6ADDR bytes{};
    if (!consistsOf(text, u"0123456789abcdefABCDEF:.") || ::inet_pton(AF_INET6, text.toLatin1(), &bytes) != 1)
        return std::nullopt;
    const QHostAddress address(bytes);
    const bool isMapped = address.isInSubnet(QHostAddress("::ffff:0:0"), 96);
    return (isMapped ? QHostAddress(address.toIPv4Address()) : address).toString();
}

/// A resolver takes 0x7f.1 and 2130706433 for addresses, so the rules must too.
std::optional<QString> normalIpv4(const QString &text)
{
    in_addr address{};
    if (::inet_aton(text.toLatin1(), &address) == 0)
        return std::nullopt;
    return QHostAddress(qFromBigEndian(address.s_addr)).toString();
}

std::optional<QString> normalHost(const QString &written)
{
    if (written.size() > 1024)
        return std::nullopt;
    if (written.startsWith(u'[') && written.endsWith(u']'))
        return normalIpv6(written.mid(1, written.size() - 2));
    if (written.contains(u':'))
        return normalIpv6(written);
    const bool isAscii = std::ranges::all_of(written, [](QChar c) { return c.unicode() < 0x80; });
    QString name = isAscii ? written.toLower() : QString::fromLatin1(QUrl::toAce(written));
    if (name.endsWith(u'.'))
        name.chop(1);
    const QStringList labels = name.split(u'.');
    const auto isLabel = [](const QString &label) {
        return !label.isEmpty() && label.size() <= 63 && consistsOf(label, u"abcdefghijklmnopqrstuvwxyz0123456789-_");
    };
    if (name.size() > 253 || !std::ranges::all_of(labels, isLabel))
        return std::nullopt;
    const QString &last = labels.last();
    if (consistsOf(last, u"0123456789") || (last.startsWith("0x") && consistsOf(last.mid(2), u"0123456789abcdef")))
        return normalIpv4(name);
    return name;
}

bool isInAnySubnet(const QHostAddress &address, std::initializer_list<const char *> subnets)
{
    return std::ranges::any_of(
        subnets, [&](const char *subnet) { return address.isInSubnet(QHostAddress::parseSubnet(subnet)); });
}

bool isPrivateIpv4(quint32 address)
{
    // 168.63.129.16 looks public, but is Azure's channel to a virtual machine's own host.
    return isInAnySubnet(QHostAddress(address),
                         {"0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "168.63.129.16/32",
                          "169.254.0.0/16", "172.16.0.0/12", "192.0.0.0/24", "192.168.0.0/16", "224.0.0.0/3"});
}

} // namespace

std::optional<Destination> Destination::of(const QString &host, int port)
{
    const std::optional<QString> normal = normalHost(host);
    if (!normal || port < 0 || port > 65'535)
        return std::nullopt;
    return Destination{*normal, port};
}

std::optional<Destination> Destination::parse(const QString &authority, int defaultPort)
{
    const qsizetype colon = authority.lastIndexOf(u':');
    if (colon <= 0 || (authority.count(u':') > 1 && authority[colon - 1] != u']'))
        return of(authority, defaultPort);
    const QString digits = authority.mid(colon + 1);
    const int port = consistsOf(digits, u"0123456789") ? digits.toInt() : 0;
    return port > 0 ? of(authority.left(colon), port) : std::nullopt;
}

QHostAddress Destination::address() const
{
    return QHostAddress(host);
}

QString Destination::text() const
{
    const QString bracketed = host.contains(u':') ? u'[' + host + u']' : host;
    return port == 0 ? bracketed : bracketed + u':' + QString::number(port);
}

bool Destination::isPrivate() const
{
    const QHostAddress literal = address();
    return literal.isNull() ? host == u"localhost" || host.endsWith(".localhost") : isPrivateAddress(literal);
}

bool isPrivateAddress(const QHostAddress &address)
{
    if (address.protocol() == QAbstractSocket::IPv4Protocol)
        return isPrivateIpv4(address.toIPv4Address());
    const Q_IPV6ADDR bytes = address.toIPv6Address();
    if (isInAnySubnet(address, {"::ffff:0:0/96", "64:ff9b::/96"})) // Mapped, and NAT64.
        return isPrivateIpv4(qFromBigEndian<quint32>(&bytes.c[12]));
    if (isInAnySubnet(address, {"2002::/16"})) // 6to4.
        return isPrivateIpv4(qFromBigEndian<quint32>(&bytes.c[2]));
    return !isInAnySubnet(address, {"2000::/3"});
}

} // namespace cordon
