#pragma once

#include "core/guard/review.h"

namespace cordon::test {

/// The commands in tests/guard/cases/NAME.txt.
QStringList guardCases(const QString &name);
Entries rulesOf(const QStringList &texts, bool arePermissions = false);
/// A request in /project, for a user whose HOME is /home/u. All of /project but its .git may be written, and /tmp.
ReviewRequest requestFor(const QString &command);
/// The verdict as JSON, for the message of a failed test.
QByteArray described(const Verdict &verdict);

} // namespace cordon::test
