#pragma once

#include <QStringList>

namespace cordon {

/// The system error that a line of output reports, in whichever language.
enum class ReportedError { None, Missing, Busy, Denied, ReadOnly };

[[nodiscard]] ReportedError reportedError(QStringView line);

/// The parts of an error line that could be the path it is about, most probable first.
[[nodiscard]] QStringList pathCandidates(const QString &line);

} // namespace cordon
