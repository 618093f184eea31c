#include "app/center/sessions/session_text.h"

#include "app/center/widgets/cells.h"
#include "core/base/paths.h"

namespace cordon::center {

QString SessionText::title(const QStringList &agents, const QString &workspace)
{
    QStringList titles;
    for (const QString &agent : agents.mid(0, 3))
        titles << agentTitle(agent);
    titles.removeAll(QString());
    return tr("%1 in %2")
        .arg(titles.isEmpty() ? tr("A terminal") : titles.join(", "), excerpt(fileNameOf(workspace), 60));
}

QString SessionText::period(const SessionReport &report)
{
    const QString first = shortTime(QDateTime::fromString(report.firstTime, Qt::ISODateWithMs));
    const QString last = shortTime(QDateTime::fromString(report.lastTime, Qt::ISODateWithMs));
    return first == last ? first : first + " – " + last;
}

QList<SessionText::Fact> SessionText::facts(const SessionReport &report)
{
    const auto number = [](auto count) { return static_cast<int>(count); };
    const int files = number(report.files.changes.size());
    const int deleted = number(std::ranges::count_if(report.files.changes, [](const PathChange &change) {
        return !change.after.exists() && change.movedTo.isEmpty();
    }));
    const int onHost = number(std::ranges::count(report.runs, false, &SessionReport::Run::sandboxed));
    const int edits = number(report.edits);
    const int hosts = number(report.hosts.size());
    const int credentials = number(report.credentials.size());
    const int refusals = number(report.refusals.size());
    const int running = number(report.processes.size());

    QList<Fact> facts{{tr("%Ln command(s)", nullptr, number(report.runs.size()))}};
    const auto add = [&](int count, const QString &text, Tone tone) {
        if (count > 0)
            facts << Fact{text, tone};
    };
    add(onHost, tr("%Ln on the host", nullptr, onHost), Tone::Warning);
    add(edits, tr("%Ln edit(s)", nullptr, edits), Tone::Neutral);
    add(files, tr("%Ln file(s) changed", nullptr, files), Tone::Info);
    add(deleted, tr("%Ln deleted", nullptr, deleted), Tone::Warning);
    add(hosts, tr("%Ln host(s)", nullptr, hosts), Tone::Neutral);
    add(credentials, tr("%Ln use(s) of credentials", nullptr, credentials), Tone::Warning);
    add(refusals, tr("%Ln denied or blocked", nullptr, refusals), Tone::Danger);
    add(running, tr("%Ln still running", nullptr, running), Tone::Good);
    return facts;
}

QStringList SessionText::besideTheFiles(const ChangeReport &report)
{
    QStringList lines;
    for (const Message &gap : report.gaps)
        lines << gap.text();
    for (const GitSummary &summary : report.git) {
        for (const Message &line : summary.lines(report.workspace))
            lines << line.text();
    }
    for (const ChangeReport::BuildFolder &folder : report.buildFolders)
        lines << folder.summary(report.workspace).text();
    return lines;
}

} // namespace cordon::center
