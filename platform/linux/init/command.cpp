#include "platform/linux/init/command.h"

#include "platform/linux/control.h"
#include "platform/linux/init/ceiling.h"
#include "platform/linux/init/failure.h"
#include "platform/linux/init/question.h"
#include "platform/linux/init/syscall_filter.h"

#include <csignal>
#include <fcntl.h>
#include <pty.h>
#include <sys/ioctl.h>
#include <termios.h>

namespace cordon::init {
namespace {

// This process leads the terminal's session, and the command is a job in it. A session's leader would ignore Ctrl-Z.
void openTerminal(StartedCommand &started, int userTerminal, bool raw)
{
    termios modes{};
    winsize size{};
    require(::tcgetattr(userTerminal, &modes) == 0 && ::ioctl(userTerminal, TIOCGWINSZ, &size) == 0, "tcgetattr");
    ::close(userTerminal);
    if (!raw) {
        modes.c_oflag &= ~OPOST;
        modes.c_lflag &= ~ECHO;
    }
    int master = -1;
    int slave = -1;
    require(::openpty(&master, &slave, nullptr, &modes, &size) == 0, "openpty");
    require(::ioctl(slave, TIOCSCTTY, 0) == 0, "TIOCSCTTY");
    started.terminalMaster.reset(master);
    started.terminal.reset(slave);
}

std::vector<char *> pointersTo(const std::vector<std::string> &strings)
{
    std::vector<char *> pointers;
    pointers.reserve(strings.size() + 1);
    for (const std::string &text : strings)
        pointers.push_back(const_cast<char *>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

[[noreturn]] void becomeCommand(const LaunchFile &launch, int terminal, int toParent)
{
    require(::setpgid(0, 0) == 0, "setpgid");
    require(terminal < 0 || ::tcsetpgrp(terminal, ::getpid()) == 0, "tcsetpgrp");
    for (int stream = 0; stream < 3; ++stream)
        require(::dup2(launch.streams[stream] < 0 ? terminal : launch.streams[stream], stream) == stream, "dup2");
    require(::close_range(3, ~0U, CLOSE_RANGE_CLOEXEC) == 0, "close_range");

    limitOwnProcesses(launch.processCeiling);
    const UniqueFd notifications = installSyscallFilter(launch);
    require(control::send(toParent, control::Type::Signal, 0, {}, notifications.get()), "hand-over of the filter");
    // A folder that was entered earlier would stay open beneath its cover.
    require(awaitInput(toParent, -1) && control::receive(toParent), "release");
    require(::chdir(launch.folder.c_str()) == 0, "chdir");

    for (const int number : {SIGPIPE, SIGINT, SIGQUIT})
        std::signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);

    const std::vector<char *> arguments = pointersTo(launch.arguments);
    std::vector<char *> variables = pointersTo(launch.variables);
    environ = variables.data();
    ::execvp(arguments[0], arguments.data());
    control::send(controlSocket, control::Type::NotExecuted, errno);
    ::_exit(127);
}

} // namespace

StartedCommand startCommand(const LaunchFile &launch)
{
    StartedCommand started;
    if (launch.userTerminal >= 0)
        openTerminal(started, launch.userTerminal, launch.rawTerminal);

    std::array<int, 2> ends{};
    require(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) == 0, "socketpair");
    started.startSignal.reset(ends[0]);
    started.process = ::fork();
    require(started.process >= 0, "fork");
    if (started.process == 0) {
        started.startSignal.reset();
        becomeCommand(launch, started.terminal.get(), ends[1]);
    }
    ::close(ends[1]);
    // A reader must see the end of a stream when the command closes it.
    for (const int stream : launch.streams)
        ::close(stream);

    awaitInput(started.startSignal.get(), -1);
    if (std::optional<control::Packet> packet = control::receive(started.startSignal.get()))
        started.notifications = std::move(packet->descriptor);
    return started;
}

void StartedCommand::release()
{
    if (terminalMaster)
        control::send(controlSocket, control::Type::Terminal, 0, {}, terminalMaster.get());
    terminalMaster.reset();
    control::send(startSignal.get(), control::Type::Granted);
    startSignal.reset();
}

} // namespace cordon::init
