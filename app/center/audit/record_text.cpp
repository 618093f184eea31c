#include "app/center/audit/record_text.h"

#include "app/center/widgets/cells.h"
#include "core/audit/reader.h"
#include "core/base/json.h"
#include "core/base/paths.h"

#include <QDateTime>

namespace cordon::center {
namespace {

QString subjectOf(const Json &record, const QString &home)
{
    const QString event = stringAt(record, "event");
    const QString action = stringAt(record, "action");
    const QString target = withTilde(stringAt(record, "target"), home);
    if (event == u"exit")
        return RecordText::ending(record);
    if (event == u"violation" && stringAt(record, "kind") == u"read")
        return RecordText::tr("Read %1").arg(target);
    if (event == u"violation" && stringAt(record, "kind") == u"write")
        return RecordText::tr("Write %1").arg(target);
    if (event == u"violation")
        return target;
    if (event == u"network" && record.contains("path"))
        return stringAt(record, "path");
    if (boolAt(record, "askedToLeave") && stringAt(record, "decision") == u"deny")
        return RecordText::tr("Leave the sandbox: %1").arg(stringAt(record, "command"));
    if (record.contains("error"))
        return RecordText::tr("Not saved: %1").arg(stringAt(record, "error"));
    if (event == u"trust")
        return action == u"revoke" ? RecordText::tr("Trust revoked") : RecordText::tr("Workspace trusted");
    if (record.contains("grant")) {
        return (action == u"revoke" ? RecordText::tr("Grant revoked: %1") : RecordText::tr("Granted: %1"))
            .arg(stringAt(record, "rule"));
    }
    QStringList keys;
    for (const Json &change : memberAt(record, "changes"))
        keys << (change.contains("key") ? stringAt(change, "key") : withTilde(stringAt(change, "file"), home));
    keys.removeDuplicates();
    return keys.isEmpty() ? summaryOf(record) : keys.join(", ");
}

} // namespace

RecordText RecordText::of(const Json &record, const QString &home)
{
    static const QHash<QString, QString> icons{{"command", "run"},       {"exit", "stop"},   {"network", "network"},
                                               {"violation", "sandbox"}, {"trust", "trust"}, {"settings", "options"}};
    RecordText text;
    text.time = shortTime(QDateTime::fromString(stringAt(record, "time"), Qt::ISODateWithMs));
    text.event = eventTitle(stringAt(record, "event"));
    text.summary = excerpt(subjectOf(record, home));
    text.decidedBy = deciderTitle(stringAt(record, "decidedBy"));
    text.agent = excerpt(stringAt(record, "agent"), 40);
    text.workspace = excerpt(fileNameOf(stringAt(record, "workspace")), 60);
    text.icon = icons.value(stringAt(record, "event"), "info");
    text.addResult(record);
    return text;
}

void RecordText::addResult(const Json &record)
{
    const QString decision = stringAt(record, "decision");
    if (stringAt(record, "event") == u"violation") {
        const bool wasStopped = !QStringList{"tamper", "git", "trust"}.contains(stringAt(record, "kind"));
        result = !wasStopped ? tr("Changed") : boolAt(record, "likely") ? tr("Likely blocked") : tr("Blocked");
        tone = Tone::Warning;
    } else if (decision == u"deny") {
        result = tr("Refused");
        tone = Tone::Danger;
    } else if (decision == u"allow") {
        const bool isContained = boolAt(record, "sandboxed", true);
        result = isContained ? tr("Allowed") : tr("Ran on the host");
        tone = isContained ? Tone::Good : Tone::Warning;
    }
}

QString RecordText::eventTitle(const QString &event)
{
    const QHash<QString, QString> titles{{"command", tr("Command")},    {"exit", tr("Exit")},
                                         {"network", tr("Connection")}, {"violation", tr("Violation")},
                                         {"trust", tr("Trust")},        {"settings", tr("Settings")}};
    return titles.value(event, excerpt(event, 40));
}

QString RecordText::deciderTitle(const QString &name)
{
    const QHash<QString, QString> titles{{"rule", tr("A rule")},
                                         {"harmless", tr("Nothing to review")},
                                         {"mode-off", tr("Review is off")},
                                         {"auto-allow", tr("Auto-allow")},
                                         {"grant", tr("A grant")},
                                         {"judge", tr("The judge")},
                                         {"window", tr("You")},
                                         {"terminal", tr("You, at a terminal")},
                                         {"program", tr("An approver program")},
                                         {"direct", tr("You, directly")},
                                         {"rehearsal", tr("Only rehearsed")},
                                         {"rehearsal-apply", tr("You, after a rehearsal")},
                                         {"rehearsal-undo", tr("You, after a rehearsal")},
                                         {"timeout", tr("No answer")},
                                         {"nobody", tr("Nobody to ask")},
                                         {"withdrawn", tr("Ended while waiting")},

                                         {"policy", tr("The policy")},
                                         {"error", tr("An error")}};
    return titles.value(name, excerpt(name, 40));
}

QString RecordText::ending(const Json &record)
{
    const QString outcome = stringAt(record, "outcome");
    const qint64 status = integerAt(record, "status");
    if (outcome == u"signalled")
        return tr("Ended by signal %1").arg(status - 128);
    const QHash<QString, QString> titles{{"timed-out", tr("Timed out")},
                                         {"failed", tr("Could not run")},
                                         {"refused", tr("Refused")},
                                         {"not-found", tr("Not found")}};
    return titles.value(outcome, status == 0 ? tr("Succeeded") : tr("Failed with status %1").arg(status));
}

} // namespace cordon::center
