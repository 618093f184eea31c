#pragma once

#include <string>
#include <vector>

namespace cordon::init {

/// What the supervisor asks for. It travels in a file, so that any bytes fit and bubblewrap sees none of them.
struct LaunchFile {
    std::vector<std::string> arguments;
    std::vector<std::string> variables;
    std::string folder;
    std::vector<int> streams;
    int userTerminal = -1;
    bool rawTerminal = false;
    bool anyUnixSocket = false;
    bool listsSockets = false;
    bool sharesPorts = false;
    bool isInSession = false;
    int processCeiling = 0;
    bool isGated = false;
    std::vector<std::string> ungatedPaths;
    int proxyPort = 0; ///< 0 without a proxy.

    /// Reads and closes the descriptor.
    static LaunchFile read(int descriptor);
};

[[nodiscard]] int toNumber(const std::string &text);

} // namespace cordon::init
