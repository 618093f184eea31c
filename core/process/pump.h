#pragma once

#include "core/base/pipe.h"

#include <QByteArray>
#include <thread>

namespace cordon {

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
    Pump(Direction direction, int userSide, UniqueFd commandSide);
    ~Pump() { finish(); }

    void finish();
    /// After finish().
    [[nodiscard]] QByteArray kept() const { return m_head + m_tail; }
    [[nodiscard]] qint64 bytesDelivered() const { return m_delivered; }

private:
    void copy();
    [[nodiscard]] bool waitUntilReady(int descriptor, short events) const;
    [[nodiscard]] bool deliver(int descriptor, QByteArrayView bytes);
    void keep(QByteArrayView bytes);

    Direction m_direction;
    int m_userSide;
    UniqueFd m_commandSide;
    Pipe m_stop;
    QByteArray m_head;
    QByteArray m_tail;
    qint64 m_delivered = 0;
    std::thread m_thread;
};

} // namespace cordon
