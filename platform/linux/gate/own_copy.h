#pragma once

#include "platform/linux/gate/path_lookup.h"

namespace cordon {

// Both write a new file beside the target and rename it into place. After a failure errno says why.

/// Gives a file that has other names an inode of its own, with the same mode and times, and with its content unless
/// that is about to be truncated.
[[nodiscard]] bool replaceWithOwnCopy(const Lookup &file, bool keepsContent);

/// Puts these bytes at the target's name, in a file that the command has never had open.
[[nodiscard]] bool replaceWithBytes(const Lookup &target, const QByteArray &bytes, mode_t mode);

} // namespace cordon
