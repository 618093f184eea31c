#include "tests/approval/fixture.h"

#include "core/approval/grant_lookup.h"
#include "core/base/files.h"

#include <cstdlib>
#include <fcntl.h>
#include <sys/ioctl.h>

namespace cordon::test {

Asking::Asking(const World &world, const QString &sessionId)
    : host(world.host()), session(*Session::open(host, sessionId, world.workspace))
{
}

ReviewRequest Asking::reviewOf(const QString &command) const
{
    return {.command = command, .folder = session.workspace(), .home = host.home, .sandboxed = sandboxed};
}

ApprovalRequest Asking::about(const QString &command) const
{
    return commandRequest(host, settings, session, reviewOf(command), review(settings, reviewOf(command)));
}

ApprovalRequest Asking::aboutHost(const QString &name, int port) const
{
    return hostRequest(host, settings, session, reviewOf("curl"), name, port);
}

bool Asking::isGranted(const QString &command) const
{
    return findCommandGrant(host, session, settings, reviewOf(command), review(settings, reviewOf(command)))
        .has_value();
}

bool Asking::isHostGranted(const QString &name, int port) const
{
    return findHostGrant(host, session, settings, name, port).has_value();
}

Waiter::Waiter(const Host &host, const ApprovalRequest &request, const AskOptions &options)
    : requester(host, request, options)
{
    QObject::connect(&requester, &ApprovalRequester::notice,
                     [this](const Message &notice) { notices << notice.text(); });
    QObject::connect(&requester, &ApprovalRequester::answered, [this](const ApprovalAnswer &given) { answer = given; });
    requester.start();
}

QString Waiter::outcome() const
{
    if (!waitUntil([this] { return answer.has_value(); }))
        return "no answer";
    return nameOf(answer->scope) + " by " + nameOf(answer->decidedBy);
}

bool waitForCount(const ApprovalQueue &queue, qsizetype count)
{
    return waitUntil([&] { return queue.waiting().size() == count; });
}

OnTerminal::OnTerminal(const World &world, const QStringList &arguments, const QByteArray &input)
    : m_master(::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK))
{
    if (!m_master || ::grantpt(m_master.get()) != 0 || ::unlockpt(m_master.get()) != 0)
        qFatal("Cannot open a pseudo-terminal");
    m_slave.reset(::open(::ptsname(m_master.get()), O_RDWR | O_NOCTTY | O_CLOEXEC));
    process.setWorkingDirectory(world.workspace);
    process.setProcessEnvironment(world.environment);
    process.setChildProcessModifier([terminal = m_slave.get()] {
        ::setsid();
        ::ioctl(terminal, TIOCSCTTY, 0);
        ::dup2(terminal, STDOUT_FILENO);
        ::dup2(terminal, STDERR_FILENO);
    });
    process.start(builtProgram("cordon"), arguments);
    process.write(input);
    process.closeWriteChannel();
}

OnTerminal::~OnTerminal()
{
    process.kill();
    process.waitForFinished();
}

bool OnTerminal::shows(const QByteArray &text)
{
    return waitUntil([&] {
        char bytes[4096];
        for (ssize_t count = 0; (count = ::read(m_master.get(), bytes, sizeof bytes)) > 0;)
            screen.append(bytes, count);
        const qsizetype found = screen.indexOf(text, m_seen);
        if (found >= 0)
            m_seen = found + text.size();
        return found >= 0;
    });
}

void OnTerminal::type(const QByteArray &keys) const
{
    if (!writeAll(m_master.get(), keys))
        qFatal("Cannot type on the pseudo-terminal");
}

bool OnTerminal::choose(const QByteArray &line)
{
    if (!shows("press Enter:"))
        return false;
    type(line + '\n');
    return true;
}

} // namespace cordon::test
