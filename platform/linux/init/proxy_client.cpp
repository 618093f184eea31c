#include "platform/linux/init/proxy_client.h"

#include "platform/linux/control.h"
#include "platform/linux/init/endpoint.h"
#include "platform/linux/init/failure.h"

#include <cstdio>
#include <thread>

namespace cordon::init {
namespace {

// Byte by byte, since the server's greeting may follow at once.
std::string readResponseHead(int socket)
{
    std::string head;
    for (char byte = 0; !head.ends_with("\r\n\r\n") && ::read(socket, &byte, 1) == 1;)
        head += byte;
    return head;
}

} // namespace

bool writeWhole(int descriptor, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0)
            return false;
        bytes.remove_prefix(written);
    }
    return true;
}

void copyToEnd(int from, int to)
{
    std::array<char, 65'536> buffer;
    for (ssize_t size = 0; (size = ::read(from, buffer.data(), buffer.size())) > 0;) {
        if (!writeWhole(to, {buffer.data(), size_t(size)}))
            return;
    }
}

void handOverProxyListener(int port)
{
    const UniqueFd listener = Endpoint::loopback(AF_INET, port).serve(SOCK_STREAM);
    require(listener && control::send(controlSocket, control::Type::ProxyListener, 0, {}, listener.get()),
            "the proxy's port");
}

int tunnelStandardStreams(int proxyPort, const std::string &host, int port)
{
    const bool isLocal = host == "localhost" || host == "127.0.0.1" || host == "::1";
    const Endpoint peer = Endpoint::loopback(host == "::1" ? AF_INET6 : AF_INET, isLocal ? port : proxyPort);
    const int socket = ::socket(peer.family(), SOCK_STREAM, 0); // Never closed: a thread may use it to the last.
    if (peer.connect(socket) != 0) {
        std::perror("cordon: connect");
        return 1;
    }
    if (!isLocal) {
        ::dprintf(socket,
                  host.find(':') == std::string::npos ? "CONNECT %s:%d HTTP/1.1\r\n\r\n"
                                                      : "CONNECT [%s]:%d HTTP/1.1\r\n\r\n",
                  host.c_str(), port);
        if (!readResponseHead(socket).starts_with("HTTP/1.1 200 ")) {
            copyToEnd(socket, STDERR_FILENO);
            return 1;
        }
    }
    std::thread([socket] {
        copyToEnd(STDIN_FILENO, socket);
        ::shutdown(socket, SHUT_WR);
    }).detach();
    copyToEnd(socket, STDOUT_FILENO);
    return 0;
}

} // namespace cordon::init
