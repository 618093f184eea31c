#include "platform/linux/init/socket_table.h"

#include "core/base/unique_fd.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <fcntl.h>
#include <fstream>
#include <linux/inet_diag.h>
#include <linux/netlink.h>
#include <linux/rtnetlink.h>
#include <linux/sock_diag.h>
#include <linux/unix_diag.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <vector>

namespace cordon::init {
namespace {

template <typename T>
T readAs(std::span<const std::byte> bytes)
{
    T value{};
    std::memcpy(&value, bytes.data(), std::min(sizeof value, bytes.size()));
    return value;
}

// sock_diag names a file by its file system's device. On Btrfs and overlays, stat gives another: the subvolume's or
// the layer's. The mount table has the first.
dev_t fileSystemOf(int file)
{
    struct statx status {};
    if (::statx(file, "", AT_EMPTY_PATH, STATX_MNT_ID, &status) != 0)
        return 0;
    const std::string prefix = std::to_string(status.stx_mnt_id) + ' ';
    std::ifstream table("/proc/self/mountinfo");
    for (std::string line; std::getline(table, line);) {
        if (line.starts_with(prefix)) {
            const std::string device = line.substr(line.find(' ', prefix.size()) + 1);
            return makedev(std::stoi(device), std::stoi(device.substr(device.find(':') + 1)));
        }
    }
    return 0;
}

bool isSameFile(const unix_diag_vfs &socket, int file, const struct stat &status)
{
    const dev_t device = makedev(socket.udiag_vfs_dev >> 20, socket.udiag_vfs_dev & 0xfffff);
    return socket.udiag_vfs_ino == static_cast<__u32>(status.st_ino) &&
           (device == status.st_dev || device == fileSystemOf(file));
}

} // namespace

bool anySocketMatches(std::span<const std::byte> request,
                      const std::function<bool(std::span<const std::byte>)> &matches)
{
    const nlmsghdr header{static_cast<__u32>(NLMSG_LENGTH(request.size())), SOCK_DIAG_BY_FAMILY,
                          NLM_F_REQUEST | NLM_F_DUMP, 0, 0};
    std::vector<std::byte> question(header.nlmsg_len);
    std::memcpy(question.data(), &header, sizeof header);
    std::memcpy(question.data() + NLMSG_HDRLEN, request.data(), request.size());
    const UniqueFd netlink(::socket(AF_NETLINK, SOCK_RAW | SOCK_CLOEXEC, NETLINK_SOCK_DIAG));
    if (::send(netlink.get(), question.data(), question.size(), 0) < 0)
        return false;

    std::array<std::byte, 32768> buffer;
    for (;;) {
        sockaddr_nl sender{};
        socklen_t senderSize = sizeof sender;
        const ssize_t size = ::recvfrom(netlink.get(), buffer.data(), buffer.size(), 0,
                                        reinterpret_cast<sockaddr *>(&sender), &senderSize);
        if (size <= 0 || sender.nl_pid != 0)
            return false;
        for (std::span<const std::byte> rest(buffer.data(), size); !rest.empty();) {
            const auto answer = readAs<nlmsghdr>(rest);
            if (answer.nlmsg_type != SOCK_DIAG_BY_FAMILY || answer.nlmsg_len < NLMSG_HDRLEN ||
                answer.nlmsg_len > rest.size())
                return false;
            if (matches(rest.subspan(NLMSG_HDRLEN, answer.nlmsg_len - NLMSG_HDRLEN)))
                return true;
            rest = rest.subspan(std::min<std::size_t>(NLMSG_ALIGN(answer.nlmsg_len), rest.size()));
        }
    }
}

std::optional<std::string> listenerNameOf(int file)
{
    struct stat status {};
    if (::fstat(file, &status) != 0)
        return std::nullopt;
    unix_diag_req request{};
    request.sdiag_family = AF_UNIX;
    request.udiag_states = 1U << TCP_LISTEN;
    request.udiag_show = UDIAG_SHOW_NAME | UDIAG_SHOW_VFS;
    std::string name;
    const bool found = anySocketMatches(std::as_bytes(std::span(&request, 1)), [&](std::span<const std::byte> answer) {
        for (std::size_t at = sizeof(unix_diag_msg); at + sizeof(rtattr) <= answer.size();) {
            const auto attribute = readAs<rtattr>(answer.subspan(at));
            const std::size_t size = std::clamp<std::size_t>(attribute.rta_len, sizeof(rtattr), answer.size() - at);
            const auto value = answer.subspan(at + sizeof(rtattr), size - sizeof(rtattr));
            if (attribute.rta_type == UNIX_DIAG_NAME) // It comes first.
                name.assign(reinterpret_cast<const char *>(value.data()), value.size());
            if (attribute.rta_type == UNIX_DIAG_VFS)
                return isSameFile(readAs<unix_diag_vfs>(value), file, status);
            at += RTA_ALIGN(size);
        }
        return false;
    });
    return found ? std::optional(name.substr(0, name.find('\0'))) : std::nullopt;
}

std::vector<Endpoint> tcpListenersOn(int port)
{
    std::vector<Endpoint> listeners;
    for (const __u8 family : {AF_INET, AF_INET6}) {
        inet_diag_req_v2 request{};
        request.sdiag_family = family;
        request.sdiag_protocol = IPPROTO_TCP;
        request.idiag_states = 1U << TCP_LISTEN;
        request.id.idiag_sport = htons(port);
        std::ignore = anySocketMatches(std::as_bytes(std::span(&request, 1)), [&](std::span<const std::byte> answer) {
            listeners.emplace_back(family, readAs<inet_diag_msg>(answer).id.idiag_src, port);
            return false;
        });
    }
    return listeners;
}

} // namespace cordon::init
