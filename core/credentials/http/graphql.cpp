#include "core/credentials/http/graphql.h"

#include <algorithm>

namespace cordon {
namespace {

bool isInGraphQlName(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

bool isGraphQlControl(char c)
{
    return static_cast<unsigned char>(c) < ' ' && c != '\t';
}

// The size of the string at the start of `text`. It is 0 where servers might disagree on its end.
qsizetype graphQlStringSize(QByteArrayView text)
{
    if (text.startsWith(R"(""")")) {
        const qsizetype end = text.indexOf(R"(""")", 3);
        const bool isPlain = end >= 0 && text[end - 1] != '\\' && !text.sliced(end + 3).startsWith('"');
        return isPlain ? end + 3 : 0;
    }
    for (qsizetype at = 1; at < text.size() && !isGraphQlControl(text[at]); ++at) {
        if (text[at] == '"')
            return at + 1;
        if (text[at] == '\\' && (++at == text.size() || isGraphQlControl(text[at])))
            break;
    }
    return 0;
}

} // namespace

std::optional<QList<QByteArrayView>> graphQlTokens(QByteArrayView text)
{
    QList<QByteArrayView> tokens;
    while (!text.isEmpty()) {
        qsizetype size = 1;
        if (text.front() == '#') {
            const auto isOdd = [](char c) { return isGraphQlControl(c) || (c & 0x80) != 0; };
            size = std::ranges::find_if(text, isOdd) - text.begin();
            // Not every server ends a comment at a carriage return, or goes on after a separator of Unicode's.
            if (size < text.size() && text[size] != '\n' && !text.sliced(size).startsWith("\r\n"))
                return std::nullopt;
        } else if (text.front() == '"') {
            size = graphQlStringSize(text);
            tokens << text.first(size);
        } else if (isInGraphQlName(text.front())) {
            size = std::ranges::find_if_not(text, isInGraphQlName) - text.begin();
            tokens << text.first(size);
        } else if (QByteArrayView("!$&().:=@[]{|}+-").contains(text.front())) {
            tokens << text.first(1);
        } else if (!QByteArrayView(" \t\r\n,").contains(text.front())) {
            return std::nullopt;
        }
        if (size == 0)
            return std::nullopt;
        text = text.sliced(size);
    }
    return tokens;
}

std::optional<QByteArrayList> mutationsIn(QByteArrayView document)
{
    const std::optional<QList<QByteArrayView>> tokens = graphQlTokens(document);
    if (!tokens || tokens->isEmpty())
        return std::nullopt;
    QByteArrayList names;
    QByteArray closers;
    QByteArray definition; // Empty between two definitions.
    for (qsizetype at = 0; at < tokens->size(); ++at) {
        const QByteArrayView token = tokens->at(at);
        if (definition.isEmpty()) {
            definition = token.toByteArray();
            if (!QByteArrayList{"{", "query", "mutation", "fragment"}.contains(definition))
                return std::nullopt;
        }
        if (const qsizetype kind = QByteArrayView("{([").indexOf(token.front()); kind >= 0) {
            closers += "})]"[kind];
        } else if (QByteArrayView("})]").contains(token.front())) {
            if (!closers.endsWith(token))
                return std::nullopt;
            closers.chop(1);
            if (closers.isEmpty() && token.front() == '}') {
                if (definition == "mutation" && names.isEmpty())
                    return std::nullopt;
                definition.clear();
            }
        } else if (definition == "mutation" && closers == "}") {
            const bool isAlias = tokens->value(at + 1).startsWith(':');
            if (token.front() == '.')
                return std::nullopt;
            if (isInGraphQlName(token.front()) && !isAlias && !tokens->at(at - 1).startsWith('@'))
                names << token.toByteArray();
        }
    }
    return definition.isEmpty() ? std::optional(names) : std::nullopt;
}

} // namespace cordon
