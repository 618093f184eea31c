#pragma once

#include "core/approval/grants.h"

namespace cordon {

// A denial that is kept for a session or a project takes the place of a question. It overrules no allow rule.

/// What a lasting denial of this question would keep. A command's `rules` are a person's, or its proposed denials.
/// Only `kind`, `rule` and `exact` are set.
[[nodiscard]] QList<Grant> denialsFor(const ApprovalRequest &question, const QStringList &rules);

[[nodiscard]] bool denialCovers(const Grant &denial, const ApprovalRequest &question, const QString &home);

/// The refusal that a kept denial gives this question. One that cannot be read counts as none, so the person is asked.
[[nodiscard]] std::optional<ApprovalAnswer> keptRefusal(const Host &host, const ApprovalRequest &question);

} // namespace cordon
