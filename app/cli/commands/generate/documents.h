#pragma once

#include "app/cli/command.h"

namespace cordon::cli {

// Each is written from the table of commands, in English, so that none can fall behind the program.

[[nodiscard]] QString manualPage(const QList<Command> &commands);
[[nodiscard]] QString bashCompletion(const QList<Command> &commands);
[[nodiscard]] QString zshCompletion(const QList<Command> &commands);

} // namespace cordon::cli
