#include "core/process/signal_catcher.h"

#include <atomic>
#include <cerrno>
#include <chrono>

namespace cordon {
namespace {

std::atomic<int> signalPipe = -1;

// A signal for the whole process group comes twice to a supervisor whose parent stands in for it: from its sender, and
// from that parent. Handlers do not interrupt each other, but two threads may each run one.
bool isSecondCopy(int number, bool isFromParent)
{
    constexpr std::chrono::milliseconds together{500};
    static std::array<std::array<std::atomic<qint64>, 2>, NSIG> unpairedUntil{};
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    if (unpairedUntil[number][!isFromParent].exchange(0) > now.count())
        return true;
    unpairedUntil[number][isFromParent] = (now + together).count();
    return false;
}

void noteSignal(int number, siginfo_t *info, void *)
{
    const int savedError = errno;
    const char byte = static_cast<char>(number);
    if (!isSecondCopy(number, info->si_pid == ::getppid()) || number == SIGWINCH)
        std::ignore = ::write(signalPipe, &byte, 1);
    errno = savedError;
}

} // namespace

SignalCatcher::SignalCatcher(std::function<void(int)> receive) : m_ready(m_pipe.readEnd.get(), QSocketNotifier::Read)
{
    ::fcntl(m_pipe.writeEnd.get(), F_SETFL, O_NONBLOCK);
    signalPipe = m_pipe.writeEnd.get();
    QObject::connect(&m_ready, &QSocketNotifier::activated, [this, receive = std::move(receive)] {
        if (char number = 0; ::read(m_pipe.readEnd.get(), &number, 1) == 1)
            receive(number);
    });

    struct sigaction action {};
    action.sa_sigaction = noteSignal;
    action.sa_flags = SA_RESTART | SA_SIGINFO;
    for (const int number : signalsForCommand) {
        ::sigaction(number, nullptr, &m_previous[number]);
        if (m_previous[number].sa_handler != SIG_IGN)
            ::sigaction(number, &action, nullptr);
    }
}

SignalCatcher::~SignalCatcher()
{
    for (const auto &[number, action] : m_previous)
        ::sigaction(number, &action, nullptr);
}

void SignalCatcher::suspendSelf()
{
    struct sigaction caught {};
    struct sigaction standard {};
    standard.sa_handler = SIG_DFL;
    ::sigaction(SIGTSTP, &standard, &caught);
    ::raise(SIGTSTP);
    ::sigaction(SIGTSTP, &caught, nullptr);
}

} // namespace cordon
