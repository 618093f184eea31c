#pragma once

#include "core/audit/reader.h"

namespace cordon {

struct SecretAttempts {
    std::optional<AuditSnapshot> logs; ///< What was searched. It is unset if the logs cannot be listed.
    QList<ViolationRecord> attempts;   ///< Oldest first.
};

/// The blocked reads of credentials that were recorded since `seen`. Without that, there are none.
[[nodiscard]] SecretAttempts findSecretAttempts(const Host &host, const std::optional<AuditSnapshot> &seen);

} // namespace cordon
