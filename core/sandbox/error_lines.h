#pragma once

#include <QStringList>

namespace cordon {

/// The system error that a line of output reports, in whichever language.
enum class ReportedError { None, Missing, Busy, Denied, ReadOnly };

[[nodiscard]] ReportedError reportedError(QStringView line);

/// Whether the line's wording, or the program that printed it, shows that it is about a write.
[[nodiscard]] bool reportsWrite(const QString &line);

/// The parts of an error line that could be the path it is about, most probable first.
[[nodiscard]] QStringList pathCandidates(const QString &line);

} // namespace cordon
