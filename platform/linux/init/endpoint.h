#pragma once

#include "core/base/unique_fd.h"

#include <netinet/in.h>
#include <optional>
#include <string>

namespace cordon::init {

/// An IPv4 or IPv6 address with a port.
class Endpoint {
public:
    /// `bytes` are 4 or 16, in network order.
    Endpoint(int family, const void *bytes, int port);
    static std::optional<Endpoint> from(const sockaddr_storage &address, socklen_t size);
    static Endpoint loopback(int family, int port);
    static std::optional<Endpoint> localOf(int socket);

    [[nodiscard]] int family() const { return m_any.sa_family; }
    [[nodiscard]] int port() const { return ntohs(family() == AF_INET ? m_v4.sin_port : m_v6.sin6_port); }
    [[nodiscard]] Endpoint withPort(int port) const;
    /// An IPv4 address that is mapped into IPv6 reads as the IPv4 address.
    [[nodiscard]] std::string host() const;
    /// Where a connection to it arrives: the loopback address in place of "any".
    [[nodiscard]] std::string reachedHost() const;
    [[nodiscard]] bool isLocal() const;
    /// Whether a listener here would take a connection to `target`, whose port is the same.
    [[nodiscard]] bool accepts(const Endpoint &target) const;

    /// Returns the errno, or 0.
    [[nodiscard]] int connect(int socket) const;
    /// A new socket that is bound here, and listens if `type` is SOCK_STREAM.
    [[nodiscard]] UniqueFd serve(int type) const;

private:
    Endpoint() = default;
    [[nodiscard]] socklen_t size() const { return family() == AF_INET ? sizeof m_v4 : sizeof m_v6; }

    union {
        sockaddr_in6 m_v6{};
        sockaddr_in m_v4;
        sockaddr m_any;
    };
};

/// Neither connected, nor connecting, nor listening.
[[nodiscard]] bool isUnusedTcpSocket(int socket);

} // namespace cordon::init
