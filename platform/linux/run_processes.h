#pragma once

#include "core/sandbox/backend.h"

namespace cordon {

/// What /proc says about a process of the host.
struct ProcessFacts {
    QByteArray program; ///< Its first 15 bytes.
    qint64 parent = 0;
    qint64 innermostId = 0; ///< Its id in its own PID namespace.
    bool hasEnded = false;

    static std::optional<ProcessFacts> of(qint64 process);
};

/// See Backend::processesOf().
[[nodiscard]] QHash<qint64, QList<RunProcess>> findRunProcesses(const QList<qint64> &supervisors);

/// The name of a host's program that listens on this TCP port. Empty if it is another user's.
[[nodiscard]] QString programListeningOn(int port);

/// How many processes the kernel has ended for want of memory since it started.
[[nodiscard]] qint64 countMemoryKills();

} // namespace cordon
