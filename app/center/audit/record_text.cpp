#include "app/center/audit/record_text.h"

#include "app/center/widgets/cells.h"
#include "core/base/json.h"
#include "core/base/paths.h"

#include <QDateTime>

namespace cordon::center {
namespace {

QString deciderTitle(const Recorded<DecidedBy> &decidedBy)
{
    const std::optional<DecidedBy> known = decidedBy.known();
    if (!known)
        return excerpt(decidedBy.name(), 40);
    switch (*known) {
    case DecidedBy::Rule:
        return RecordText::tr("A rule");
    case DecidedBy::Harmless:
        return RecordText::tr("Nothing to review");
    case DecidedBy::ModeOff:
        return RecordText::tr("Review is off");
    case DecidedBy::AutoAllow:
        return RecordText::tr("Auto-allow");
    case DecidedBy::Undecided:
        return RecordText::tr("No rule");
    case DecidedBy::Unparsed:
        return RecordText::tr("Not understood");
    case DecidedBy::Grant:
        return RecordText::tr("A grant");
    case DecidedBy::Judge:
        return RecordText::tr("The judge");
    case DecidedBy::Window:
        return RecordText::tr("You");
    case DecidedBy::Terminal:
        return RecordText::tr("You, at a terminal");
    case DecidedBy::Agent:
        return RecordText::tr("The agent's prompt");
    case DecidedBy::Program:
        return RecordText::tr("An approver program");
    case DecidedBy::Timeout:
        return RecordText::tr("No answer");
    case DecidedBy::Nobody:
        return RecordText::tr("Nobody to ask");
    case DecidedBy::Withdrawn:
        return RecordText::tr("Ended while waiting");
    case DecidedBy::Direct:
        return RecordText::tr("You, directly");
    case DecidedBy::Rehearsal:
        return RecordText::tr("Only rehearsed");
    case DecidedBy::RehearsalApply:
    case DecidedBy::RehearsalUndo:
        return RecordText::tr("You, after a rehearsal");
    case DecidedBy::Policy:
        return RecordText::tr("The policy");
    case DecidedBy::Error:
        return RecordText::tr("An error");
    }
    return {};
}

// Fills in the cells that depend on the type of a record. A new type needs one more operator here.
struct CellFiller {
    RecordText &text;
    const QString &home;

    void operator()(const CommandRecord &record) const
    {
        const bool wasKeptIn = record.askedToLeave && record.decision == AuditDecision::Deny;
        fill(RecordText::tr("Command"), "run",
             wasKeptIn ? RecordText::tr("Leave the sandbox: %1").arg(record.command) : record.summary());
        fillDecision(record.decision, record.decidedBy, record.sandboxed);
    }

    void operator()(const ExitRecord &record) const
    {
        fill(RecordText::tr("Exit"), "stop", RecordText::ending(record));
    }

    void operator()(const NetworkRecord &record) const
    {
        const bool hasTarget = !record.host.isEmpty() || !record.path.isEmpty();
        fill(RecordText::tr("Connection"), "network", hasTarget ? record.summary() : record.reason.text());
        fillDecision(record.decision, record.decidedBy, true);
    }

    void operator()(const WriteRecord &record) const
    {
        fill(RecordText::tr("Protected write"), "trust", record.summary());
        fillDecision(record.decision, record.decidedBy, true);
    }

    void operator()(const ReadRecord &record) const
    {
        fill(RecordText::tr("Reading"), "lock", record.summary());
        fillDecision(record.decision, record.decidedBy, true);
    }

    void operator()(const CredentialRecord &record) const
    {
        fill(RecordText::tr("Credential"), "lock", record.act.text());
        fillDecision(record.decision, record.decidedBy, true);
    }

    void operator()(const ViolationRecord &record) const
    {
        QString subject = withTilde(record.target, home);
        if (record.kind == ViolationKind::Read)
            subject = RecordText::tr("Read %1").arg(subject);
        if (record.kind == ViolationKind::Write)
            subject = RecordText::tr("Write %1").arg(subject);
        fill(RecordText::tr("Violation"), "sandbox", subject);
        text.tone = Tone::Warning;
        const std::optional<ViolationKind> kind = record.kind.known();
        if (!kind)
            text.result = excerpt(record.kind.name(), 40);
        else if (!isRefusal(*kind))
            text.result = RecordText::tr("Changed");
        else
            text.result = record.likely ? RecordText::tr("Likely blocked") : RecordText::tr("Blocked");
    }

    void operator()(const TrustRecord &record) const
    {
        QString subject = record.summary();
        if (!record.error.isEmpty())
            subject = RecordText::tr("Not saved: %1").arg(record.error);
        else if (record.action == TrustAction::Approve)
            subject = RecordText::tr("Workspace trusted");
        else if (record.action == TrustAction::Revoke)
            subject = RecordText::tr("Trust revoked");
        fill(RecordText::tr("Trust"), "trust", subject);
    }

    void operator()(const UndoRecord &record) const
    {
        fill(RecordText::tr("Undo"), "undo", record.error.isEmpty() ? record.summary() : record.error);
    }

    void operator()(const SettingsRecord &record) const
    {
        const QString subject =
            std::visit([this](const auto &change) { return this->subjectOf(change); }, record.change);
        fill(RecordText::tr("Settings"), "options", subject.isEmpty() ? record.summary() : subject);
    }

    static QString subjectOf(const SettingsRecord::Edited &change)
    {
        QStringList keys;
        for (const SettingsRecord::Edited::Edit &edit : change.edits)
            keys << edit.key;
        keys.removeDuplicates();
        return keys.join(", ");
    }

    static QString subjectOf(const SettingsRecord::NotSaved &change)
    {
        return RecordText::tr("Not saved: %1").arg(change.error);
    }

    [[nodiscard]] QString subjectOf(const SettingsRecord::AgentFiles &change) const
    {
        QStringList files;
        for (const SettingsRecord::AgentFiles::File &changed : change.files)
            files << withTilde(changed.file, home);
        files.removeDuplicates();
        return files.join(", ");
    }

    static QString subjectOf(const SettingsRecord::GrantChanged &change)
    {
        if (change.action == GrantAction::Grant)
            return RecordText::tr("Granted: %1").arg(change.rule);
        return change.action == GrantAction::Revoke ? RecordText::tr("Grant revoked: %1").arg(change.rule) : QString();
    }

    void fill(const QString &title, const QString &icon, const QString &subject) const
    {
        text.event = title;
        text.icon = icon;
        text.summary = excerpt(subject);
    }

    void fillDecision(const Recorded<AuditDecision> &decision, const Recorded<DecidedBy> &by, bool isContained) const
    {
        text.decidedBy = deciderTitle(by);
        if (decision == AuditDecision::Deny) {
            text.result = RecordText::tr("Refused");
            text.tone = Tone::Danger;
        } else if (decision == AuditDecision::Allow) {
            text.result = isContained ? RecordText::tr("Allowed") : RecordText::tr("Ran on the host");
            text.tone = isContained ? Tone::Good : Tone::Warning;
        }
    }
};

} // namespace

RecordText RecordText::of(const Json &line, const QString &home)
{
    RecordText text;
    text.time = shortTime(QDateTime::fromString(stringAt(line, "time"), Qt::ISODateWithMs));
    text.agent = excerpt(stringAt(line, "agent"), 40);
    text.workspace = excerpt(fileNameOf(stringAt(line, "workspace")), 60);
    const CellFiller filler{text, home};
    if (const std::optional<AuditRecord> record = readRecord(line)) {
        std::visit(filler, *record);
    } else {
        filler.fill(excerpt(stringAt(line, "event"), 40), "info", summaryOf(line));
        filler.fillDecision(Recorded<AuditDecision>::named(stringAt(line, "decision")),
                            Recorded<DecidedBy>::named(stringAt(line, "decidedBy")), boolAt(line, "sandboxed", true));
    }
    return text;
}

QString RecordText::ending(const Json &report)
{
    return ending(ExitRecord::read(report));
}

QString RecordText::ending(const ExitRecord &end)
{
    // Without a known outcome, the status is all that there is to say.
    switch (end.outcome.known().value_or(OutcomeKind::Exited)) {
    case OutcomeKind::Exited:
        break;
    case OutcomeKind::Signalled:
        return tr("Ended by signal %1").arg(end.status - 128);
    case OutcomeKind::TimedOut:
        return tr("Timed out");
    case OutcomeKind::Failed:
        return tr("Could not run");
    case OutcomeKind::Refused:
        return tr("Refused");
    case OutcomeKind::NotFound:
        return tr("Not found");
    }
    return end.status == 0 ? tr("Succeeded") : tr("Failed with status %1").arg(end.status);
}

} // namespace cordon::center
