#pragma once

#include "core/base/message.h"
#include "core/credentials/stand_in/wire.h"

#include <QByteArrayList>
#include <QDeadlineTimer>
#include <optional>

namespace cordon {

/// The supervisor's end of a connection from a stand-in. Every wait also ends when the run does.
class StandInLink {
public:
    static constexpr qsizetype mostRequestBytes = 256 << 10;

    /// `socket` does not block, and `received` has already been read from it. `stopSignal` becomes ready to read when
    /// the run ends.
    StandInLink(int socket, QByteArray received, int stopSignal);

    [[nodiscard]] int descriptor() const { return m_socket; }
    [[nodiscard]] int stopSignal() const { return m_stopSignal; }

    /// Nothing if the request is malformed, too long or too slow.
    [[nodiscard]] std::optional<QByteArrayList> readRequest();
    /// Waits for the next bytes of the stand-in's input. There are none at its end.
    [[nodiscard]] QByteArray receive(QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// Asks for the whole input. Nothing if it is longer than `limit`.
    [[nodiscard]] std::optional<QByteArray> readInput(qsizetype limit);
    /// Whether the input stopped for another reason than that the stand-in had sent it all.
    [[nodiscard]] bool isBroken() const { return m_isBroken; }

    bool send(stand_in::Frame type, QByteArrayView content = {});
    /// Writes one line to the stand-in's standard error.
    void say(const Message &line);

private:
    [[nodiscard]] bool wait(short events, QDeadlineTimer deadline) const;

    int m_socket;
    QByteArray m_received;
    int m_stopSignal;
    bool m_isBroken = false;
};

} // namespace cordon
