#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// How a stand-in for ssh or for a signer talks to its run's supervisor, on the proxy's port. It sends one Request
/// frame, and its standard input only after a WantInput frame. This header is free of Qt, so cordon-init can use it.
namespace cordon::stand_in {

/// The first byte of a frame. Four bytes of length follow, the highest first, and then the content.
enum class Frame : char {
    Request = 1, ///< Words that each end with a NUL. Neither HTTP nor SOCKS starts with this byte.
    WantInput,
    Output,
    Errors,
    Exit, ///< One byte, the status.
};

inline constexpr size_t headBytes = 5;

/// The status that tells the scripts to run the real program inside the sandbox, with no credential.
inline constexpr int runInside = 213;

inline std::string framed(Frame type, std::string_view content)
{
    std::string bytes(1, static_cast<char>(type));
    for (int shift = 24; shift >= 0; shift -= 8)
        bytes += static_cast<char>(content.size() >> shift);
    return bytes.append(content);
}

/// `head` has at least `headBytes`.
inline std::uint32_t contentLength(std::string_view head)
{
    std::uint32_t length = 0;
    for (const char byte : head.substr(1, headBytes - 1))
        length = length << 8 | static_cast<unsigned char>(byte);
    return length;
}

} // namespace cordon::stand_in
