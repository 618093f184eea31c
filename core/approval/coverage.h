#pragma once

#include "core/approval/request.h"

namespace cordon {

/// "guard.allowed_commands" or "sandbox.network.allowedDomains": the list that "always" adds to.
[[nodiscard]] QString settingKeyFor(RequestKind kind);

/// Fails if the request does not offer this scope, or if an edited rule cannot be used.
Result<> checkAnswer(const ApprovalRequest &request, const ApprovalAnswer &answer);

/// Whether `answer`, given to `answered`, allows `other` too.
[[nodiscard]] bool covers(const ApprovalRequest &answered, const ApprovalAnswer &answer, const ApprovalRequest &other,
                          const QString &home);

/// Whether an entry of `allowedDomains` would allow the destination.
[[nodiscard]] bool hostRuleAllows(const QString &rule, const QString &hostName, int port);

} // namespace cordon
