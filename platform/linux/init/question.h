#pragma once

#include "platform/linux/control.h"

namespace cordon::init {

struct Answer {
    UniqueFd channel; ///< Open only if the supervisor granted the request.
    UniqueFd descriptor;
};

/// Waits for the supervisor, which decides: cordon-init knows no list of ports or sockets.
[[nodiscard]] Answer ask(control::Type question, int number, std::string_view text = {});

/// The two halves of ask(), for a caller that has work to do meanwhile.
[[nodiscard]] UniqueFd pose(control::Type question, int number = 0, std::string_view text = {});
[[nodiscard]] Answer awaitAnswer(UniqueFd channel);

/// Whether there is something to read, or the end, within the time. -1 waits for ever.
bool awaitInput(int descriptor, int milliseconds);

} // namespace cordon::init
