#pragma once

#include "core/base/host.h"

namespace cordon {

/// Starts a program in a session of its own, in `/`, with /dev/null for its streams and no other descriptor, and
/// returns its process id. QProcess::startDetached() would pass on the descriptors that this process inherited, and
/// an agent that waits for one of them to close would wait for that program.
[[nodiscard]] Result<qint64> startDetached(const QString &program, const QStringList &arguments,
                                           const QProcessEnvironment &environment);

} // namespace cordon
