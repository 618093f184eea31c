#pragma once

#include <QString>

#include <optional>

namespace cordon {

enum class ViolationKind { Read, Write, Socket, Network, Policy, Tamper, Git, Trust, Credential };

/// The `kind` in the audit log and in a report.
[[nodiscard]] QString nameOf(ViolationKind kind);
[[nodiscard]] std::optional<ViolationKind> violationKindNamed(QStringView name);
/// A refusal is something that the sandbox stopped. Any other violation is a finding: it did happen, and the report of
/// it is the only defence.
[[nodiscard]] bool isRefusal(ViolationKind kind);

} // namespace cordon
