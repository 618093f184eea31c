#include "app/cli/output.h"
#include "core/background/run_access.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "platform/platform.h"

#include <QThread>

namespace cordon::cli {
namespace {

constexpr qsizetype maxCommandShown = 80;

Message stateOf(const RunInfo &run)
{
    if (run.hasSurvivors())
        return msg("Running", "left running");
    if (run.isRunning)
        return run.background ? msg("Running", "in the background") : msg("Running", "in the foreground");
    return run.status ? msg("Running", "ended with %1").arg(*run.status) : msg("Running", "killed");
}

QStringList rowOf(const LiveRun &live)
{
    const RunInfo &run = live.run;
    QStringList ports;
    for (const int port : live.ports())
        ports << QString::number(port);
    const Message place = run.sandboxed ? msg("Running", "sandbox") : msg("Running", "host");
    return {run.id,
            run.started.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss"),
            stateOf(run).text(),
            place.text(),
            ports.join(u','),
            run.agent,
            run.workspace,
            run.command.size() > maxCommandShown ? QString(run.command.left(maxCommandShown) + u'…') : run.command};
}

int runPs(const Invocation &invocation)
{
    if (!invocation.positional.isEmpty())
        return usageError("ps", msg("Running", "This command takes no arguments."));
    const Result<QList<LiveRun>> runs =
        RunAccess(invocation.host, platformBackend())
            .list(invocation.has("all") ? RunSelection::WithEnded : RunSelection::Running);
    if (!runs)
        return fail(runs.error());
    Json list = Json::array();
    QList<QStringList> rows{{msg("Running", "ID").text(), msg("Running", "Started").text(),
                             msg("Running", "State").text(), msg("Running", "Place").text(),
                             msg("Running", "Ports").text(), msg("Running", "Agent").text(),
                             msg("Running", "Workspace").text(), msg("Running", "Command").text()}};
    for (const LiveRun &run : *runs) {
        list.push_back(run.toJson());
        rows << rowOf(run);
    }
    if (invocation.wantsJson())
        printJson({{"runs", list}});
    else if (runs->isEmpty())
        printLine(msg("Running", "No command is running."));
    else
        printTable(rows);
    return Success;
}

bool printOutput(const RunOutput &output)
{
    if (output.skipped > 0)
        printNotice(plural("Running", "%n earlier byte(s) of output are no longer kept.").count(output.skipped));
    // A sandboxed command must not reach the user's terminal through its log.
    if (!::isatty(STDOUT_FILENO))
        return writeAll(STDOUT_FILENO, output.bytes);
    return writeAll(STDOUT_FILENO, visible(QString::fromUtf8(output.bytes), Layout::KeepLines).toUtf8());
}

int runLogs(const Invocation &invocation)
{
    if (invocation.positional.size() != 1)
        return usageError("logs", msg("Running", "Give the ID of one run."));
    if (invocation.has("follow") && invocation.wantsJson())
        return usageError("logs", msg("Running", "Choose either --follow or --json."));
    const RunAccess runs(invocation.host, platformBackend());
    for (qint64 position = 0;; QThread::msleep(50)) {
        // The state is read first, so that all the output of a run that has ended is there.
        const Result<RunInfo> run = runs.find(invocation.word(0));
        if (!run)
            return fail(run.error());
        if (!run->background)
            return fail({msg("Running", "Run %1 is in the foreground: its output goes to its caller.").arg(run->id)});
        const Result<RunOutput> output = runs.output(run->id, position);
        if (!output)
            return fail(output.error());
        if (invocation.wantsJson())
            printJson({{"run", run->toJson()}, {"output", output->bytes.toStdString()}, {"skipped", output->skipped}});
        else if (!printOutput(*output))
            return fail(systemError(msg("Cli", "Cannot write the output: %1")));
        if (!invocation.has("follow") || !run->isRunning)
            return Success;
        position = output->end;
    }
}

int runStop(const Invocation &invocation)
{
    if (invocation.positional.size() != 1)
        return usageError("stop", msg("Running", "Give the ID of one run."));
    const RunAccess runs(invocation.host, platformBackend());
    const Result<RunInfo> run = runs.find(invocation.word(0));
    if (!run)
        return fail(run.error());
    if (const Result<> stopped = runs.stop(run->id); !stopped)
        return fail(stopped.error());
    if (invocation.wantsJson())
        printJson({{"id", run->id}, {"wasRunning", run->isRunning}});
    else if (run->isRunning)
        printLine(msg("Running", "Stopped run %1.").arg(run->id));
    else
        printLine(msg("Running", "Run %1 had already ended.").arg(run->id));
    return Success;
}

Command psCommand()
{
    return {"ps",
            msg("Running", "List the commands that are running."),
            {"[--all] [--json]"},
            {{{"all", "a"}, msg("Running", "Include the background runs that have ended."), {}}, jsonOption()},
            runPs};
}

Command logsCommand()
{
    return {"logs",
            msg("Running", "Print the latest output of a background run."),
            {"ID [--follow | --json]"},
            {{{"follow", "f"}, msg("Running", "Keep printing until the run ends."), {}}, jsonOption()},
            runLogs};
}

Command stopCommand()
{
    return {"stop",
            msg("Running", "Stop a running command and all that it started."),
            {"ID [--json]"},
            {jsonOption()},
            runStop};
}

CORDON_COMMAND(psCommand)
CORDON_COMMAND(logsCommand)
CORDON_COMMAND(stopCommand)

} // namespace
} // namespace cordon::cli
