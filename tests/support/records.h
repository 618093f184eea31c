#pragma once

#include "core/audit/records.h"

namespace cordon::test {

[[nodiscard]] inline CommandRecord commandRecord(const QString &command, const QString &run = "r",
                                                 AuditDecision decision = AuditDecision::Allow)
{
    return {.run = run, .command = command, .decision = decision, .decidedBy = DecidedBy::Rule, .sandboxed = true};
}

[[nodiscard]] inline ExitRecord exitRecord(int status = 0, const QString &run = "r")
{
    return {.run = run, .outcome = OutcomeKind::Exited, .status = status};
}

[[nodiscard]] inline NetworkRecord refusedConnection(const QString &host, const QString &run = "r")
{
    return {.run = run,
            .decision = AuditDecision::Deny,
            .decidedBy = DecidedBy::Policy,
            .via = NetworkVia::Connect,
            .host = host,
            .port = 443};
}

} // namespace cordon::test
