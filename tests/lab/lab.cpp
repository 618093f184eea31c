#include "tests/lab/lab.h"

#include "core/base/files.h"
#include "core/network/http_reader.h"
#include "core/network/sockets.h"

#include <QCoreApplication>
#include <QTemporaryFile>
#include <arpa/inet.h>
#include <fcntl.h>
#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mount.h>

namespace cordon::test {
namespace {

void require(bool succeeded, const char *step)
{
    if (!succeeded)
        qFatal("Cannot set up the tests' own network: %s: %s", step, qPrintable(qt_error_string(errno)));
}

void writeControlFile(const char *path, const QByteArray &content)
{
    const UniqueFd file(::open(path, O_WRONLY | O_CLOEXEC));
    require(file && writeAll(file.get(), content), path);
}

void coverFile(const char *path, const QByteArray &content)
{
    // Kept until the end, since bubblewrap cannot bind a mount whose source is deleted.
    static std::list<QTemporaryFile> files;
    QTemporaryFile &file = files.emplace_back();
    require(file.open() && writeAll(file.handle(), content), path);
    require(::mount(QFile::encodeName(file.fileName()), path, nullptr, MS_BIND, nullptr) == 0, path);
}

void addLoopbackAddress(const char *label, const char *address)
{
    const UniqueFd control(::socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0));
    ifreq request{};
    qstrncpy(request.ifr_name, label, IFNAMSIZ);
    const sockaddr_in value{AF_INET, 0, {::inet_addr(address)}};
    std::memcpy(&request.ifr_addr, &value, sizeof value);
    require(::ioctl(control.get(), SIOCSIFADDR, &request) == 0, address);
    request.ifr_flags = IFF_UP;
    require(::ioctl(control.get(), SIOCSIFFLAGS, &request) == 0, label);
}

/// It has to run before the first thread exists.
void enterOwnNetwork()
{
    if (::unshare(CLONE_NEWNET | CLONE_NEWNS) != 0) {
        const QByteArray user = QByteArray::number(::getuid());
        const QByteArray group = QByteArray::number(::getgid());
        require(::unshare(CLONE_NEWUSER | CLONE_NEWNET | CLONE_NEWNS) == 0, "unshare");
        writeControlFile("/proc/self/setgroups", "deny");
        writeControlFile("/proc/self/uid_map", user + ' ' + user + " 1");
        writeControlFile("/proc/self/gid_map", group + ' ' + group + " 1");
    }
    require(::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0, "private mounts");
    addLoopbackAddress("lo", "127.0.0.1");
    addLoopbackAddress("lo:1", "203.0.113.10");
    addLoopbackAddress("lo:2", "10.9.8.7");
    writeControlFile("/proc/sys/net/ipv4/ip_unprivileged_port_start", "0"); // For a server on port 443.
    coverFile("/etc/hosts", "127.0.0.1 localhost\n::1 localhost\n"
                            "203.0.113.10 allowed.test other.test api.allowed.test xn--bcher-kva.test\n"
                            "10.9.8.7 intranet.allowed.test mixed.allowed.test\n203.0.113.11 mixed.allowed.test\n");
    coverFile("/etc/nsswitch.conf", "passwd: files\ngroup: files\nhosts: files dns\n");
}

Q_COREAPP_STARTUP_FUNCTION(enterOwnNetwork)

const Workers &clientWorkers()
{
    static const Workers workers;
    return workers;
}

QByteArray readMessage(Stream &stream, HttpReader::Kind kind)
{
    HttpReader reader(kind);
    QByteArray bytes;
    while (reader.state() < HttpReader::State::Complete && stream.receive(patience()))
        bytes.append(reader.advance(stream));
    return bytes;
}

} // namespace

Server::Server(const std::function<void(Stream &)> &serve, const QString &address, int port)
{
    UniqueFd listener = listenOn(QHostAddress(address), port);
    require(bool(listener), "listen");
    m_port = localPortOf(listener.get());
    const auto handle = [this, serve](UniqueFd socket) {
        ++m_connections;
        Stream client(std::move(socket), m_workers);
        serve(client);
    };
    m_workers.start(listener, [this, handle](UniqueFd own) { m_workers.acceptAll(own.get(), handle, [](int) {}); });
}

void serveMirror(Stream &client)
{
    for (QByteArray request; !(request = readMessage(client, HttpReader::Kind::Request)).isEmpty();) {
        const QByteArray body = "served " + request;
        client.send("HTTP/1.1 200 OK\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" +
                        (request.startsWith("HEAD") ? QByteArray() : body),
                    patience());
    }
}

void serveAfterEnd(Stream &client)
{
    client.send("got " + readToEnd(client), patience());
}

QDeadlineTimer patience()
{
    return {std::chrono::seconds(60)};
}

Stream connectTo(int port, const QString &address)
{
    return {connectToAny({{address, port}}, clientWorkers(), patience()), clientWorkers()};
}

QByteArray readToEnd(Stream &stream)
{
    QByteArray bytes;
    while (stream.receive(patience()))
        bytes.append(stream.consume(stream.unread().size()));
    return bytes;
}

QByteArray readResponse(Stream &stream)
{
    return readMessage(stream, HttpReader::Kind::Response);
}

} // namespace cordon::test
