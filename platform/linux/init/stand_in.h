#pragma once

#include <span>
#include <string>

namespace cordon::init {

/// `cordon-init stand-in PROXY_PORT WORD...` takes the place of ssh or of a signer. It sends the words to the
/// supervisor, joins its standard streams to the program that runs there, and returns that program's status.
[[nodiscard]] int actAsStandIn(int proxyPort, std::span<const std::string> words);

} // namespace cordon::init
