#include "platform/linux/init/endpoint.h"

#include <arpa/inet.h>
#include <array>
#include <cerrno>
#include <cstring>
#include <netinet/tcp.h>

namespace cordon::init {

Endpoint::Endpoint(int family, const void *bytes, int port)
{
    if (family == AF_INET) {
        m_v4 = {AF_INET, htons(port)};
        std::memcpy(&m_v4.sin_addr, bytes, sizeof m_v4.sin_addr);
    } else {
        m_v6 = {AF_INET6, htons(port)};
        std::memcpy(&m_v6.sin6_addr, bytes, sizeof m_v6.sin6_addr);
    }
}

std::optional<Endpoint> Endpoint::from(const sockaddr_storage &address, socklen_t size)
{
    Endpoint endpoint;
    std::memcpy(&endpoint.m_v6, &address, sizeof endpoint.m_v6);
    if ((address.ss_family != AF_INET && address.ss_family != AF_INET6) || size < endpoint.size())
        return std::nullopt;
    return endpoint;
}

Endpoint Endpoint::loopback(int family, int port)
{
    const in_addr_t v4 = htonl(INADDR_LOOPBACK);
    return {family, family == AF_INET ? static_cast<const void *>(&v4) : &in6addr_loopback, port};
}

std::optional<Endpoint> Endpoint::localOf(int socket)
{
    sockaddr_storage address{};
    socklen_t size = sizeof address;
    return ::getsockname(socket, reinterpret_cast<sockaddr *>(&address), &size) == 0 ? from(address, size)
                                                                                     : std::nullopt;
}

Endpoint Endpoint::withPort(int port) const
{
    return {family(), family() == AF_INET ? static_cast<const void *>(&m_v4.sin_addr) : &m_v6.sin6_addr, port};
}

std::string Endpoint::host() const
{
    std::array<char, INET6_ADDRSTRLEN> text{};
    if (family() == AF_INET)
        ::inet_ntop(AF_INET, &m_v4.sin_addr, text.data(), text.size());
    else if (IN6_IS_ADDR_V4MAPPED(&m_v6.sin6_addr))
        ::inet_ntop(AF_INET, &m_v6.sin6_addr.s6_addr[12], text.data(), text.size());
    else
        ::inet_ntop(AF_INET6, &m_v6.sin6_addr, text.data(), text.size());
    return text.data();
}

std::string Endpoint::reachedHost() const
{
    const std::string text = host();
    return text == "0.0.0.0" ? "127.0.0.1" : text == "::" ? "::1" : text;
}

bool Endpoint::isLocal() const
{
    const std::string text = reachedHost();
    return text == "::1" || text.starts_with("127.");
}

bool Endpoint::accepts(const Endpoint &target) const
{
    const std::string own = host();
    const std::string wanted = target.reachedHost();
    return own == wanted || own == "::" || (own == "0.0.0.0" && wanted != "::1");
}

int Endpoint::connect(int socket) const
{
    return ::connect(socket, &m_any, size()) == 0 ? 0 : errno;
}

UniqueFd Endpoint::serve(int type) const
{
    UniqueFd socket(::socket(family(), type | SOCK_CLOEXEC, 0));
    if (::bind(socket.get(), &m_any, size()) != 0 || (type == SOCK_STREAM && ::listen(socket.get(), SOMAXCONN) != 0))
        return {};
    return socket;
}

bool isUnusedTcpSocket(int socket)
{
    tcp_info info{};
    socklen_t size = sizeof info;
    return ::getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &size) == 0 && info.tcpi_state == TCP_CLOSE;
}

} // namespace cordon::init
