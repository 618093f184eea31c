#include "app/cli/commands/changes/change_output.h"
#include "app/cli/output.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/undo/session_list.h"
#include "core/undo/session_report.h"
#include "core/undo/undo.h"

#include <limits>

namespace cordon::cli {
namespace {

constexpr qsizetype sessionsListed = 20;

int listSessions(const Invocation &invocation)
{
    const Result<QList<SessionReport>> reports =
        reportSessions(invocation.host, invocation.has("all") ? std::numeric_limits<int>::max() : sessionsListed);
    if (!reports)
        return fail(reports.error());
    Json list = Json::array();
    QList<QStringList> rows{{msg("Running", "ID").text(), msg("Sessions", "Last active").text(),
                             msg("Running", "Agent").text(), msg("Sessions", "Commands").text(),
                             msg("Sessions", "Files").text(), msg("Sessions", "Hosts").text(),
                             msg("Sessions", "Credentials").text(), msg("Sessions", "Refusals").text(),
                             msg("Sessions", "Running").text(), msg("Running", "Workspace").text()}};
    for (const SessionReport &report : *reports) {
        printObstacles(report.problems);
        list.push_back(report.toJson(false));
        QStringList row{report.id, localTime(report.lastTime), report.agents.join(u", ")};
        for (const qsizetype count : {report.runs.size(), report.files.changes.size(), report.hosts.size(),
                                      report.credentials.size(), report.refusals.size(), report.processes.size()})
            row << QString::number(count);
        rows << (row << withTilde(report.workspace, invocation.host.home));
    }
    if (invocation.wantsJson())
        printJson({{"sessions", list}});
    else if (reports->isEmpty())
        printLine(msg("Sessions", "There is no session yet."));
    else
        printTable(rows);
    return Success;
}

template <typename Item, typename Cells>
void printPart(const Message &title, const QList<Item> &items, Cells cellsOf)
{
    if (items.isEmpty())
        return;
    printLine(QString());
    printLine(title);
    QList<QStringList> rows;
    for (const Item &item : items)
        rows << QStringList(QString()) + cellsOf(item);
    printTable(rows);
}

void printSession(const SessionReport &report)
{
    printTable({{msg("Sessions", "Session").text(), report.id},
                {msg("Running", "Workspace").text(), report.workspace},
                {msg("Running", "Agent").text(), report.agents.join(u", ")},
                {msg("Running", "Started").text(), localTime(report.firstTime)},
                {msg("Sessions", "Last active").text(), localTime(report.lastTime)}});
    printPart(msg("Sessions", "Commands"), report.runs, [](const SessionReport::Run &run) {
        return QStringList{
            run.id, localTime(run.time), (run.sandboxed ? msg("Running", "sandbox") : msg("Running", "host")).text(),
            run.status ? msg("Running", "ended with %1").arg(*run.status).text() : QString(), commandCell(run.command)};
    });
    printPart(msg("Sessions", "Hosts"), report.hosts, [](const SessionReport::Destination &host) {
        return QStringList{host.name,
                           msg("Sessions", "Allowed: %1. Refused: %2.").arg(host.allowed).arg(host.refused).text()};
    });
    printPart(msg("Sessions", "Credentials"), report.credentials, [](const SessionReport::Credential &use) {
        return QStringList{use.act.text(),
                           msg("Sessions", "Allowed: %1. Refused: %2.").arg(use.lent).arg(use.refused).text()};
    });
    printPart(msg("Sessions", "Refusals"), report.refusals, [](const SessionReport::Refusal &refusal) {
        return QStringList{localTime(refusal.time), commandCell(refusal.subject), refusal.reason.text()};
    });
    printPart(msg("Sessions", "Running"), report.processes, [](const RunInfo &run) {
        return QStringList{run.id, commandCell(run.command)};
    });
    if (!report.files.isEmpty()) {
        printLine(QString());
        printLine(msg("Sessions", "Files"));
    }
    printChangeReport(report.files, {});
    if (!report.files.changes.isEmpty() || !report.files.git.isEmpty()) {
        printLine(msg("Rehearsal", "To take them back: %1").arg("cordon undo --session " + shellQuote(report.id)));
        printLine(limitsOfUndo());
    }
}

int showSession(const Invocation &invocation)
{
    const Result<QString> id = sessionNamed(invocation.host, invocation.word(1));
    const Result<SessionReport> report = id ? reportSession(invocation.host, *id) : id.error();
    if (!report)
        return fail(report.error());
    printObstacles(report->problems);
    if (invocation.wantsJson())
        printJson(report->toJson(true));
    else
        printSession(*report);
    return Success;
}

int endOneSession(const Invocation &invocation)
{
    const QString id = invocation.word(1);
    const Result<EndedSession> ended = endSession(invocation.host, id);
    if (!ended)
        return fail(ended.error());
    if (invocation.wantsJson()) {
        printJson({{"id", id}, {"stoppedRuns", ended->stoppedRuns}, {"endedGrants", ended->endedGrants}});
    } else {
        printLine(msg("Sessions", "Session %1 has ended. Runs stopped: %2. Grants ended: %3.")
                      .arg(id)
                      .arg(ended->stoppedRuns.size())
                      .arg(ended->endedGrants.size()));
    }
    return Success;
}

int runSessions(const Invocation &invocation)
{
    if (invocation.positional.isEmpty())
        return listSessions(invocation);
    if (invocation.positional.size() == 2 && invocation.word(0) == u"show")
        return showSession(invocation);
    if (invocation.positional.size() == 2 && invocation.word(0) == u"end")
        return endOneSession(invocation);
    return usageError("sessions", msg("Sessions", "Expected no argument, “show ID” or “end ID”."));
}

Command describeSessions()
{
    return {"sessions",
            msg("Sessions", "Show what each session did, or end one."),
            {"[--all] [--json]", "show ID [--json]", "end ID [--json]"},
            {{{"all", "a"}, msg("Sessions", "List every session, and not just the latest 20."), {}}, jsonOption()},
            runSessions};
}

CORDON_COMMAND(describeSessions)

} // namespace
} // namespace cordon::cli
