#pragma once

#include <QProcess>
#include <functional>

namespace cordon {

/// Has `setup` run in the child just before it executes. Until then the child may share this process's memory and have
/// its signals blocked, so only system calls are safe.
inline void setChildSetup(QProcess &process, const std::function<void()> &setup)
{
    process.setChildProcessModifier(setup);
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
    // Otherwise Qt forks a child that waits for a word from this process: for ever, if this one is killed just then.
    process.setUnixProcessParameters(QProcess::UnixProcessFlag::UseVFork);
#endif
}

} // namespace cordon
