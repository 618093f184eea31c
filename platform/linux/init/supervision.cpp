#include "platform/linux/init/supervision.h"

#include "platform/linux/control.h"
#include "platform/linux/init/ceiling.h"
#include "platform/linux/init/failure.h"
#include "platform/linux/init/process_table.h"

#include <csignal>
#include <poll.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

namespace cordon::init {
namespace {

// A process substitution or a pipeline's last stage may end a moment after the command. It is not left behind.
constexpr std::chrono::milliseconds stragglersTime{200};

class Supervision {
public:
    Supervision(pid_t command, const LaunchFile &launch) : m_command(command), m_launch(launch) {}

    [[noreturn]] void run(int childSignals)
    {
        std::array<pollfd, 2> sources{{{controlSocket, POLLIN, 0}, {childSignals, POLLIN, 0}}};
        for (;;) {
            ::poll(sources.data(), sources.size(), patience());
            if (sources[0].revents != 0)
                obeySupervisor();
            if (signalfd_siginfo info{}; ::read(childSignals, &info, sizeof info) > 0)
                reapChildren();
            if (m_reportAt && Time::now() >= *m_reportAt) {
                m_reportAt.reset();
                control::send(controlSocket, control::Type::CommandEnded, *m_status);
            }
            if (!m_launch.isInSession && Time::now() >= m_nextCount)
                countProcesses();
        }
    }

private:
    using Time = std::chrono::steady_clock;

    [[nodiscard]] int patience() const
    {
        if (!m_reportAt)
            return m_launch.isInSession ? -1 : static_cast<int>(countingInterval.count());
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(*m_reportAt - Time::now());
        return std::max(static_cast<int>(left.count()), 0);
    }

    // In a session, the others are the holder's to end. Otherwise the kernel would end them too, but only after it has
    // released this process's locks.
    [[noreturn]] void endSandbox() const
    {
        if (!m_launch.isInSession) {
            ::kill(-1, SIGKILL);
            while (::waitpid(-1, nullptr, __WALL) > 0) {
            }
            control::send(controlSocket, control::Type::Ended, m_status.value_or(SIGKILL));
        }
        ::_exit(0);
    }

    // Orphans become this process's children, so the run has ended when it has none.
    void reapChildren()
    {
        int status = 0;
        pid_t child = 0;
        while ((child = ::waitpid(-1, &status, WNOHANG | WUNTRACED | __WALL)) > 0) {
            if (child != m_command || m_status)
                continue;
            if (WIFSTOPPED(status)) {
                control::send(controlSocket, control::Type::Suspended);
            } else {
                m_status = status;
                m_reportAt = Time::now() + stragglersTime;
            }
        }
        if (child < 0) {
            control::send(controlSocket, control::Type::Ended, m_status.value_or(SIGKILL));
            ::_exit(0);
        }
    }

    void forwardSignal(int number) const
    {
        // The command may have left its group, as an interactive shell does.
        if (!m_status && (::kill(-m_command, number) != 0 || ::getpgid(m_command) != m_command))
            ::kill(m_command, number);
    }

    void obeySupervisor() const
    {
        while (const std::optional<control::Packet> packet = control::receive(controlSocket)) {
            if (packet->type == control::Type::Signal)
                forwardSignal(packet->number);
            else if (packet->type == control::Type::Kill)
                endSandbox();
        }
        // The supervisor is gone. Unlike a parent-death signal, this also covers a kill during start-up.
        if (errno != EAGAIN)
            endSandbox();
    }

    void countProcesses()
    {
        m_nextCount = Time::now() + countingInterval;
        if (const long newest = newestProcessId("/proc"); std::exchange(m_newest, newest) == newest)
            return;
        int total = 0;
        std::ignore = forEachProcess("/proc", [&](const ListedProcess &process) { total += process.threads(); });
        if (total > m_launch.processCeiling) {
            control::send(controlSocket, control::Type::OverCeiling, m_launch.processCeiling);
            endSandbox();
        }
    }

    pid_t m_command;
    const LaunchFile &m_launch;
    std::optional<int> m_status;
    std::optional<Time::time_point> m_reportAt;
    Time::time_point m_nextCount = Time::now() + countingInterval;
    long m_newest = 0;
};

} // namespace

void supervise(pid_t command, int childSignals, const LaunchFile &launch)
{
    Supervision(command, launch).run(childSignals);
}

} // namespace cordon::init
