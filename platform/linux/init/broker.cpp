#include "platform/linux/init/broker.h"

#include "platform/linux/control.h"
#include "platform/linux/init/caller.h"
#include "platform/linux/init/connect_call.h"
#include "platform/linux/init/failure.h"
#include "platform/linux/init/shared_ports.h"

#include <atomic>
#include <cerrno>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <system_error>
#include <thread>

namespace cordon::init {
namespace {

// A connection to a full backlog blocks its worker. Past this many, further calls wait their turn.
constexpr int maxWorkers = 64;

class Broker {
public:
    Broker(UniqueFd notifications, UniqueFd calls, const LaunchFile &launch)
        : m_notifications(std::move(notifications)), m_calls(std::move(calls)), m_launch(launch)
    {
    }

    bool addWorker()
    {
        ++m_workers;
        ++m_idle;
        try {
            std::thread([this] { work(); }).detach();
            return true;
        } catch (const std::system_error &) {
            --m_idle;
            --m_workers;
            return false;
        }
    }

private:
    void work()
    {
        for (;;) {
            seccomp_notif call{};
            if (::recv(m_calls.get(), &call, sizeof call, 0) != sizeof call)
                return;
            if (--m_idle == 0 && m_workers < maxWorkers)
                addWorker();
            const std::optional<int> error = call.data.nr == SYS_listen       ? answerListen(call)
                                             : call.data.nr == SYS_socketpair ? answerPair(call)
                                                                              : answerConnect(call);
            seccomp_notif_resp reply{call.id, 0, -error.value_or(0),
                                     error ? 0U : __u32(SECCOMP_USER_NOTIF_FLAG_CONTINUE)};
            ++m_idle;
            ::ioctl(m_notifications.get(), SECCOMP_IOCTL_NOTIF_SEND, &reply);
        }
    }

    // A datagram socket could send to any socket of the host. This pair keeps the messages' boundaries too, and reaches
    // only its other end.
    int answerPair(seccomp_notif &call) const
    {
        const int flags = static_cast<int>(call.data.args[1]) & (SOCK_CLOEXEC | SOCK_NONBLOCK);
        std::array<int, 2> ends{};
        if (::socketpair(static_cast<int>(call.data.args[0]), SOCK_SEQPACKET | SOCK_CLOEXEC | flags,
                         static_cast<int>(call.data.args[2]), ends.data()) != 0)
            return errno;
        const std::array<UniqueFd, 2> own{UniqueFd(ends[0]), UniqueFd(ends[1])};
        for (int &end : ends) {
            seccomp_notif_addfd given{call.id, 0, __u32(end), 0, __u32(flags & SOCK_CLOEXEC)};
            if (end = ::ioctl(m_notifications.get(), SECCOMP_IOCTL_NOTIF_ADDFD, &given); end < 0)
                return errno;
        }
        return Caller(static_cast<pid_t>(call.pid)).write(call.data.args[3], ends.data(), sizeof ends) ? 0 : errno;
    }

    // With no result the call goes on, which is safe since no `listen` is forbidden. A Unix socket then keeps its
    // owner.
    std::optional<int> answerListen(seccomp_notif &call) const
    {
        const UniqueFd socket = Caller(static_cast<pid_t>(call.pid)).descriptor(static_cast<int>(call.data.args[0]));
        if (!isUnusedTcpSocket(socket.get()) ||
            ::ioctl(m_notifications.get(), SECCOMP_IOCTL_NOTIF_ID_VALID, &call.id) != 0)
            return std::nullopt;
        return listenAndPublish(socket.get(), static_cast<int>(call.data.args[1]));
    }

    // Returns the errno for the caller, or 0.
    int answerConnect(seccomp_notif &call) const
    {
        const Caller caller(static_cast<pid_t>(call.pid));
        ConnectCall connection{
            caller.descriptor(static_cast<int>(call.data.args[0])), {}, static_cast<socklen_t>(call.data.args[2])};
        if (!connection.socket)
            return errno;
        if (connection.size > sizeof connection.address)
            return EINVAL;
        if (!caller.read(call.data.args[1], &connection.address, connection.size))
            return errno;
        // The thread's number may have passed to another process while it was looked up.
        if (::ioctl(m_notifications.get(), SECCOMP_IOCTL_NOTIF_ID_VALID, &call.id) != 0)
            return EINTR;
        return makeConnection(connection, caller, m_launch);
    }

    UniqueFd m_notifications;
    UniqueFd m_calls;
    const LaunchFile &m_launch;
    std::atomic<int> m_workers = 0;
    std::atomic<int> m_idle = 0;
};

} // namespace

void startBroker(UniqueFd notifications, const LaunchFile &launch)
{
    std::array<int, 2> ends{};
    require(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) == 0, "socketpair");
    const UniqueFd farEnd(ends[1]);
    require(control::send(controlSocket, control::Type::Listener, 0, {}, notifications.get()) &&
                control::send(controlSocket, control::Type::SocketCalls, 0, {}, farEnd.get()),
            "hand-over of the listener");
    static Broker broker(std::move(notifications), UniqueFd(ends[0]), launch);
    require(broker.addWorker(), "start of the broker");
}

} // namespace cordon::init
