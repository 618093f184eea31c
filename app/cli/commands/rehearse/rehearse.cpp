#include "core/rehearsal/rehearse.h"

#include "app/cli/commands/changes/change_output.h"
#include "app/cli/commands/rehearse/changes.h"
#include "app/cli/output.h"
#include "app/cli/run_request.h"
#include "core/base/json.h"
#include "core/rehearsal/apply.h"
#include "core/run/masking.h"
#include "core/undo/agent_diffs.h"
#include "platform/platform.h"

namespace cordon::cli {
namespace {

Result<DiffEditor> diffsFor(const Invocation &invocation, const Rehearsal &rehearsal, const RehearsedChanges &changes)
{
    if (!isModel(invocation.value("agent")))
        return DiffEditor([](const PathChange &, ChangeDiff &) {});
    return diffsForAgent(invocation.host, platformBackend(),
                         {rehearsal.workspace, rehearsal.addedFolders, rehearsal.settingsFile},
                         shownChanges(rehearsal, changes));
}

Json rehearsalReportJson(const RehearsalReport &report, const DiffEditor &diffs)
{
    Json json = report.outcome.toJson();
    json.update(report.rehearsal ? rehearsalJson(*report.rehearsal, report.changes, diffs)
                                 : Json{{"id", nullptr}, {"changes", Json::array()}, {"applicable", false}});
    json.update({{"connections", report.connections},
                 {"elsewhere", report.elsewhere},
                 {"notes", Json::array()},
                 {"stdout", report.output.toStdString()},
                 {"stderr", report.errorOutput.toStdString()},
                 {"outputTruncated", report.isOutputTruncated}});
    for (const Message &note : report.notes)
        json["notes"].push_back(note.english());
    return json;
}

void printRehearsalReport(const Rehearsal &rehearsal, const RehearsalReport &report, const DiffEditor &diffs)
{
    // The command may have left the terminal writing in invisible ink.
    printLine(QString(::isatty(STDOUT_FILENO) ? "\x1b[0m" : ""));
    printChanges(rehearsal, report.changes, diffs);
    for (const QString &path : report.elsewhere)
        printLine(
            msg("Rehearsal", "It would also change %1, outside the workspace. An apply leaves that out.").arg(path));
    for (const QString &target : report.connections)
        printLine(msg("Rehearsal", "It tried to reach %1. A rehearsal has no network.").arg(target));
    printLine(msg("Rehearsal", "Rehearsal %1 ended with exit status %2. Nothing real has changed.")
                  .arg(rehearsal.id)
                  .arg(rehearsal.status));
    printNextSteps(rehearsal, report.changes);
}

int startRehearsal(const Invocation &invocation)
{
    const Result<RunRequest> request = runRequestFor(invocation);
    if (!request)
        return usageError("rehearse", request.error().message(), StatusFailed);
    const RehearsalReport report =
        rehearseCommand(invocation.host, platformBackend(), *request,
                        invocation.wantsJson() ? RehearsalOutput::Capture : RehearsalOutput::PassOn);
    printOutcome(report.outcome);
    std::ranges::for_each(report.notes, printNotice);
    const Result<DiffEditor> diffs =
        report.rehearsal ? diffsFor(invocation, *report.rehearsal, report.changes) : DiffEditor();
    if (!diffs)
        return fail(diffs.error(), StatusFailed);
    if (invocation.wantsJson())
        printJson(rehearsalReportJson(report, *diffs));
    else if (report.rehearsal)
        printRehearsalReport(*report.rehearsal, report, *diffs);
    return report.outcome.status();
}

int listRehearsals(const Invocation &invocation)
{
    const RehearsalStore store(invocation.host);
    store.sweep();
    QList<Error> problems;
    const QList<Rehearsal> all = store.list(&problems);
    for (const Error &problem : std::as_const(problems))
        printNotice(problem.message());
    Json list = Json::array();
    QList<QStringList> rows;
    for (const Rehearsal &rehearsal : all) {
        list.push_back(rehearsal.toJson());
        rows << QStringList{rehearsal.id,
                            rehearsal.stateTitle().text(),
                            rehearsal.time.left(19) + u'Z',
                            QString("+%1 ~%2 -%3").arg(rehearsal.added).arg(rehearsal.changed).arg(rehearsal.deleted),
                            rehearsal.workspace,
                            rehearsal.command};
    }
    if (invocation.wantsJson())
        printJson({{"rehearsals", list}});
    else if (rows.isEmpty())
        printLine(msg("Rehearsal", "No rehearsal is stored."));
    else
        printTable(rows);
    return Success;
}

int showRehearsal(const Invocation &invocation)
{
    const Result<Rehearsal> rehearsal = RehearsalStore(invocation.host).load(invocation.word(1));
    const Result<RehearsedChanges> changes = rehearsal ? rehearsal->loadChanges() : rehearsal.error();
    const Result<DiffEditor> diffs = changes ? diffsFor(invocation, *rehearsal, *changes) : changes.error();
    if (!diffs)
        return fail(diffs.error());
    if (invocation.wantsJson()) {
        printJson(rehearsalJson(*rehearsal, *changes, *diffs));
    } else {
        printChanges(*rehearsal, *changes, *diffs);
        printNextSteps(*rehearsal, *changes);
    }
    return Success;
}

int reportStep(const Invocation &invocation, const RehearsalStep &step, const Message &success)
{
    printObstacles(step.obstacles);
    if (invocation.wantsJson()) {
        Json json = step.rehearsal ? step.rehearsal->toJson() : Json{{"id", invocation.word(1)}};
        json["error"] = step.error ? Json(step.error->message().english()) : Json();
        json["obstacles"] = Json::array();
        for (const Error &obstacle : step.obstacles)
            json["obstacles"].push_back({{"path", obstacle.file}, {"reason", obstacle.cause.english()}});
        if (!step.error && invocation.word(0) == u"discard")
            json["state"] = "discarded";
        printJson(json);
    } else if (!step.error) {
        printLine(success.arg(invocation.word(1)));
    }
    return step.error ? fail(*step.error) : Success;
}

int runRehearse(const Invocation &invocation)
{
    const QString action = invocation.word(0);
    const QString id = invocation.word(1);
    if (!QStringList{"list", "show", "apply", "undo", "discard"}.contains(action))
        return startRehearsal(invocation);
    if (invocation.positional.size() != (action == u"list" ? 1 : 2) || invocation.has("command"))
        return usageError("rehearse",
                          msg("Rehearsal", "Expected “list”, “show ID”, “apply ID”, “undo ID” or “discard ID”."));
    if (action == u"list")
        return listRehearsals(invocation);
    if (action == u"show")
        return showRehearsal(invocation);
    if (action == u"apply")
        return reportStep(invocation, applyRehearsal(invocation.host, platformBackend(), id),
                          msg("Rehearsal", "The changes are made. To take them back: cordon rehearse undo %1"));
    if (action == u"undo")
        return reportStep(invocation, undoRehearsal(invocation.host, id, invocation.has("force")),
                          msg("Rehearsal", "Rehearsal %1 is undone."));
    return reportStep(invocation, discardRehearsal(invocation.host, id),
                      msg("Rehearsal", "Rehearsal %1 is discarded."));
}

Command describeRehearse()
{
    QList<Option> options = commandOptions() << jsonOption();
    options << Option{{"force"}, msg("Rehearsal", "With undo: go on where somebody else has written since."), {}};
    options.removeIf([](const Option &option) { return option.names.contains("unsandboxed"); });
    return {"rehearse",
            msg("Rehearsal", "See what a command would change, then apply or discard that."),
            {"[OPTIONS] -c TEXT", "[OPTIONS] -- PROGRAM [ARG…]", "list", "show ID", "apply ID", "undo ID [--force]",
             "discard ID"},
            options,
            runRehearse,
            StatusFailed};
}

CORDON_COMMAND(describeRehearse)

} // namespace
} // namespace cordon::cli
