#pragma once

// What the supervisor and cordon-init say to each other. Free of Qt.

#include "core/base/unique_fd.h"

#include <array>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <sys/socket.h>

namespace cordon::control {

/// cordon-init refuses to start under a supervisor of another build.
inline constexpr std::string_view protocol = "4";

/// The launch file is a series of NUL-ended records. Each begins with one of these tags.
enum class Tag : char {
    Argument = 'a',
    Variable = 'v',
    Folder = 'f',
    Stream = 's',        ///< Three times: an inherited descriptor's number, or -1 for the command's own terminal.
    UserTerminal = 't',  ///< The descriptor that lends its modes and size.
    RawTerminal = 'r',   ///< See Launch::terminalIsRaw.
    AnyUnixSocket = 'U', ///< allowAllUnixSockets.
    ListedSockets = 'L', ///< allowUnixSockets has entries.
    SharedPorts = 'P',   ///< Some port may be shared with the host.
    ProxyPort = 'p',
    InSession = 'S', ///< The network and the process space are a session's, whose holder is process 1.
    ProcessCeiling = 'c',
    Gated = 'G',       ///< Every change goes through the supervisor's write gate.
    UngatedPath = 'u', ///< With Gated: a file or folder that the command may still write by itself.
};

enum class Type : std::int32_t {
    // From cordon-init. The first three carry a descriptor, with which the supervisor mounts in the sandbox.
    MountNamespace,
    MountTable,
    RootFolder,
    UserNamespace, ///< Carries it. A session's holder knows the run's processes by it.
    Listener,      ///< Carries the descriptor on which the command's trapped calls arrive.
    SocketCalls,   ///< Follows Listener. Carries a socket on which the supervisor passes back the calls on sockets.
    Terminal,      ///< Carries the master side.
    Suspended,
    SocketRefused,     ///< The text is the path.
    SetupFailed,       ///< The text is the step, and the number its errno.
    NotExecuted,       ///< The number is the errno.
    CommandEnded,      ///< Other processes are left. The number is the wait status.
    Ended,             ///< No process is left. The number is the command's wait status.
    OverCeiling,       ///< The sandbox is being ended, because it had more processes than the number.
    ProxyConnection,   ///< In a session, in the place of ProxyListener: carries one connection.
    RunListConnection, ///< Carries it.
    ProxyListener,     ///< Carries it.
    ProxyBypassed,     ///< The text is the address or the name, and the number the port, or 0 for a lookup.
    // Questions from cordon-init. Each carries a channel of its own, on which the supervisor answers Granted or closes.
    Start,       ///< Granted once every mount is in place.
    ReachPort,   ///< The text is a loopback address, and the number the port. A Connection follows Granted.
    PublishPort, ///< The number is the port. Each Connection from the supervisor then gets one back.
    OpenSocket,  ///< The text is the path. Granted carries the host's file.
    // On a question's channel.
    Granted,
    Connection, ///< From cordon-init it carries a socket of the sandbox. The host's sockets are never passed in.
    // From the supervisor. Closing the socket ends the sandbox.
    Signal,
    Kill,
};

/// The number in a Granted for PublishPort that only lets `listen` return. The port is shared after a person's yes.
inline constexpr int onlyOffered = 1;

/// What a supervisor and a holder say. Every version of Cordon must understand Join and Busy.
enum class HolderType : std::int32_t {
    Join,    ///< The text is the identity that the holder should have. An unused holder with another one exits.
    Busy,    ///< It is in use under another identity.
    Options, ///< Carries a file with the overlay options.
    Joined,  ///< Follows Options. Carries the holder's pidfd.
    // To a session's holder. Closing the socket ends the run.
    Run,    ///< Carries the run's user namespace. The number is the session's ceiling on processes.
    Signal, ///< For every process of the run.
    End,
    // From a session's holder.
    OverCeiling, ///< The run is being ended, as the largest of a session with more processes than the number.
    Ended,       ///< No process of the run is left.
};

template <typename Kind>
struct PacketOf {
    Kind type{};
    std::int32_t number = 0;
    std::string text;
    UniqueFd descriptor;
};

template <typename Kind>
struct HeaderOf {
    Kind type;
    std::int32_t number;
};

using Packet = PacketOf<Type>;
using Header = HeaderOf<Type>;
using HolderPacket = PacketOf<HolderType>;

inline constexpr std::size_t maxTextBytes = 4096;

/// One packet on a SOCK_SEQPACKET socket, so threads may share it.
template <typename Kind>
bool send(int socket, Kind type, std::int32_t number = 0, std::string_view text = {}, int descriptor = -1)
{
    HeaderOf<Kind> header{type, number};
    text = text.substr(0, maxTextBytes);
    std::array<iovec, 2> parts{{{&header, sizeof header}, {const_cast<char *>(text.data()), text.size()}}};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> rights{};
    msghdr message{};
    message.msg_iov = parts.data();
    message.msg_iovlen = parts.size();
    if (descriptor >= 0) {
        message.msg_control = rights.data();
        message.msg_controllen = rights.size();
        cmsghdr *entry = CMSG_FIRSTHDR(&message);
        entry->cmsg_level = SOL_SOCKET;
        entry->cmsg_type = SCM_RIGHTS;
        entry->cmsg_len = CMSG_LEN(sizeof(int));
        std::memcpy(CMSG_DATA(entry), &descriptor, sizeof(int));
    }
    ssize_t sent = 0;
    do {
        sent = ::sendmsg(socket, &message, MSG_NOSIGNAL);
    } while (sent < 0 && errno == EINTR);
    return sent >= 0;
}

/// Never waits. Without a packet, errno is EAGAIN if more may come.
template <typename Kind = Type>
std::optional<PacketOf<Kind>> receive(int socket)
{
    HeaderOf<Kind> header{};
    std::array<char, maxTextBytes> text;
    std::array<iovec, 2> parts{{{&header, sizeof header}, {text.data(), text.size()}}};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> rights{};
    msghdr message{};
    message.msg_iov = parts.data();
    message.msg_iovlen = parts.size();
    message.msg_control = rights.data();
    message.msg_controllen = CMSG_LEN(sizeof(int));
    ssize_t size = ::recvmsg(socket, &message, MSG_DONTWAIT | MSG_CMSG_CLOEXEC);
    // A peer that closed with packets unread is reported once, ahead of the packets that it had sent.
    if (size < 0 && errno == ECONNRESET)
        size = ::recvmsg(socket, &message, MSG_DONTWAIT | MSG_CMSG_CLOEXEC);
    if (size < 0)
        return std::nullopt;

    PacketOf<Kind> packet{header.type, header.number, {}, {}};
    if (const cmsghdr *entry = CMSG_FIRSTHDR(&message); entry && entry->cmsg_type == SCM_RIGHTS) {
        int descriptor = -1;
        std::memcpy(&descriptor, CMSG_DATA(entry), sizeof(int));
        packet.descriptor.reset(descriptor);
    }
    if (size < static_cast<ssize_t>(sizeof header)) {
        errno = EPIPE;
        return std::nullopt;
    }
    packet.text.assign(text.data(), size - sizeof header);
    return packet;
}

} // namespace cordon::control
