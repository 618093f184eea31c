#pragma once

#include "core/audit/reader.h"

namespace cordon {

struct VerifiedLog {
    QString file;
    qint64 records = 0;
    /// The hash of the last record. A copy kept elsewhere also shows a rewrite of the whole chain.
    QString lastHash;
    QList<Error> problems; ///< Signs that the log was changed, with their lines; at most 100.
    QList<Error> notes;    ///< What is no such sign: a line torn by a crash, an end that cannot be checked.
};

struct AuditVerification {
    QList<VerifiedLog> logs;

    [[nodiscard]] bool isIntact() const;
    [[nodiscard]] qint64 records() const;
};

[[nodiscard]] VerifiedLog verifyLog(const QString &file, const IsCancelled &cancelled = {});

/// Checks the chain of every log, or of one session's, and that each ends where it was last seen to end. Writers may
/// carry on meanwhile.
[[nodiscard]] Result<AuditVerification> verifyAudit(const Host &host, const QString &session = {},
                                                    const IsCancelled &cancelled = {});

[[nodiscard]] nlohmann::json toJson(const AuditVerification &verification);

} // namespace cordon
