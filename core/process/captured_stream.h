#pragma once

#include "core/base/unique_fd.h"

#include <QByteArray>
#include <thread>

namespace cordon {

/// While it lives, what is written to one of this process's streams is kept instead.
class CapturedStream {
public:
    static constexpr qsizetype keptBytes = 1 << 20;

    explicit CapturedStream(int stream);
    ~CapturedStream() { finish(); }
    Q_DISABLE_COPY_MOVE(CapturedStream)

    [[nodiscard]] bool isCapturing() const { return m_thread.joinable(); }
    /// Gives the stream back, once no other process has it, and returns the end of what was written.
    QByteArray finish();
    /// After finish().
    [[nodiscard]] bool isTruncated() const { return m_total > keptBytes; }

private:
    void keepAll(int source);

    int m_stream;
    UniqueFd m_original;
    QByteArray m_kept;
    qint64 m_total = 0;
    std::thread m_thread;
};

} // namespace cordon
