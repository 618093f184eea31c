#pragma once

#include <QByteArray>
#include <QDeadlineTimer>
#include <QList>
#include <memory>

struct http_parser;
struct http_parser_settings;

namespace cordon {

class Stream;

struct HttpHead {
    QByteArray method; ///< Of a request, like `target`.
    QByteArray target;
    int status = 0; ///< Of a response.
    bool isHttp11 = false;
    bool keepsAlive = false;
    QList<std::pair<QByteArray, QByteArray>> fields;

    /// The values of every field of this name, in any case.
    [[nodiscard]] QByteArrayList values(QByteArrayView name) const;
};

/// Reads one HTTP/1 message with http-parser, and leaves what follows it in the stream.
class HttpReader {
public:
    static constexpr qsizetype maxHeadSize = 64 << 10;

    enum class Kind {
        Request,
        Response,
        ResponseWithoutBody, ///< To HEAD or CONNECT.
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
    /// The part of a request's body that was read since the last call, without its chunk framing.
    [[nodiscard]] QByteArray takeBody() { return std::exchange(m_body, {}); }

private:
    static const http_parser_settings &callbacks();
    int finishHead();

    Kind m_kind;
    State m_state = State::InHead;
    std::unique_ptr<http_parser> m_parser;
    HttpHead m_head;
    qsizetype m_headSize = 0;
    bool m_isInName = false;
    QByteArray m_body;
};

} // namespace cordon
