#pragma once

#include "core/audit/reader.h"

namespace cordon {

/// What a pass over the logs had to leave out.
struct AuditOmissions {
    qint64 damagedLines = 0;
    QList<Error> problems; ///< Logs that could not be read.
};

/// Gets a record as it is stored, and parsed. It returns false to stop.
using RecordVisitor = std::function<bool(QByteArrayView line, const nlohmann::json &record)>;

/// Visits the matching records of all sessions, oldest first. Memory grows only with the number of sessions that were
/// active at the same time.
AuditOmissions forEachRecord(const AuditSnapshot &snapshot, const AuditFilter &filter, const RecordVisitor &visit,
                             const IsCancelled &cancelled = {});

enum class AuditFormat {
    JsonLines, ///< The stored lines, byte for byte.
    Csv,       ///< RFC 4180, with no cell that a spreadsheet would take for a formula.
};

/// Hands the export to `write` in pieces of whole lines; it returns false to stop.
AuditOmissions exportAudit(const AuditSnapshot &snapshot, const AuditFilter &filter, AuditFormat format,
                           const std::function<bool(QByteArrayView)> &write, const IsCancelled &cancelled = {});

/// Saves the export, readable by its owner alone. `path` is left as it was after a failure or a cancellation. A CSV
/// file starts with a byte order mark, without which Excel misreads UTF-8.
Result<AuditOmissions> exportAuditToFile(const AuditSnapshot &snapshot, const AuditFilter &filter, AuditFormat format,
                                         const QString &path, const IsCancelled &cancelled = {});

} // namespace cordon
