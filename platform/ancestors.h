#pragma once

#include <QStringList>

namespace cordon {

struct CallingProgram {
    QStringList arguments;
    bool isOnTerminal = false;
};

/// The program that started this process, whatever shells lie between the two.
[[nodiscard]] CallingProgram callingProgram();

} // namespace cordon
