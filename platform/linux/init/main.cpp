// cordon-init is process 1 of the sandbox. It starts the command, answers for it, and ends it with all its children.

#include "platform/linux/control.h"
#include "platform/linux/init/broker.h"
#include "platform/linux/init/command.h"
#include "platform/linux/init/failure.h"
#include "platform/linux/init/hold.h"
#include "platform/linux/init/proxy_client.h"
#include "platform/linux/init/question.h"
#include "platform/linux/init/stand_in.h"

#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

namespace cordon::init {
namespace {

using control::Type;

void handOver(Type type, const char *path, int flags)
{
    const UniqueFd descriptor(::open(path, flags | O_CLOEXEC));
    require(bool(descriptor), path);
    require(control::send(controlSocket, type, 0, {}, descriptor.get()), "hand-over");
}

// The kernel would end the others too, but only after it has released this process's locks.
[[noreturn]] void endSandbox(int waitStatus)
{
    ::kill(-1, SIGKILL);
    while (::waitpid(-1, nullptr, __WALL) > 0) {
    }
    control::send(controlSocket, Type::Ended, waitStatus);
    ::_exit(0);
}

void reapChildren(pid_t command)
{
    int status = 0;
    for (pid_t child = 0; (child = ::waitpid(-1, &status, WNOHANG | WUNTRACED | __WALL)) > 0;) {
        if (child == command && WIFSTOPPED(status))
            control::send(controlSocket, Type::Suspended);
        else if (child == command)
            endSandbox(status);
    }
}

void forwardSignal(const StartedCommand &command, int number)
{
    // The command may have left its group, as an interactive shell does.
    if (::kill(-command.process, number) != 0 || ::getpgid(command.process) != command.process)
        ::kill(command.process, number);
}

void obeySupervisor(const StartedCommand &command)
{
    while (const std::optional<control::Packet> packet = control::receive(controlSocket)) {
        if (packet->type == Type::Signal)
            forwardSignal(command, packet->number);
        else if (packet->type == Type::Kill)
            endSandbox(SIGKILL);
    }
    // The supervisor is gone. Unlike a parent-death signal, this also covers a kill during start-up.
    if (errno != EAGAIN)
        endSandbox(SIGKILL);
}

[[noreturn]] void supervise(const StartedCommand &command, int childSignals)
{
    std::array<pollfd, 2> sources{{{controlSocket, POLLIN, 0}, {childSignals, POLLIN, 0}}};
    for (;;) {
        ::poll(sources.data(), sources.size(), -1);
        if (sources[0].revents != 0)
            obeySupervisor(command);
        signalfd_siginfo info{};
        if (::read(childSignals, &info, sizeof info) > 0)
            reapChildren(command.process);
    }
}

int run(const std::vector<std::string> &arguments)
{
    if (arguments.size() > 2 && arguments[0] == "stand-in")
        return actAsStandIn(toNumber(arguments[1]), std::span(arguments).subspan(2));
    if (arguments.size() == 4 && arguments[0] == "tunnel")
        return tunnelStandardStreams(toNumber(arguments[1]), arguments[2], toNumber(arguments[3]));
    if (arguments.size() == 7 && arguments[0] == "hold")
        return hold({arguments.begin() + 1, arguments.end()});
    if (arguments.size() != 3 || arguments[0] != control::protocol || ::getpid() != 1) {
        std::fputs("cordon-init runs only inside the sandbox of the cordon program that it was built with.\n", stderr);
        return 125;
    }
    controlSocket = toNumber(arguments[1]);
    // This fails if the supervisor has died already, so the command never starts.
    handOver(Type::MountNamespace, "/proc/self/ns/mnt", O_RDONLY);
    handOver(Type::MountTable, "/proc/self/mountinfo", O_RDONLY);
    handOver(Type::RootFolder, "/", O_PATH);
    UniqueFd start = pose(Type::Start);
    // This process runs without the filter, so the command must not read it, trace it or open its descriptors.
    require(::prctl(PR_SET_DUMPABLE, 0) == 0, "PR_SET_DUMPABLE");

    sigset_t blocked;
    sigfillset(&blocked);
    require(::sigprocmask(SIG_SETMASK, &blocked, nullptr) == 0, "sigprocmask");
    std::signal(SIGCHLD, SIG_DFL);
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGCHLD);
    const UniqueFd childSignals(::signalfd(-1, &blocked, SFD_CLOEXEC | SFD_NONBLOCK));
    require(bool(childSignals), "signalfd");

    const LaunchFile launch = LaunchFile::read(toNumber(arguments[2]));
    StartedCommand command = startCommand(launch);
    if (command.notifications)
        startBroker(std::move(command.notifications), launch);
    // Until then secrets are still in sight.
    if (!awaitAnswer(std::move(start)).channel)
        ::_exit(125);
    if (launch.proxyPort != 0)
        handOverProxyListener(launch.proxyPort);
    command.release();
    supervise(command, childSignals.get());
}

} // namespace
} // namespace cordon::init

int main(int argc, char **argv)
{
    // The doctor runs this as a command, to learn whether the filter had to refuse every Unix socket.
    if (argc == 2 && std::string_view(argv[1]) == "try-unix-socket")
        return ::socket(AF_UNIX, SOCK_STREAM, 0) >= 0 ? 0 : 1;
    return cordon::init::run({argv + 1, argv + argc});
}
