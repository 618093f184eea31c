#include "platform/linux/init/stand_in.h"

#include "core/credentials/stand_in/wire.h"
#include "platform/linux/init/endpoint.h"
#include "platform/linux/init/proxy_client.h"

#include <csignal>
#include <cstdio>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

namespace cordon::init {

namespace {

bool receiveExactly(int socket, std::string &bytes, size_t count)
{
    bytes.resize(count);
    for (size_t done = 0; done < count;) {
        const ssize_t received = ::recv(socket, bytes.data() + done, count - done, MSG_WAITALL);
        if (received <= 0)
            return false;
        done += received;
    }
    return true;
}

} // namespace

int actAsStandIn(int proxyPort, std::span<const std::string> words)
{
    using stand_in::Frame;
    std::string content;
    for (const std::string &word : words)
        content += word + '\0';
    const Endpoint proxy = Endpoint::loopback(AF_INET, proxyPort);
    const int socket = ::socket(AF_INET, SOCK_STREAM, 0); // Never closed: a thread may use it to the last.
    // A command with a network namespace of its own has no proxy there.
    if (proxy.connect(socket) != 0)
        return stand_in::runInside;
    const int on = 1;
    ::setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    std::signal(SIGPIPE, SIG_IGN);
    writeWhole(socket, stand_in::framed(Frame::Request, content));

    std::string head;
    while (receiveExactly(socket, head, stand_in::headBytes) &&
           receiveExactly(socket, content, stand_in::contentLength(head))) {
        switch (static_cast<Frame>(head[0])) {
        case Frame::WantInput:
            std::thread([socket] {
                copyToEnd(STDIN_FILENO, socket);
                ::shutdown(socket, SHUT_WR);
            }).detach();
            break;
        case Frame::Output:
            if (!writeWhole(STDOUT_FILENO, content))
                return 255;
            break;
        case Frame::Errors:
            writeWhole(STDERR_FILENO, content);
            break;
        case Frame::Exit:
            return static_cast<unsigned char>(content[0]);
        case Frame::Request:
            break;
        }
    }
    std::fputs("cordon: The connection to the supervisor broke.\n", stderr);
    return 255;
}

} // namespace cordon::init
