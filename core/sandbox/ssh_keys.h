#pragma once

#include "core/base/host.h"

namespace cordon {

/// The private keys that ~/.ssh/config and the files that it includes name, and those that links in ~/.ssh lead to.
[[nodiscard]] Result<QStringList> sshKeysOf(const Host &host);

} // namespace cordon
