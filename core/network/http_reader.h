#pragma once

#include "core/base/http_head.h"

#include <QDeadlineTimer>
#include <memory>
#include <utility>

namespace cordon {

class Stream;

/// Reads one HTTP/1 message with Boost.Beast, and leaves what follows it in the stream.
class HttpReader {
public:
    static constexpr qsizetype maxHeadSize = 64 << 10;

    enum class Kind {
        Request,
        Response,
        ResponseWithoutBody, ///< The response to HEAD or CONNECT.
    };
    enum class State { InHead, InBody, Complete, Malformed, Oversized };

    explicit HttpReader(Kind kind);
    ~HttpReader();
    Q_DISABLE_COPY_MOVE(HttpReader)

    /// Consumes unread bytes, at most to the end of the head or of the message, and returns them.
    QByteArrayView advance(Stream &stream);
    /// False unless a whole, valid head arrived in time.
    [[nodiscard]] bool readHead(Stream &stream, QDeadlineTimer deadline);

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] bool hasFailed() const { return m_state > State::Complete; }
    [[nodiscard]] const HttpHead &head() const { return m_head; }
    /// A response's body is dropped unless this is called first.
    void keepBody() { m_keepsBody = true; }
    /// The part of the body that was read since the last call, without its chunk framing.
    [[nodiscard]] QByteArray takeBody() { return std::exchange(m_body, {}); }

private:
    class Parser;
    template <bool isRequest>
    class BeastParser;

    State m_state = State::InHead;
    std::unique_ptr<Parser> m_parser;
    HttpHead m_head;
    QByteArray m_body;
    bool m_keepsBody = false;
};

} // namespace cordon
