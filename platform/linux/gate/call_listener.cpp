#include "platform/linux/gate/call_listener.h"

#include <csignal>

#include <linux/capability.h>
#include <poll.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

namespace cordon {
namespace {

// A call that waits for a person or for a pipe's reader keeps its thread. Past this many, further calls wait too.
constexpr size_t maxListenerThreads = 128;

// Before Linux 6.11, a thread that waits for a call does not notice that the last caller has ended.
int wakeSignal()
{
    return SIGRTMIN + 3;
}

// The thread gets a umask and a current folder of its own, and no more rights than the command has, also under root.
bool takeCommandsRights()
{
    sigset_t blocked;
    sigfillset(&blocked);
    sigdelset(&blocked, wakeSignal());
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
    return ::pthread_sigmask(SIG_SETMASK, &blocked, nullptr) == 0 && ::unshare(CLONE_FS) == 0 &&
           ::syscall(SYS_capset, &header, none.data()) == 0;
}

} // namespace

CallListener::CallListener(UniqueFd listener, UniqueFd socketCalls, std::unique_ptr<GateScene> scene)
    : m_listener(std::move(listener)), m_socketCalls(std::move(socketCalls)), m_scene(std::move(scene))
{
    struct sigaction onlyInterrupt {};
    onlyInterrupt.sa_handler = [](int) {};
    ::sigaction(wakeSignal(), &onlyInterrupt, nullptr);
    // SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP, of Linux 6.6, hands the processor straight from the caller to its answerer.
    ::ioctl(m_listener.get(), SECCOMP_IOW(4, __u64), 1);
}

CallListener::~CallListener()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_isStopping = true;
    }
    for (Worker &worker : m_workers) {
        for (; !worker.isDone; ::usleep(50))
            ::pthread_kill(worker.thread.native_handle(), wakeSignal());
        worker.thread.join();
    }
}

bool CallListener::addWorker()
{
    const std::scoped_lock lock(m_mutex);
    if (m_isStopping || m_workers.size() == maxListenerThreads)
        return false;
    Worker &worker = m_workers.emplace_back();
    ++m_idle;
    try {
        worker.thread = std::thread([this, &worker] {
            work();
            worker.isDone = true;
        });
        return true;
    } catch (const std::system_error &) {
        --m_idle;
        m_workers.pop_back();
        return false;
    }
}

void CallListener::work()
{
    const bool isConfined = !m_scene || takeCommandsRights();
    TrappedCall call(m_listener.get());
    while (!m_isStopping) {
        if (!call.receive()) {
            if (errno == EINTR || (errno == ENOENT && hasCallers()))
                continue;
            return;
        }
        // A signal can interrupt a call until it has been received, so one thread always waits for the next.
        if (--m_idle == 0)
            addWorker();
        if (isConfined)
            answer(call);
        else
            call.fail(EPERM);
        ++m_idle;
    }
}

// ENOENT is a caller that was killed, or else, at once and for good, that the last one has ended.
bool CallListener::hasCallers() const
{
    pollfd hangUp{m_listener.get(), 0, 0};
    return ::poll(&hangUp, 1, 0) <= 0 || (hangUp.revents & POLLHUP) == 0;
}

void CallListener::answer(TrappedCall &call)
{
    seccomp_notif passed = call.notification();
    const auto *kind = std::ranges::find(gatedCalls, long(passed.data.nr), &GatedCall::number);
    if (kind != gatedCalls.end() && m_scene)
        return FileCall(*m_scene, call, *kind).answer();
    const std::optional<ThreadStatus> status = call.status();
    passed.pid = status ? status->threadInside : 0;
    if (!status || ::send(m_socketCalls.get(), &passed, sizeof passed, MSG_NOSIGNAL) != sizeof passed)
        call.fail(ENOSYS);
}

} // namespace cordon
