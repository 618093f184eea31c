#pragma once

#include "core/audit/record_names.h"
#include "core/base/message.h"
#include "core/base/outcome_kind.h"
#include "core/base/violation_kind.h"

#include <QStringList>
#include <variant>

// Each type of record has its `event`, says when it counts as `blocked`, and has three functions: fields() is what
// the log stores, read() is the way back, and summary() is what the record is about, for one cell of a table.
// To add one, write its struct, and add it to AuditEvent and AuditRecord. The compiler names what else is missing.

namespace cordon {

/// When the records of an event count as something that Cordon blocked.
enum class CountsAsBlocked { Never, IfDenied, Always };

/// The decision on a command, written before the command starts.
struct CommandRecord {
    static constexpr AuditEvent event = AuditEvent::Command;
    static constexpr CountsAsBlocked blocked = CountsAsBlocked::IfDenied;

    QString run;
    QString command;
    QString folder;
    QString agent;
    Recorded<AuditDecision> decision;
    Recorded<DecidedBy> decidedBy;
    QString rule;
    QString source; ///< The rule's file.
    Message reason;
    bool sandboxed = false;
    bool askedToLeave = false;
    QStringList assignments; ///< The NAME=VALUE of each `--env`.
    QStringList addedFolders;
    QString settingsFile;
    QString rehearsal; ///< The id of a rehearsal that is applied or undone. That has no folder, agent or rule.

    [[nodiscard]] nlohmann::json fields() const;
    [[nodiscard]] static CommandRecord read(const nlohmann::json &json);
    [[nodiscard]] QString summary() const { return command; }
};

/// The end of a command that was allowed.
struct ExitRecord {
    static constexpr AuditEvent event = AuditEvent::Exit;
    static constexpr CountsAsBlocked blocked = CountsAsBlocked::Never;

    QString run;
    Recorded<OutcomeKind> outcome;
    int status = 0;
    qint64 milliseconds = 0;
    Message reason; ///< Empty if the command ended by itself.

    [[nodiscard]] nlohmann::json fields() const;
    [[nodiscard]] static ExitRecord read(const nlohmann::json &json);
    [[nodiscard]] QString summary() const;
};

/// An agent's edit tool is about to write files.
struct EditRecord {
    static constexpr AuditEvent event = AuditEvent::Edit;
    static constexpr CountsAsBlocked blocked = CountsAsBlocked::Never;

    QString run; ///< The id under which it can be undone.
    QString agent;
    QString description; ///< Such as "Write src/a.c".
    QStringList paths;

    [[nodiscard]] nlohmann::json fields() const;
    [[nodiscard]] static EditRecord read(const nlohmann::json &json);
    [[nodiscard]] QString summary() const { return description; }
};

/// One attempt to connect into or out of the sandbox.
struct NetworkRecord {
    static constexpr AuditEvent event = AuditEvent::Network;
    static constexpr CountsAsBlocked blocked = CountsAsBlocked::IfDenied;

    QString run;
    Recorded<AuditDecision> decision;
    Recorded<DecidedBy> decidedBy;
    Recorded<NetworkVia> via;
    QString host; ///< Empty for a Unix socket, and for a request that was not understood.
    int port = 0;
    QString path; ///< The file of a Unix socket.
    QString rule;
    QString source; ///< The rule's file.
    Message reason;

    [[nodiscard]] nlohmann::json fields() const;
    [[nodiscard]] static NetworkRecord read(const nlohmann::json &json);
    [[nodiscard]] QString summary() const;
};

/// The answer to a question about a protected write, or about a change that cannot be saved.
struct WriteRecord {
    static constexpr AuditEvent event = AuditEvent::Write;
    static constexpr CountsAsBlocked blocked = CountsAsBlocked::IfDenied;

    QString run;
    Recorded<AuditDecision> decision;
    Recorded<DecidedBy> decidedBy;
    QString path;
    Message reason; ///< Why it had to be asked.

    [[nodiscard]] nlohmann::json fields() const;
    [[nodiscard]] static WriteRecord read(const nlohmann::json &json);
    [[nodiscard]] QString summary() const { return path; }
};

/// The answer to a question about reading a closed folder, or a file that a rule asks about.
struct ReadRecord : WriteRecord {
    static constexpr AuditEvent event = AuditEvent::Read;

    [[nodiscard]] static ReadRecord read(const nlohmann::json &json) { return {WriteRecord::read(json)}; }
};

/// One use of a credential on a command's behalf, or its refusal. It never holds the value.
struct CredentialRecord {
    static constexpr AuditEvent event = AuditEvent::Credential;
    static constexpr CountsAsBlocked blocked = CountsAsBlocked::IfDenied;

    QString run;
    QString agent;
    Recorded<AuditDecision> decision;
    Recorded<DecidedBy> decidedBy;
    Recorded<CredentialUse> use;
    QString host; ///< Empty for signing.
    int port = 0;
    QString path;
    Message act;
    QString credential; ///< Where it came from.
    QString rule;
    QString source; ///< The rule's file.
    Message reason; ///< Set for a refusal.

    [[nodiscard]] nlohmann::json fields() const;
    [[nodiscard]] static CredentialRecord read(const nlohmann::json &json);
    [[nodiscard]] QString summary() const { return act.english(); }
};

/// A restriction that a run or an agent's file tool met, or a protected thing that changed during a run.
/// core/sandbox/violation_record.h makes one from a Violation.
struct ViolationRecord {
    static constexpr AuditEvent event = AuditEvent::Violation;
    static constexpr CountsAsBlocked blocked = CountsAsBlocked::Always;

    QString run; ///< Empty for an agent's file tool, which has `agent` and `tool` instead.
    QString agent;
    QString tool;
    Recorded<ViolationKind> kind;
    QString target;
    Message reason; ///< What happened. It is stored as `summary`.
    QString rule;
    bool likely = false;
    QString settingKey; ///< With `settingValue`, the smallest setting that would allow it.
    QString settingValue;
    QString advice;

    [[nodiscard]] nlohmann::json fields() const;
    [[nodiscard]] static ViolationRecord read(const nlohmann::json &json);
    [[nodiscard]] QString summary() const;
};

/// A workspace was trusted, or lost its trust.
struct TrustRecord {
    static constexpr AuditEvent event = AuditEvent::Trust;
    static constexpr CountsAsBlocked blocked = CountsAsBlocked::Never;

    Recorded<TrustAction> action;
    QString fingerprint; ///< With the number of `items`, what was approved.
    qint64 items = 0;
    QString error; ///< Why the approval of the record before could not be saved.

    [[nodiscard]] nlohmann::json fields() const;
    [[nodiscard]] static TrustRecord read(const nlohmann::json &json);
    [[nodiscard]] QString summary() const;
};

/// A change to what Cordon allows. Write it as `SettingsRecord{SettingsRecord::Edited{…}}`.
struct SettingsRecord {
    static constexpr AuditEvent event = AuditEvent::Settings;
    static constexpr CountsAsBlocked blocked = CountsAsBlocked::Never;

    /// A settings file is about to be saved.
    struct Edited {
        struct Edit {
            QString action;
            QString key;
            QByteArray value; ///< As JSON text.
        };
        QString file;
        QList<Edit> edits;
        QString preset;
        bool isDanger = false; ///< It gives protection away.
    };
    /// The file of the record before could not be saved.
    struct NotSaved {
        QString file;
        QString error;
    };
    /// An agent's own files are about to be changed, to connect or disconnect it.
    struct AgentFiles {
        struct File {
            QString file;
            QString purpose;
        };
        QString agent;
        QList<File> files;
    };
    /// A grant was given or revoked.
    struct GrantChanged {
        Recorded<GrantAction> action;
        QString id;
        QString kind;
        QString scope;
        QString rule;
    };
    /// The logs of old sessions are about to be removed.
    struct Pruned {
        QStringList logs; ///< Their file names.
    };

    std::variant<Edited, NotSaved, AgentFiles, GrantChanged, Pruned> change;

    [[nodiscard]] nlohmann::json fields() const;
    [[nodiscard]] static SettingsRecord read(const nlohmann::json &json);
    [[nodiscard]] QString summary() const;
};

/// An undo or a redo is about to change files, or saved copies are about to be removed.
struct UndoRecord {
    static constexpr AuditEvent event = AuditEvent::Undo;
    static constexpr CountsAsBlocked blocked = CountsAsBlocked::Never;

    QString run; ///< Its own id.
    Recorded<UndoAction> action;
    QStringList runs;  ///< What it takes back.
    QStringList paths; ///< What it is limited to.
    bool forced = false;
    Message reason; ///< How many files it changes.
    QString error;  ///< Why the step of the record before was not completed.

    [[nodiscard]] nlohmann::json fields() const;
    [[nodiscard]] static UndoRecord read(const nlohmann::json &json);
    [[nodiscard]] QString summary() const;
};

using AuditRecord = std::variant<CommandRecord, ExitRecord, NetworkRecord, CredentialRecord, WriteRecord, ReadRecord,
                                 ViolationRecord, TrustRecord, SettingsRecord, UndoRecord, EditRecord>;

/// The record in a line of the log. Nothing if this version does not know its event.
[[nodiscard]] std::optional<AuditRecord> readRecord(const nlohmann::json &line);

/// The line's record, if it is of this type.
template <typename Record>
[[nodiscard]] std::optional<Record> readRecordAs(const nlohmann::json &line)
{
    const std::optional<AuditRecord> record = readRecord(line);
    return record && std::holds_alternative<Record>(*record) ? std::optional(std::get<Record>(*record)) : std::nullopt;
}

/// The summary of a line's record, or the fields of a record whose event is unknown. It is the user's text, so show
/// it through visible().
[[nodiscard]] QString summaryOf(const nlohmann::json &line);

[[nodiscard]] CountsAsBlocked countsAsBlocked(AuditEvent event);

} // namespace cordon
