#include "platform/linux/init/broker.h"

#include "platform/linux/init/caller.h"
#include "platform/linux/init/connect_call.h"
#include "platform/linux/init/failure.h"
#include "platform/linux/init/shared_ports.h"

#include <atomic>
#include <cerrno>
#include <linux/seccomp.h>
#include <poll.h>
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
    Broker(UniqueFd notifications, const LaunchFile &launch)
        : m_notifications(std::move(notifications)), m_launch(launch)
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
            if (::ioctl(m_notifications.get(), SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) {
                if (errno == EINTR || (errno == ENOENT && hasCallers()))
                    continue;
                return;
            }
            if (--m_idle == 0 && m_workers < maxWorkers)
                addWorker();
            const std::optional<int> error = call.data.nr == SYS_listen ? answerListen(call) : answer(call);
            seccomp_notif_resp reply{call.id, 0, -error.value_or(0),
                                     error ? 0U : __u32(SECCOMP_USER_NOTIF_FLAG_CONTINUE)};
            ++m_idle;
            ::ioctl(m_notifications.get(), SECCOMP_IOCTL_NOTIF_SEND, &reply);
        }
    }

    // ENOENT is a caller that was killed, or else, at once and for good, that the last one has ended.
    [[nodiscard]] bool hasCallers() const
    {
        pollfd hangUp{m_notifications.get(), 0, 0};
        return ::poll(&hangUp, 1, 0) <= 0 || (hangUp.revents & POLLHUP) == 0;
    }

    // Nothing lets the call go on, which is safe since no `listen` is forbidden. A Unix socket keeps its owner that
    // way.
    std::optional<int> answerListen(seccomp_notif &call) const
    {
        const UniqueFd socket = Caller(static_cast<pid_t>(call.pid)).descriptor(static_cast<int>(call.data.args[0]));
        if (!isUnusedTcpSocket(socket.get()) ||
            ::ioctl(m_notifications.get(), SECCOMP_IOCTL_NOTIF_ID_VALID, &call.id) != 0)
            return std::nullopt;
        return listenAndPublish(socket.get(), static_cast<int>(call.data.args[1]));
    }

    // Returns the errno for the caller, or 0.
    int answer(seccomp_notif &call) const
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
    const LaunchFile &m_launch;
    std::atomic<int> m_workers = 0;
    std::atomic<int> m_idle = 0;
};

} // namespace

void startBroker(UniqueFd notifications, const LaunchFile &launch)
{
    static Broker broker(std::move(notifications), launch);
    require(broker.addWorker(), "start of the broker");
}

} // namespace cordon::init
