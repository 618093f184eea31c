#pragma once

#include "core/base/unique_fd.h"

#include <chrono>

namespace cordon {

class Dialer;
class Lender;
class StandInService;
class Workers;

struct ProxyLimits {
    /// From a request's first byte to the end of its head, or of the SOCKS handshake.
    std::chrono::milliseconds headTime = std::chrono::seconds(10);
    /// Before a connection's first request, and between requests. A request or tunnel in progress has no limit.
    std::chrono::milliseconds idleTime = std::chrono::seconds(60);
};

/// Speaks HTTP, CONNECT and SOCKS5 on one listener until `workers` stop. The other objects must outlast that.
void serveProxy(UniqueFd listener, Workers &workers, const Dialer &dialer, ProxyLimits limits = {},
                StandInService *standIns = nullptr, Lender *lender = nullptr);
/// The same for one connection that has been accepted already.
void serveProxyClient(UniqueFd client, Workers &workers, const Dialer &dialer, StandInService *standIns,
                      Lender *lender);

} // namespace cordon
