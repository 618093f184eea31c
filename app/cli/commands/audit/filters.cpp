#include "app/cli/commands/audit/filters.h"

#include "core/base/paths.h"
#include "core/undo/session_list.h"

#include <QDateTime>
#include <QDir>

namespace cordon::cli {
namespace {

Result<> checkChoice(const QString &option, const QStringList &given, const QStringList &known)
{
    for (const QString &value : given) {
        if (!known.contains(value))
            return Error{
                msg("Audit", "--%1 cannot be “%2”. Choose from: %3.").arg(option).arg(value).arg(known.join(", "))};
    }
    return {};
}

template <typename Enum>
QStringList namesOf()
{
    QStringList names;
    for (const Enum value : allValuesOf<Enum>())
        names << nameOf(value);
    return names;
}

template <typename Enum>
Result<QList<Enum>> parseChoices(const QString &option, const QStringList &given)
{
    const QList<Enum> values = allValuesOf<Enum>();
    const QStringList names = namesOf<Enum>();
    if (const Result<> checked = checkChoice(option, given, names); !checked)
        return checked.error();
    QList<Enum> chosen;
    for (const QString &name : given)
        chosen << values[names.indexOf(name)];
    return chosen;
}

} // namespace

Result<qint64> parseMoment(const QString &text, bool endsRange)
{
    if (text == u"today" || text == u"yesterday")
        return parseMoment(QDate::currentDate().addDays(text == u"today" ? 0 : -1).toString(Qt::ISODate), endsRange);
    const QHash<QString, qint64> units{{"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86'400}, {"w", 604'800}};
    bool isNumber = false;
    const qint64 amount = text.left(text.size() - 1).toUInt(&isNumber);
    if (isNumber && units.contains(text.right(1)))
        return QDateTime::currentMSecsSinceEpoch() - amount * units[text.right(1)] * 1000;
    if (const QDate day = QDate::fromString(text, Qt::ISODate); day.isValid() && text.size() == 10)
        return day.addDays(endsRange ? 1 : 0).startOfDay().toMSecsSinceEpoch();
    if (const QDateTime time = QDateTime::fromString(text, Qt::ISODateWithMs); time.isValid())
        return time.toMSecsSinceEpoch();
    return Error{msg("Audit", "“%1” is not a time. Write it like today, 2026-01-31, 2026-01-31T14:00, 30m, 12h or 7d.")
                     .arg(text)};
}

Result<AuditFilter> filterOf(const Invocation &invocation)
{
    const Result<QString> session = sessionNamed(invocation.host, invocation.value("session"));
    if (!session)
        return session.error();
    AuditFilter filter{.session = *session,
                       .run = invocation.value("run"),
                       .onlyBlocked = invocation.has("blocked"),
                       .text = invocation.value("text"),
                       .agent = invocation.value("agent"),
                       .onlyOnHost = invocation.has("on-host")};
    if (invocation.has("workspace"))
        filter.workspace = realPath(joinPath(QDir::currentPath(), invocation.value("workspace")));
    QStringList eventNames;
    for (const QString &names : invocation.values("event"))
        eventNames << names.split(u',');
    const Result<QList<AuditEvent>> events = parseChoices<AuditEvent>("event", eventNames);
    if (!events)
        return events.error();
    filter.events = *events;
    const auto decisions = parseChoices<AuditDecision>("decision", invocation.values("decision"));
    if (!decisions)
        return decisions.error();
    if (!decisions->isEmpty())
        filter.decision = decisions->last();
    if (const Result<> checked = checkChoice("format", invocation.values("format"), {"jsonl", "csv"}); !checked)
        return checked.error();
    for (const auto &[option, bound] : {std::pair{"since", &filter.since}, std::pair{"until", &filter.until}}) {
        if (!invocation.has(option))
            continue;
        const Result<qint64> moment = parseMoment(invocation.value(option), bound == &filter.until);
        if (!moment)
            return moment.error();
        *bound = *moment;
    }
    return filter;
}

QList<Option> filterOptions()
{
    return {{{"session"}, msg("Audit", "Only this session. The start of its ID will do."), "ID"},
            {{"agent"}, msg("Audit", "Only what this agent did."), "NAME"},
            {{"workspace"}, msg("Audit", "Only this workspace."), "DIR"},
            {{"event"},
             msg("Audit", "Only these events: %1. May be repeated.").arg(namesOf<AuditEvent>().join(", ")),
             "NAME"},
            {{"decision"}, msg("Audit", "Only allow or deny."), "NAME"},
            {{"blocked"}, msg("Audit", "Only refusals and violations."), {}},
            {{"on-host"}, msg("Audit", "Only commands that ran with no sandbox."), {}},
            {{"run"}, msg("Audit", "Only the records of this run."), "ID"},
            {{"since"}, msg("Audit", "From this date, time or age, such as today, 2026-01-31 or 12h."), "TIME"},
            {{"until"}, msg("Audit", "Up to this date, time or age."), "TIME"},
            {{"text", "search"}, msg("Audit", "Only records that contain this text, in either case."), "TEXT"}};
}

} // namespace cordon::cli
