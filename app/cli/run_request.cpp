#include "app/cli/run_request.h"

#include "app/cli/output.h"

#include <QDir>
#include <algorithm>

namespace cordon::cli {
namespace {

constexpr int maxTimeoutSeconds = 2'000'000; // What a timer can count in milliseconds.

bool isAssignment(const QByteArray &text)
{
    const QByteArray name = text.left(std::max<qsizetype>(text.indexOf('='), 0));
    const auto isNameByte = [](char c) { return c == '_' || (c > 0 && QChar::isLetterOrNumber(c)); };
    return !name.isEmpty() && !QChar::isDigit(name[0]) && std::ranges::all_of(name, isNameByte);
}

} // namespace

QList<Option> commandOptions()
{
    return {{{"command", "c"}, msg("Cli", "The text for bash -c."), "TEXT"},
            workspaceOption(),
            {{"add-dir"}, msg("Cli", "Make this folder part of the workspace. May be repeated."), "DIR"},
            {{"folder"}, msg("Cli", "Start the command in this folder."), "DIR"},
            settingsOption(),
            {{"session"}, msg("Cli", "The session, whose first command pins its workspace."), "ID"},
            {{"agent"}, msg("Cli", "The agent that asks. No question is then put on this terminal."), "NAME"},
            {{"env"}, msg("Cli", "Set a variable, which is reviewed as an assignment. May be repeated."), "NAME=VALUE"},
            {{"timeout"}, msg("Cli", "Stop the command after this long."), "SECONDS"},
            {{"unsandboxed"}, msg("Cli", "Ask a person to let the command run outside the sandbox."), {}}};
}

Result<RunRequest> runRequestFor(const Invocation &invocation)
{
    RunRequest request;
    if (invocation.options.value("command").size() + (invocation.positional.isEmpty() ? 0 : 1) != 1)
        return Error{msg("Cli", "Give one command: either -c TEXT, or -- PROGRAM ARG…")};
    if (invocation.has("command"))
        request.text = invocation.bytes("command");
    request.program = invocation.positional;

    request.assignments = invocation.options.value("env");
    for (const QByteArray &assignment : std::as_const(request.assignments)) {
        if (!isAssignment(assignment))
            return Error{msg("Cli", "--env takes NAME=VALUE, not “%1”.").arg(QString::fromUtf8(assignment))};
    }
    if (invocation.has("timeout")) {
        const double seconds = invocation.value("timeout").toDouble();
        if (!(seconds > 0 && seconds <= maxTimeoutSeconds))
            return Error{msg("Cli", "--timeout takes a number of seconds above 0, up to %1.").arg(maxTimeoutSeconds)};
        request.timeout = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
    }

    request.currentFolder = QDir::currentPath();
    if (!QDir(request.currentFolder).exists() || !request.currentFolder.startsWith(u'/'))
        return Error{msg("Cli", "The current folder no longer exists, or its name is not UTF-8.")};
    request.folder = invocation.value("folder");
    request.workspace = invocation.value("workspace");
    request.addedFolders = invocation.values("add-dir");
    request.settingsFile = invocation.value("settings");
    request.session = invocation.value("session");
    request.agent = invocation.value("agent");
    request.leaveSandbox = invocation.has("unsandboxed");
    request.notify = printNotice;
    return request;
}

void printOutcome(const RunOutcome &outcome)
{
    for (const Message &notice : outcome.notices())
        printNotice(notice);
}

} // namespace cordon::cli
