#pragma once

#include "core/base/pipe.h"
#include "core/secrets/masker.h"

#include <QByteArray>
#include <atomic>
#include <chrono>
#include <memory>
#include <thread>

namespace cordon {

class ProjectSecrets;

/// Copies one stream on a thread of its own, so that a slow reader holds up the command and nothing else.
class Pump {
public:
    enum class Direction {
        ToCommand,   ///< Ends when it is told to, and drops what the command did not take.
        FromCommand, ///< Delivers all that was written, and keeps the beginning and the end for the explanation.
    };
    /// How much of each end is kept.
    static constexpr qsizetype keptBytes = 64 * 1024;

    /// `commandSide` is closed when the copy ends, which the command sees as the end of its input or a broken pipe.
    /// With `secrets`, what comes from the command is masked.
    Pump(Direction direction, int userSide, UniqueFd commandSide, std::shared_ptr<ProjectSecrets> secrets = {});
    ~Pump() { finish(); }

    void finish();
    /// Delivers what has been written so far, and leaves the stream open.
    void pause();
    /// After pause(): goes on copying, to this descriptor.
    void resume(int userSide);
    /// After finish() or pause().
    [[nodiscard]] QByteArray kept() const { return m_head + m_tail; }
    [[nodiscard]] qint64 bytesDelivered() const { return m_delivered; }

private:
    void start();
    void stop();
    void copy();
    void copyMasked();
    /// Reads into the buffer until it is full or the time has come. Returns the size, and notes the end of the stream.
    [[nodiscard]] qsizetype gather(QByteArray &buffer, std::chrono::steady_clock::time_point until);
    [[nodiscard]] bool hasOutputWithin(std::chrono::milliseconds time) const;
    [[nodiscard]] bool passOn(QByteArrayView bytes);
    [[nodiscard]] bool waitUntilReady(int descriptor, short events) const;
    [[nodiscard]] bool deliver(int descriptor, QByteArrayView bytes);
    void keep(QByteArrayView bytes);

    Direction m_direction;
    int m_userSide;
    UniqueFd m_commandSide;
    std::shared_ptr<ProjectSecrets> m_secrets;
    Pipe m_stop;
    std::atomic<bool> m_isFinishing = false;
    std::atomic<bool> m_isPausing = false;
    bool m_hasEnded = false;
    Masker m_masker;
    std::shared_ptr<const MaskSet> m_masks;
    QByteArray m_head;
    QByteArray m_tail;
    qint64 m_delivered = 0;
    std::thread m_thread;
};

} // namespace cordon
