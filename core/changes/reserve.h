#pragma once

#include "core/base/host.h"

namespace cordon {

enum class YieldCopies { No, Yes };

/// Keeps a command able to start on a full disk. While there is room, it sets about a megabyte aside. Once there is
/// none, it gives up the oldest saved copies, and then a piece of that reserve, so that the session, the audit log and
/// the list of runs can be written. It takes a few system calls, and returns what a person should be told.
[[nodiscard]] QList<Message> keepRoomForRecords(const Host &host, YieldCopies yield = YieldCopies::Yes);

} // namespace cordon
