#include "core/process/signal_catcher.h"

#include <atomic>
#include <cerrno>

namespace cordon {
namespace {

std::atomic<int> signalPipe = -1;

void noteSignal(int number)
{
    const int savedError = errno;
    const char byte = static_cast<char>(number);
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
    action.sa_handler = noteSignal;
    action.sa_flags = SA_RESTART;
    for (const int number :
         {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGWINCH, SIGTSTP, stopRequestSignal}) {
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
