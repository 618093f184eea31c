#include "core/agents/hook/hook.h"

#include "app/cli/output.h"
#include "core/base/files.h"
#include "platform/ancestors.h"
#include "platform/platform.h"

#include <QDir>
#include <csignal>

namespace cordon::cli {
namespace {

// The one exit status with which every agent blocks the call, provided that there is a message.
constexpr int blockingStatus = 2;
// An agent whose own limit passes first would run the command unchecked.
constexpr unsigned deadlineSeconds = 25;

void blockAtDeadline(int)
{
    constexpr std::string_view notice = "cordon: the hook did not finish in time, so the call is blocked\n";
    std::ignore = ::write(STDERR_FILENO, notice.data(), notice.size());
    ::_exit(blockingStatus);
}

QByteArray readPayload()
{
    QFile input;
    QByteArray payload;
    for (bool more = input.open(STDIN_FILENO, QIODevice::ReadOnly | QIODevice::Unbuffered); more;) {
        const QByteArray part = input.read(64LL * 1024);
        payload += part;
        more = !part.isEmpty() && payload.size() <= maxHookPayloadBytes;
    }
    return payload;
}

int runHook(const Invocation &invocation)
{
    const AgentProfile *agent = agentNamed(invocation.word(0));
    if (!agent || invocation.positional.size() != 1)
        return usageError("hook", msg("Agents", "Name one of these agents: %1.").arg(agentNames().join(", ")),
                          blockingStatus);
    std::signal(SIGALRM, blockAtDeadline);
    ::alarm(deadlineSeconds);
    HookCall call{*agent, readPayload(), QDir::currentPath()};
    call.callerCommandLines = callerCommandLines();
    const Result<QByteArray> reply = answerHook(invocation.host, platformBackend(), call);
    if (!reply)
        return fail(reply.error(), blockingStatus);
    if (!writeAll(STDOUT_FILENO, *reply))
        return fail(systemError(msg("Cli", "Cannot write the output: %1")), blockingStatus);
    return Success;
}

Command hookCommand()
{
    return {"hook",
            msg("Agents", "Answer an agent's hook call on standard input. “cordon connect” sets this up."),
            {agentNames().join(u'|')},
            {},
            runHook,
            blockingStatus};
}

CORDON_COMMAND(hookCommand)

} // namespace
} // namespace cordon::cli
