#include "core/network/http_reader.h"

#include "core/network/stream.h"

#include <http_parser.h>

namespace cordon {
namespace {

HttpReader &readerOf(http_parser *parser)
{
    return *static_cast<HttpReader *>(parser->data);
}

} // namespace

QByteArrayList HttpHead::values(QByteArrayView name) const
{
    QByteArrayList found;
    for (const auto &[key, value] : fields) {
        if (key.compare(name, Qt::CaseInsensitive) == 0)
            found << value.trimmed();
    }
    return found;
}

HttpReader::HttpReader(Kind kind) : m_kind(kind), m_parser(std::make_unique<http_parser>())
{
    http_parser_init(m_parser.get(), kind == Kind::Request ? HTTP_REQUEST : HTTP_RESPONSE);
    m_parser->data = this;
}

HttpReader::~HttpReader() = default;

const http_parser_settings &HttpReader::callbacks()
{
    static const http_parser_settings settings{
        .on_url =
            [](http_parser *parser, const char *at, size_t size) {
                readerOf(parser).m_head.target.append(at, qsizetype(size));
                return 0;
            },
        .on_header_field =
            [](http_parser *parser, const char *at, size_t size) {
                HttpReader &reader = readerOf(parser);
                if (reader.m_state != State::InHead) // A trailer.
                    return 0;
                if (!std::exchange(reader.m_isInName, true))
                    reader.m_head.fields.emplace_back();
                reader.m_head.fields.last().first.append(at, qsizetype(size));
                return 0;
            },
        .on_header_value =
            [](http_parser *parser, const char *at, size_t size) {
                HttpReader &reader = readerOf(parser);
                reader.m_isInName = false;
                if (reader.m_state == State::InHead && !reader.m_head.fields.isEmpty())
                    reader.m_head.fields.last().second.append(at, qsizetype(size));
                return 0;
            },
        .on_headers_complete = [](http_parser *parser) { return readerOf(parser).finishHead(); },
        .on_body =
            [](http_parser *parser, const char *at, size_t size) {
                if (parser->type == HTTP_REQUEST)
                    readerOf(parser).m_body.append(at, qsizetype(size));
                return 0;
            },
        .on_message_complete =
            [](http_parser *parser) {
                readerOf(parser).m_state = State::Complete;
                http_parser_pause(parser, 1);
                return 0;
            },
    };
    return settings;
}

int HttpReader::finishHead()
{
    constexpr int skipBody = 1;
    m_state = State::InBody;
    m_head.isHttp11 = m_parser->http_major == 1 && m_parser->http_minor >= 1;
    if (m_kind == Kind::Request)
        m_head.method = http_method_str(http_method(m_parser->method));
    else
        m_head.status = m_parser->status_code;
    const bool hasNoBody =
        m_kind == Kind::ResponseWithoutBody || m_head.status / 100 == 1 || m_head.status == 204 || m_head.status == 304;
    if (hasNoBody)
        m_parser->flags |= F_SKIPBODY;
    m_head.keepsAlive = http_should_keep_alive(m_parser.get()) != 0;
    return hasNoBody ? skipBody : 0;
}

QByteArrayView HttpReader::advance(Stream &stream)
{
    const QByteArrayView input = stream.unread();
    qsizetype used = 0;
    const State before = m_state;
    while (used < input.size() && m_state == before && m_state < State::Complete) {
        // A head is fed by lines, so that reading stops where it ends.
        const qsizetype lineEnd = before == State::InHead ? input.indexOf('\n', used) : -1;
        const qsizetype size = (lineEnd < 0 ? input.size() : lineEnd + 1) - used;
        if (before == State::InHead && (m_headSize += size) > maxHeadSize) {
            m_state = State::Oversized;
            break;
        }
        used += qsizetype(http_parser_execute(m_parser.get(), &callbacks(), input.data() + used, size));
        if (m_state != State::Complete && HTTP_PARSER_ERRNO(m_parser) != HPE_OK)
            m_state = State::Malformed;
    }
    return stream.consume(used);
}

bool HttpReader::readHead(Stream &stream, QDeadlineTimer deadline)
{
    while (m_state == State::InHead && stream.receive(deadline))
        advance(stream);
    return m_state == State::InBody || m_state == State::Complete;
}

} // namespace cordon
