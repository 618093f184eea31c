#pragma once

#include "core/audit/reader.h"

namespace cordon {

/// One row of a list: a run with its result, or a record that belongs to no run.
struct AuditEntry {
    AuditRow lead;   ///< The run's first record.
    quint64 run = 0; ///< See runKey(). It is 0 for a record of no run.
    qint32 status = 0;
    quint16 blocks = 0;   ///< How many of its later records are refusals.
    quint16 findings = 0; ///< How many tell of something that did happen, such as a change to protected content.
    bool hasEnded = false;
    quint8 outcome = 0; ///< An OutcomeKind.

    /// How the run ended, if it has.
    [[nodiscard]] std::optional<ExitRecord> end() const;
    [[nodiscard]] bool isOlderThan(const AuditEntry &other) const
    {
        return std::tie(lead.time, lead.file, lead.offset) <
               std::tie(other.lead.time, other.lead.file, other.lead.offset);
    }
    bool operator==(const AuditEntry &) const = default;
};

struct AuditEntries {
    std::vector<AuditEntry> entries; ///< Oldest first.
    QList<Error> problems;           ///< Logs that could not be read.
    qint64 damagedLines = 0;
};

struct EntrySearch {
    /// Its times, session and workspace apply to a run's start. Any of a run's records can meet each other condition.
    AuditFilter filter;
    size_t newest = std::numeric_limits<size_t>::max(); ///< The logs are read no further back than this many take.
    /// A snapshot that the searched one continues. Only the entries that have gained a record since are then certain
    /// to be found.
    AuditSnapshot known;
};

[[nodiscard]] AuditEntries findEntries(const AuditSnapshot &logs, const EntrySearch &search,
                                       const IsCancelled &cancelled = {});

/// Stands for a run's id within one process. It is 0 only for an empty id.
[[nodiscard]] quint64 runKey(std::string_view id);

} // namespace cordon
