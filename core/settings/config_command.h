#pragma once

#include "core/base/message.h"

namespace cordon {

/// Set for every command that Cordon has reviewed and runs on the host. In the sandbox, CORDON_SANDBOX is.
inline constexpr const char *reviewedRunVariable = "CORDON_REVIEWED";

/// The command with which a person adds the value to a list, or gives it to any other key.
[[nodiscard]] QString configCommandFor(const QString &key, const QStringList &values);

/// Why a command that runs through Cordon cannot change the settings.
[[nodiscard]] Message onlyForPeople();

} // namespace cordon
