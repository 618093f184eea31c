#pragma once

#include <string>
#include <string_view>

namespace cordon::init {

bool writeWhole(int descriptor, std::string_view bytes);
void copyToEnd(int from, int to);

/// Opens the proxy's port inside the sandbox and gives it to the supervisor, which then accepts there with no relay.
void handOverProxyListener(int port);

/// `cordon-init tunnel PROXY_PORT HOST PORT`, ssh's ProxyCommand. It runs as one of the command's own processes, and
/// returns its exit status.
[[nodiscard]] int tunnelStandardStreams(int proxyPort, const std::string &host, int port);

} // namespace cordon::init
