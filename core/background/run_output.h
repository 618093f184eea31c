#pragma once

#include "core/base/host.h"
#include "core/base/pipe.h"

#include <thread>

namespace cordon {

/// How much of a background run's latest output is kept.
inline constexpr qint64 keptOutputBytes = 1024LL * 1024;

/// A stretch of a background run's output. Positions count the bytes since the run began.
struct RunOutput {
    QByteArray bytes;
    qint64 skipped = 0; ///< How many of the bytes that were asked for are no longer kept.
    qint64 end = 0;     ///< The position to read from next.
};

/// Both streams of a background run, in their order, from position `from` on.
[[nodiscard]] Result<RunOutput> readRunOutput(const Host &host, const QString &id, qint64 from = 0);
void removeRunOutput(const Host &host, const QString &id);

/// Stores what is written to input(), in a file that never outgrows keptOutputBytes by much.
class OutputKeeper {
public:
    OutputKeeper() = default;
    ~OutputKeeper() { finish(); }
    Q_DISABLE_COPY_MOVE(OutputKeeper)

    Result<> start(const Host &host, const QString &id);
    [[nodiscard]] int input() const { return m_pipe.writeEnd.get(); }
    /// Stores what has been written so far, and no more.
    void finish();

private:
    void keep();

    UniqueFd m_file;
    Pipe m_pipe;
    Pipe m_stop;
    std::thread m_thread;
};

} // namespace cordon
