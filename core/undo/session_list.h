#pragma once

#include "core/audit/reader.h"

namespace cordon {

/// What the start of a session's audit log tells of it.
struct SessionHead {
    QString id;
    QString workspace;
    QString agent;           ///< The first one. It may be empty.
    AuditSnapshot::File log; ///< It changes whenever the session does something.

    bool operator==(const SessionHead &) const = default;
};

/// Every session that has an audit log, from the one that was active last. A log that is among `known` is not read.
[[nodiscard]] QList<SessionHead> listSessionHeads(const AuditSnapshot &logs, const QList<SessionHead> &known = {});

/// The id of the one session that starts like this, and otherwise `start` itself. Several are an error.
[[nodiscard]] Result<QString> sessionNamed(const Host &host, const QString &start);

} // namespace cordon
