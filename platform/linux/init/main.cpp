// cordon-init starts the command in the sandbox, adopts its orphans, and answers for them all. It is process 1 there,
// except in a session.

#include "platform/linux/control.h"
#include "platform/linux/init/broker.h"
#include "platform/linux/init/command.h"
#include "platform/linux/init/failure.h"
#include "platform/linux/init/hold.h"
#include "platform/linux/init/proxy_client.h"
#include "platform/linux/init/question.h"
#include "platform/linux/init/stand_in.h"
#include "platform/linux/init/supervision.h"

#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>

namespace cordon::init {
namespace {

using control::Type;

void handOver(Type type, const char *path, int flags)
{
    const UniqueFd descriptor(::open(path, flags | O_CLOEXEC));
    require(bool(descriptor), path);
    require(control::send(controlSocket, type, 0, {}, descriptor.get()), "hand-over");
}

int run(const std::vector<std::string> &arguments)
{
    if (arguments.size() > 2 && arguments[0] == "stand-in")
        return actAsStandIn(toNumber(arguments[1]), std::span(arguments).subspan(2));
    if (arguments.size() == 4 && arguments[0] == "tunnel")
        return tunnelStandardStreams(toNumber(arguments[1]), arguments[2], toNumber(arguments[3]));
    if (arguments.size() == 7 && arguments[0] == "hold")
        return hold({arguments.begin() + 1, arguments.end()});
    if (arguments.size() != 3 || arguments[0] != control::protocol) {
        std::fputs("cordon-init runs only inside the sandbox of the cordon program that it was built with.\n", stderr);
        return 125;
    }
    controlSocket = toNumber(arguments[1]);
    // This fails if the supervisor has died already, so the command never starts.
    handOver(Type::UserNamespace, "/proc/self/ns/user", O_RDONLY);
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
    require(launch.isInSession ? ::prctl(PR_SET_CHILD_SUBREAPER, 1) == 0 : ::getpid() == 1, "adoption of orphans");
    StartedCommand command = startCommand(launch);
    if (command.notifications)
        startBroker(std::move(command.notifications), launch);
    // Until then secrets are still in sight.
    if (!awaitAnswer(std::move(start)).channel)
        ::_exit(125);
    if (launch.proxyPort != 0 && !launch.isInSession)
        handOverProxyListener(launch.proxyPort);
    command.release();
    supervise(command.process, childSignals.get(), launch);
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
