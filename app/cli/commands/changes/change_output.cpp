#include "app/cli/commands/changes/change_output.h"

#include "app/cli/context.h"
#include "app/cli/output.h"
#include "core/base/text.h"

#include <QDateTime>

#include <algorithm>

namespace cordon::cli {
namespace {

constexpr qsizetype maxObstaclesShown = 20;
constexpr qsizetype maxRecordsShown = 10;
constexpr qsizetype maxCellWidth = 80;

Message stateOfRecord(const ChangeRecord &record)
{
    if (record.isUndone)
        return msg("Changes", "already undone");
    if (record.isRunning)
        return msg("Changes", "still running");
    return record.phase == ChangeRecord::Phase::Interrupted ? msg("Changes", "interrupted") : Message();
}

} // namespace

QString localTime(const QString &time)
{
    return QDateTime::fromString(time, Qt::ISODateWithMs).toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss");
}

QString commandCell(const QString &command)
{
    return command.size() > maxCellWidth ? QString(command.left(maxCellWidth) + u'…') : command;
}

void printPathChanges(const QList<PathChange> &changes, const QString &workspace, const DiffEditor &diffs)
{
    QList<QStringList> rows;
    const auto print = [&](const PathChange &change, const ChangeDiff &diff) {
        const QString name = change.name(workspace);
        if (!diff.text.hunks.isEmpty()) {
            printLine("--- " + (change.before.exists() ? visible(name) : "/dev/null"));
            printLine("+++ " + (change.after.exists() ? visible(name) : "/dev/null"));
            printLine(visible(diff.text.unified().join(u'\n'), Layout::KeepLines));
            printLine(QString());
        }
        rows << QStringList{"  " + change.kindTitle().text(), name, change.detail(workspace).text(),
                            diff.omissionNote().text()};
    };
    forEachDiff(changes, diffs, print);
    printTable(rows);
}

void printRecords(const QList<ChangeRecord> &records)
{
    if (const qsizetype more = records.size() - maxRecordsShown; more > 0)
        printLine(plural("Changes", "%n earlier run(s), and:").count(more));
    QList<QStringList> rows;
    for (const ChangeRecord &record : records.last(std::min(records.size(), maxRecordsShown))) {
        QStringList cells{record.id(), localTime(record.startTime()), record.author.agent,
                          commandCell(record.author.command), stateOfRecord(record).text()};
        cells.removeAll(QString());
        rows << QStringList{cells.join(u"  ")};
    }
    printTable(rows);
}

void printChangeReport(const ChangeReport &report, const DiffEditor &diffs)
{
    printPathChanges(report.changes, report.workspace, diffs);
    for (const GitSummary &summary : report.git) {
        const QList<Message> lines = summary.lines(report.workspace);
        for (qsizetype number = 0; number < lines.size(); ++number)
            printLine((number == 0 ? "" : "  ") + lines[number].text());
    }
    for (const ChangeReport::BuildFolder &folder : report.buildFolders)
        printLine(folder.summary(report.workspace));
    QList<Error> unsaved;
    for (const PathChange &change : report.changes) {
        if (!change.obstacle.isEmpty())
            unsaved << Error{change.obstacle, change.name(report.workspace)};
    }
    printObstacles(unsaved);
    std::ranges::for_each(report.gaps, printNotice);
}

void printObstacles(const QList<Error> &obstacles)
{
    for (const Error &obstacle : obstacles.mid(0, maxObstaclesShown))
        printNotice(obstacle.message());
    if (const qsizetype more = obstacles.size() - maxObstaclesShown; more > 0)
        printNotice(plural("Rehearsal", "%n more file(s): --json lists them all.").count(more));
}

Result<ChangeSelection> selectionFor(const Invocation &invocation)
{
    ChangeSelection selection{{}, invocation.word(0), invocation.value("session"), invocation.value("since")};
    const qsizetype named =
        invocation.positional.size() + invocation.values("session").size() + invocation.values("since").size();
    if (named > 1 || (named == 1 && (selection.run + selection.session + selection.since).isEmpty()))
        return Error{msg("Changes", "Name one run, one session, or one run after --since.")};
    const Result<QString> workspace = workspaceFor(invocation);
    if (!workspace)
        return workspace.error();
    selection.workspace = *workspace;
    return selection;
}

QList<Option> selectionOptions()
{
    return {{{"session"}, msg("Changes", "All the runs and edits of this session."), "ID"},
            {{"since"}, msg("Changes", "This run, and the later ones of its session."), "RUN"},
            workspaceOption()};
}

} // namespace cordon::cli
