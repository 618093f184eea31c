#pragma once

#include "core/base/unique_fd.h"
#include "core/network/tls.h"

#include <QByteArray>
#include <QDeadlineTimer>
#include <functional>
#include <memory>
#include <optional>

namespace cordon {

class Workers;

/// A connected socket and the bytes that were received but not yet used. Nothing more is received until those are, so
/// a slow reader slows the sender and memory stays flat.
class Stream {
public:
    Stream(UniqueFd socket, const Workers &workers);

    [[nodiscard]] int descriptor() const { return m_socket.get(); }
    [[nodiscard]] const Workers &workers() const { return *m_workers; }
    [[nodiscard]] QByteArrayView unread() const { return m_unread; }
    /// The view is valid until more is received.
    QByteArrayView consume(qsizetype count);
    [[nodiscard]] bool hasEnded() const { return m_hasEnded; }
    /// Whether the peer's bytes stop without an orderly end. Those that arrived before may still be unread.
    [[nodiscard]] bool wasReset() const { return m_wasReset; }
    /// Whether the peer takes no more bytes, because it reset the connection or closed both of its directions.
    [[nodiscard]] bool isBroken() const { return m_isBroken; }

    /// Encrypts all that follows, with this end as the client of `server`.
    Result<> startTls(const Destination &server, const TlsTrust &trust, QDeadlineTimer deadline);
    /// The same, with this end as the server. The error is only the cause.
    Result<> acceptTls(const TlsContext &certificate, QDeadlineTimer deadline);

    /// Never waits. False if nothing is unread afterwards.
    bool receiveNow();
    /// Waits until something is unread. False at the end of the stream, the deadline or the run.
    [[nodiscard]] bool receive(QDeadlineTimer deadline);
    /// Exactly `count` bytes.
    [[nodiscard]] std::optional<QByteArray> read(qsizetype count, QDeadlineTimer deadline);
    /// Never waits, and returns how many bytes went out. If none did, see isBroken().
    qsizetype sendNow(QByteArrayView bytes);
    bool send(QByteArrayView bytes, QDeadlineTimer deadline);
    /// Tells the peer that no more bytes come.
    void endSending();
    /// Sends the last bytes, then discards input for a moment: closing at once would reset the connection, and a
    /// client that is still sending would never see them.
    void sendAndClose(QByteArrayView bytes);
    /// Lets the bytes that were sent get out, then ends the connection so that the peer sees an error.
    void reset();

private:
    UniqueFd m_socket;
    std::unique_ptr<TlsSession> m_tls;
    const Workers *m_workers;
    QByteArray m_buffer;
    QByteArrayView m_unread;
    bool m_hasEnded = false;
    bool m_wasReset = false;
    bool m_isBroken = false;
};

/// One direction of a relay.
class Flow {
public:
    /// Consumes unread bytes and returns those to send: empty if it needs more input, nothing if it takes no more.
    using Framing = std::function<std::optional<QByteArrayView>(Stream &)>;

    enum class AtEnd { HalfClose, StayOpen };

    /// Without `framing`, bytes pass unchanged.
    Flow(Stream &from, Stream &to, Framing framing = {}, AtEnd atEnd = AtEnd::HalfClose);

    [[nodiscard]] bool isFinished() const { return m_isFinished; }
    [[nodiscard]] bool hasUnsent() const { return !m_unsent.isEmpty(); }

    /// Moves both flows until `isDone`. Once the run ends, what the command has sent gets a moment to get out.
    static void pump(Flow &outward, Flow &inward, const std::function<bool()> &isDone);

private:
    struct Wait {
        int descriptor = -1;
        short events = 0;
    };
    Wait advance();

    Stream &m_from;
    Stream &m_to;
    Framing m_framing;
    AtEnd m_atEnd;
    QByteArrayView m_unsent;
    bool m_isFinished = false;
};

/// Copies both ways, until both sides have finished. A half-close is passed on as one, and so is a reset.
void relay(Stream &inside, Stream &outside);

} // namespace cordon
