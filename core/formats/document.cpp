#include "core/formats/document.h"

#include "core/base/json.h"

#include <QStringDecoder>

namespace cordon {
namespace {

constexpr QByteArrayView byteOrderMark = "\xef\xbb\xbf";

/// Finds the structure and its offsets, which nlohmann/json does not report. Escapes and numbers are left to it.
class DocumentParser {
public:
    explicit DocumentParser(const QByteArray &bytes)
        : m_text(bytes.constData(), bytes.size()), m_at(bytes.startsWith(byteOrderMark) ? byteOrderMark.size() : 0)
    {
    }

    bool parse(JsonNode &root)
    {
        if (!skipSpace())
            return false;
        if (atEnd())
            return true;
        if (peek() != '{')
            return fail(msg("Settings", "Expected “{”: the file must hold one JSON object, saved as UTF-8."));
        root.start = m_at;
        if (!value(root, 0) || !skipSpace())
            return false;
        return atEnd() || fail(msg("Settings", "Unexpected text after the closing “}”."));
    }

    [[nodiscard]] int offset() const { return m_at; }
    [[nodiscard]] const Message &problem() const { return m_problem; }

private:
    [[nodiscard]] bool atEnd() const { return m_at >= std::ssize(m_text); }
    [[nodiscard]] char peek(int ahead = 0) const
    {
        return m_at + ahead < std::ssize(m_text) ? m_text[m_at + ahead] : '\0';
    }

    bool fail(const Message &problem)
    {
        m_problem = atEnd() ? msg("Settings", "The file ends before its brackets are closed.") : problem;
        return false;
    }

    bool skipSpace()
    {
        for (;;) {
            const char next = peek();
            if (next == ' ' || next == '\n' || next == '\t' || next == '\r') {
                m_line += next == '\n' ? 1 : 0;
                ++m_at;
            } else if (next == '/' && peek(1) == '/') {
                while (!atEnd() && peek() != '\n' && peek() != '\r')
                    ++m_at;
            } else if (next == '/' && peek(1) == '*') {
                const size_t close = m_text.find("*/", m_at + 2);
                if (close == std::string_view::npos)
                    return fail(msg("Settings", "This comment is never closed."));
                m_line += static_cast<int>(std::count(m_text.begin() + m_at, m_text.begin() + close, '\n'));
                m_at = static_cast<int>(close) + 2;
            } else {
                return true;
            }
        }
    }

    bool string(QString &content)
    {
        int close = 1;
        bool isPlain = true;
        for (; peek(close) != '"'; ++close) {
            const auto byte = static_cast<unsigned char>(peek(close));
            if (byte < ' ' && byte != '\t')
                return fail(msg("Settings", "This string is not closed on its line, or holds a control character."));
            isPlain = isPlain && byte != '\\' && byte < 0x80;
            close += byte == '\\' ? 1 : 0;
        }
        if (isPlain) {
            content = QString::fromLatin1(m_text.data() + m_at + 1, close - 1);
        } else if (const Json decoded = Json::parse(m_text.substr(m_at, close + 1), nullptr, false);
                   decoded.is_string()) {
            content = decoded.get<QString>();
        } else {
            return fail(msg("Settings", "This string is not UTF-8, or holds a bad escape. Write a backslash twice."));
        }
        m_at += close + 1;
        return true;
    }

    bool literal(JsonNode &node)
    {
        const size_t stop = std::min(m_text.find_first_of(" \t\r\n,]}/", m_at), m_text.size());
        const std::string_view word = m_text.substr(m_at, stop - m_at);
        if (word == "true" || word == "false")
            node.type = JsonNode::Type::Bool;
        else if (word == "null")
            node.type = JsonNode::Type::Null;
        else if (word.find_first_not_of("0123456789+-.eE") == std::string_view::npos && Json::accept(word))
            node.type = JsonNode::Type::Number;
        else
            return fail(msg("Settings", "Expected a value. Text goes in straight double quotes."));
        node.text = QString::fromLatin1(word.data(), std::ssize(word));
        m_at = static_cast<int>(stop);
        return true;
    }

    bool key(JsonNode &member)
    {
        if (peek() != '"')
            return fail(msg("Settings", "Expected a key in straight double quotes."));
        if (!string(member.key) || !skipSpace())
            return false;
        if (peek() != ':')
            return fail(msg("Settings", "Expected “:” after the key."));
        ++m_at;
        return skipSpace();
    }

    bool container(JsonNode &node, int depth)
    {
        if (depth == maxJsonDepth)
            return fail(msg("Settings", "The file is nested more than %1 levels deep.").arg(maxJsonDepth));
        const bool isObject = peek() == '{';
        const char close = isObject ? '}' : ']';
        node.type = isObject ? JsonNode::Type::Object : JsonNode::Type::Array;
        ++m_at;
        while (skipSpace()) {
            if (peek() == close) {
                ++m_at;
                return true;
            }
            if (!node.children.empty() && node.children.back().comma < 0)
                return fail(msg("Settings", "Expected “,” or “%1”.").arg(QString(QChar(close))));
            JsonNode &child = node.children.emplace_back();
            child.start = m_at;
            if ((isObject && !key(child)) || !value(child, depth + 1) || !skipSpace())
                return false;
            if (peek() == ',')
                child.comma = m_at++;
        }
        return false;
    }

    bool value(JsonNode &node, int depth)
    {
        node.begin = m_at;
        node.line = m_line;
        node.type = JsonNode::Type::String;
        const char first = peek();
        const bool isRead = first == '"'                   ? string(node.text)
                            : first == '{' || first == '[' ? container(node, depth)
                                                           : literal(node);
        node.end = m_at;
        return isRead;
    }

    std::string_view m_text;
    int m_at;
    int m_line = 1;
    Message m_problem;
};

} // namespace

std::vector<const JsonNode *> JsonNode::findAll(QStringView path) const
{
    if (path.isEmpty())
        return {this};
    const qsizetype dot = path.indexOf(u'.');
    std::vector<const JsonNode *> found;
    for (const JsonNode &child : children) {
        if (child.key == (dot < 0 ? path : path.first(dot)))
            std::ranges::copy(child.findAll(dot < 0 ? QStringView() : path.sliced(dot + 1)), std::back_inserter(found));
    }
    return found;
}

Json JsonNode::toJson() const
{
    if (type == Type::String)
        return text;
    if (type != Type::Array && type != Type::Object)
        return Json::parse(text.toStdString(), nullptr, false);
    Json json = type == Type::Array ? Json::array() : Json::object();
    for (const JsonNode &child : children) {
        if (type == Type::Array)
            json.push_back(child.toJson());
        else
            json[child.key.toStdString()] = child.toJson();
    }
    return json;
}

Result<JsonDocument> JsonDocument::parse(const QByteArray &bytes, const QString &file)
{
    if (bytes.size() > maxSettingsBytes)
        return Error{msg("Files", "The file is larger than the limit of %1 KiB.").arg(maxSettingsBytes / 1024), file};
    JsonDocument document{file, bytes, {}};
    DocumentParser parser(bytes);
    if (!parser.parse(document.root))
        return document.errorAt(parser.offset(), parser.problem());
    return document;
}

Error JsonDocument::errorAt(int offset, const Message &cause) const
{
    const QByteArray before = bytes.first(offset);
    // Decoding drops a BOM, and makes the column count characters as an editor does.
    const QString lastLine = QStringDecoder(QStringDecoder::Utf8)(before.sliced(before.lastIndexOf('\n') + 1));
    return {cause, file, static_cast<int>(before.count('\n')) + 1, static_cast<int>(lastLine.size()) + 1};
}

} // namespace cordon
