#include "core/network/http_reader.h"

#include "core/network/stream.h"

#include <boost/beast/http/basic_parser.hpp>
#include <boost/version.hpp>

namespace cordon {

namespace beast = boost::beast;

class HttpReader::Parser {
public:
    Parser() = default;
    virtual ~Parser() = default;
    Q_DISABLE_COPY_MOVE(Parser)

    /// Takes one piece from the front of `input` and returns its size. A piece is a line, or a run of body bytes.
    virtual qsizetype take(QByteArrayView input) = 0;
};

/// Beast passes body bytes straight through, but wants the lines around them in one buffer, which this class keeps.
template <bool isRequest>
class HttpReader::BeastParser final : public Parser, private beast::http::basic_parser<isRequest> {
public:
    BeastParser(HttpReader &reader, bool skipsBody) : m_reader(reader)
    {
        this->header_limit(2 * maxHeadSize); // take() enforces the real limit, before any line ending is completed.
        this->body_limit(boost::none);
        this->skip(skipsBody);
    }

    qsizetype take(QByteArrayView input) override
    {
        const bool isInHead = m_reader.m_state == State::InHead;
        if (!isInHead && (!this->chunked() || m_chunkLeft > 0))
            return feed(input);

        const qsizetype lineEnd = input.indexOf('\n');
        const QByteArrayView piece = lineEnd < 0 ? input : input.first(lineEnd + 1);
        m_framingSize += piece.size();
        if (m_framingSize > maxHeadSize) {
            m_reader.m_state = isInHead ? State::Oversized : State::Malformed;
            return 0;
        }
        m_lines.append(piece);
        if (isInHead)
            feedHead();
        else if (m_lines.endsWith("\r\n"))
            m_lines.remove(0, feed(m_lines));
        else if (lineEnd >= 0)
            m_reader.m_state = State::Malformed;
        return piece.size();
    }

private:
    using Code = beast::error_code;
    using Text = beast::string_view;

    static QByteArray bytesOf(Text text) { return {text.data(), qsizetype(text.size())}; }

    /// Real programs send three forms that Beast refuses: an empty line before the message, a line that ends in a bare
    /// line feed, and a status line that ends after its number. They are put into the strict form first.
    void feedHead()
    {
        if (m_lines.endsWith('\n')) {
            m_lines.chop(m_lines.endsWith("\r\n") ? 2 : 1);
            if (m_lines.isEmpty() && !this->got_some())
                return;
            if (m_lines.startsWith("HTTP/") && m_lines.size() == QByteArrayView("HTTP/1.1 200").size())
                m_lines += ' ';
            m_lines += "\r\n";
        }
        // An unfinished line is parsed too, so that another protocol is refused at its first bytes.
        m_lines.remove(0, feed(QByteArrayView(m_lines).chopped(m_lines.endsWith('\r') ? 1 : 0)));
    }

    qsizetype feed(QByteArrayView bytes)
    {
        Code error;
        const size_t used = this->put(boost::asio::const_buffer(bytes.data(), size_t(bytes.size())), error);
        if (error && error != beast::http::error::need_more)
            m_reader.m_state = State::Malformed;
        return qsizetype(used);
    }

    void on_request_impl(beast::http::verb, Text method, Text target, int version, Code &) override
    {
        m_reader.m_head = {.method = bytesOf(method), .target = bytesOf(target), .isHttp11 = version == 11};
    }

    void on_response_impl(int status, Text reason, int version, Code &) override
    {
        m_reader.m_head = {.status = status, .reason = bytesOf(reason), .isHttp11 = version == 11};
    }

    void on_field_impl(beast::http::field, Text name, Text value, Code &) override
    {
        if (m_reader.m_state == State::InHead) // A trailer is dropped.
            m_reader.m_head.fields.emplaceBack(bytesOf(name), bytesOf(value));
    }

#if BOOST_VERSION >= 109000
    void on_trailer_field_impl(beast::http::field, Text, Text, Code &) override {}
#endif

    void on_header_impl(Code &) override
    {
        m_reader.m_state = State::InBody;
        m_reader.m_head.keepsAlive = this->keep_alive();
        m_framingSize = 0;
    }

    void on_body_init_impl(const boost::optional<std::uint64_t> &, Code &) override {}

    size_t on_body_impl(Text body, Code &) override
    {
        if (isRequest || m_reader.m_keepsBody)
            m_reader.m_body.append(body.data(), qsizetype(body.size()));
        return body.size();
    }

    void on_chunk_header_impl(std::uint64_t size, Text, Code &) override
    {
        m_chunkLeft = size;
        m_framingSize = 0;
    }

    size_t on_chunk_body_impl(std::uint64_t, Text body, Code &error) override
    {
        m_chunkLeft -= body.size();
        return on_body_impl(body, error);
    }

    void on_finish_impl(Code &) override
    {
        m_reader.m_state = State::Complete;
    }

    HttpReader &m_reader;
    QByteArray m_lines;          ///< Lines that Beast has not accepted yet.
    qsizetype m_framingSize = 0; ///< The size so far of the head, or of the lines since the last chunk.
    std::uint64_t m_chunkLeft = 0;
};

HttpReader::HttpReader(Kind kind)
{
    if (kind == Kind::Request)
        m_parser = std::make_unique<BeastParser<true>>(*this, false);
    else
        m_parser = std::make_unique<BeastParser<false>>(*this, kind == Kind::ResponseWithoutBody);
}

HttpReader::~HttpReader() = default;

QByteArrayView HttpReader::advance(Stream &stream)
{
    const QByteArrayView input = stream.unread();
    qsizetype used = 0;
    const State before = m_state;
    while (used < input.size() && m_state == before && m_state < State::Complete)
        used += m_parser->take(input.sliced(used));
    return stream.consume(used);
}

bool HttpReader::readHead(Stream &stream, QDeadlineTimer deadline)
{
    while (m_state == State::InHead && stream.receive(deadline))
        advance(stream);
    return m_state == State::InBody || m_state == State::Complete;
}

} // namespace cordon
