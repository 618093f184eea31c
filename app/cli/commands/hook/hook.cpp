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
// An agent whose own limit passes first would run the command unchecked. Waiting for a person adds to this.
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
    const CallingProgram caller = callingProgram();
    HookCall call{
        *agent, readPayload(), {QDir::currentPath(), caller.arguments, caller.isOnTerminal, invocation.has("check")}};
    call.waiting = [hasWaited = false](const QByteArray &line) mutable {
        if (!std::exchange(hasWaited, true))
            ::alarm(static_cast<unsigned>(std::chrono::seconds(maxHookWait).count()) + deadlineSeconds);
        std::ignore = writeAll(STDOUT_FILENO, line);
    };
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
            {agentNames().join(u'|') + " [--check]"},
            {{{"check"}, msg("Hook", "Only check that an earlier hook has wrapped the command."), {}}},
            runHook,
            blockingStatus};
}

CORDON_COMMAND(hookCommand)

} // namespace
} // namespace cordon::cli
