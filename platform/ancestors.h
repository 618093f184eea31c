#pragma once

#include <QList>
#include <QStringList>

namespace cordon {

/// The arguments of the program that started this process, and of the shells between the two, the nearest first.
[[nodiscard]] QList<QStringList> callerCommandLines();

} // namespace cordon
