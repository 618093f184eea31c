#pragma once

#include <QStringList>

namespace cordon {

/// What the audit log and the grants hold in the place of a secret.
inline constexpr char redactionMark[] = "[redacted]";

/// Redacts what can be recognised in any text, shell or not: tokens of well-known shapes, private keys, secrets in
/// URLs, and values that follow a name like a secret's. It stops at whatever a shell would run. The values are added to
/// `found`.
[[nodiscard]] QString withoutSecretText(const QString &text, QStringList &found);

} // namespace cordon
