#include "app/center/audit/record_text.h"

#include "app/center/editing/wording.h"
#include "app/center/widgets/cells.h"
#include "core/approval/grants.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/settings/keys.h"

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
        return RecordText::tr("Only previewed");
    case DecidedBy::RehearsalApply:
    case DecidedBy::RehearsalUndo:
        return RecordText::tr("You, after a preview");
    case DecidedBy::Policy:
        return RecordText::tr("The policy");
    case DecidedBy::Error:
        return RecordText::tr("An error");
    }
    return {};
}

QString describeEdit(const SettingsRecord::Edited::Edit &edit)
{
    const SettingKey *key = findSettingKey(edit.key);
    const QString title = key ? key->title.text() : edit.key;
    const Json json = parseJson(edit.value).valueOr(nullptr);
    QStringList items;
    for (const Json &item : json)
        items << (item.is_string() ? item.get<QString>() : QString::fromUtf8(dumpJson(item)));
    const QString value = key && !key->isList() ? valueTitle(*key, items.value(0)) : items.join(", ");
    if (edit.action == u"reset")
        return RecordText::tr("%1: back to the default").arg(title);
    if (edit.action == u"add")
        return RecordText::tr("%1: added %2").arg(title, value);
    return edit.action == u"remove" ? RecordText::tr("%1: removed %2").arg(title, value) : title + ": " + value;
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

    void operator()(const EditRecord &record) const { fill(RecordText::tr("Edit"), "edit", record.summary()); }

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
        fill(RecordText::tr("Block"), "sandbox", subject);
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
        QString subject = RecordText::tr("Undo: %1").arg(record.reason.text());
        if (record.action == UndoAction::Redo)
            subject = RecordText::tr("Redo: %1").arg(record.reason.text());
        else if (record.action == UndoAction::Forget)
            subject = RecordText::tr("Saved copies removed: %1").arg(record.paths.join(", "));
        fill(RecordText::tr("Undo"), record.action == UndoAction::Redo ? "redo" : "undo",
             record.error.isEmpty() ? subject : record.error);
    }

    void operator()(const SettingsRecord &record) const
    {
        const QString subject =
            std::visit([this](const auto &change) { return this->subjectOf(change); }, record.change);
        fill(RecordText::tr("Settings"), "options", subject.isEmpty() ? record.summary() : subject);
        if (const auto *edited = std::get_if<SettingsRecord::Edited>(&record.change); edited && edited->isDanger) {
            text.result = RecordText::tr("Gives protection away");
            text.tone = Tone::Danger;
        }
    }

    static QString subjectOf(const SettingsRecord::Edited &change)
    {
        QStringList edits;
        for (const SettingsRecord::Edited::Edit &edit : change.edits)
            edits << describeEdit(edit);
        return edits.join("; ");
    }

    static QString subjectOf(const SettingsRecord::Pruned &change)
    {
        return RecordText::tr("The logs of %n old session(s) were removed", nullptr,
                              static_cast<int>(change.logs.size()));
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
        if (change.action == GrantAction::Grant && change.kind.startsWith(denialPrefix))
            return RecordText::tr("Denied from now on: %1").arg(change.rule);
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
            text.result = RecordText::tr("Denied");
            text.tone = Tone::Danger;
        } else if (decision == AuditDecision::Allow) {
            text.result = isContained ? RecordText::tr("Allowed") : RecordText::tr("Ran on the host");
            text.tone = isContained ? Tone::Good : Tone::Warning;
            text.ranOnHost = !isContained;
        }
    }
};

} // namespace

RecordText RecordText::of(const Json &line, const QString &home)
{
    RecordText text;
    text.time = shortTime(QDateTime::fromString(stringAt(line, "time"), Qt::ISODateWithMs));
    text.agent = agentTitle(stringAt(line, "agent"));
    text.session = excerpt(stringAt(line, "session"), 13);
    text.run = stringAt(line, "run");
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

RecordText RecordText::of(const AuditEntry &entry, const Json &line, const QString &home)
{
    RecordText text = of(line, home);
    if (const std::optional<ExitRecord> end = entry.end()) {
        text.result = text.ranOnHost ? tr("On the host: %1").arg(ending(*end)) : ending(*end);
        text.tone = text.ranOnHost ? Tone::Warning : end->status == 0 ? Tone::Good : Tone::Neutral;
    }
    if (entry.findings > 0) {
        text.result =
            tr("%Ln warning(s)", nullptr, entry.findings) + (text.result.isEmpty() ? "" : " · ") + text.result;
        text.tone = std::max(text.tone, Tone::Warning);
    }
    if (entry.blocks > 0) {
        text.result = tr("%Ln block(s)", nullptr, entry.blocks) + (text.result.isEmpty() ? "" : " · ") + text.result;
        text.tone = std::max(text.tone, Tone::Warning);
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
        return tr("Denied");
    case OutcomeKind::NotFound:
        return tr("Not found");
    }
    return end.status == 0 ? tr("Succeeded") : tr("Failed with status %1").arg(end.status);
}

} // namespace cordon::center
