#pragma once

#include "core/audit/records.h"
#include "core/base/host.h"

namespace cordon {

/// Changes of settings and trust belong to no agent's session, so the audit log keeps them in this one.
inline constexpr const char *settingsAuditSession = "settings";

/// Appends to one session's hash-chained log. It holds nothing open, so any number of copies, threads and processes
/// may write at once.
class AuditLog {
public:
    AuditLog(const Host &host, QString session, QString workspace);

    /// Writes the record's fields with `v`, `time`, `session`, `workspace`, `event` and `prev`, and with recognisable
    /// secrets redacted. After an error nothing was added, and what the record would have allowed must not happen.
    Result<> append(const AuditRecord &record) const;

    [[nodiscard]] const QString &file() const { return m_file; }

private:
    QString m_file;
    QString m_session;
    QString m_workspace;
};

/// A value for `run`, the field that ties a command to its exit, connections and violations.
[[nodiscard]] QString newRunId();

[[nodiscard]] QString auditFolder(const Host &host);
[[nodiscard]] QString auditFile(const Host &host, const QString &session);

} // namespace cordon
