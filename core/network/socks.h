#pragma once

#include "core/base/destination.h"

#include <QDeadlineTimer>

namespace cordon {
class Stream;
}

/// What both ends of SOCKS5 (RFC 1928) share.
namespace cordon::socks {

inline constexpr char version = 5;
inline constexpr char connectCommand = 1;
enum Method : char { NoAuthentication = 0, Password = 2, NoMethod = char(0xff) };
enum Reply : char {
    Succeeded = 0,
    NotAllowed = 2,
    NetworkUnreachable = 3,
    HostUnreachable = 4,
    ConnectionRefused = 5,
    CommandNotSupported = 7,
    BadAddress = 8
};

/// A request or a reply, which differ only in the meaning of `code`.
struct Packet {
    char code = 0;
    std::optional<Destination> destination; ///< Nothing if it is not valid.
};

[[nodiscard]] QByteArray packet(char code, const Destination &destination = {"0.0.0.0"});
[[nodiscard]] std::optional<Packet> readPacket(Stream &stream, QDeadlineTimer deadline);
/// A length byte and that many bytes.
[[nodiscard]] QByteArray counted(const QByteArray &bytes);
[[nodiscard]] std::optional<QByteArray> readCounted(Stream &stream, QDeadlineTimer deadline);

} // namespace cordon::socks
