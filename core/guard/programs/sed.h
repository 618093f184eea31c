#pragma once

#include <QString>

namespace cordon::guard {

/// Whether a sed script is understood and only edits its stream: it runs no command and opens no file.
[[nodiscard]] bool onlyEditsStream(QStringView script);

} // namespace cordon::guard
