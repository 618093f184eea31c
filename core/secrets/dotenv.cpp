#include "core/secrets/dotenv.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/secrets/names.h"

#include <QHash>
#include <algorithm>

namespace cordon {
namespace {

constexpr qsizetype longestExpansion = 64LL * 1024;

bool isVariableCharacter(char c)
{
    return c == '_' || c == '.' || c == '-' || (c > 0 && QChar::isLetterOrNumber(c));
}

bool isReference(const QByteArray &value)
{
    const auto isOfName = [](char c) { return c == '_' || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9'); };
    return value.startsWith("${") || value.startsWith("$(") ||
           (value.startsWith('$') && std::all_of(value.begin() + 1, value.end(), isOfName));
}

// SSL_KEY=./certs/dev.pem names a secret, but is none.
bool isPath(const QByteArray &value)
{
    return value.startsWith("./") || value.startsWith("../") || value.startsWith("~/") ||
           (value.startsWith('/') && pathExists(QString::fromUtf8(value)));
}

bool isWellKnown(const QByteArray &value)
{
    static const QStringList known = builtInList("default-passwords.txt");
    return known.contains(QString::fromUtf8(value), Qt::CaseInsensitive) || value.count(value.front()) == value.size();
}

QByteArrayList urlPasswordsIn(const QByteArray &value)
{
    QByteArrayList passwords;
    for (qsizetype start = value.indexOf("://"), next = 0; start >= 0; start = next) {
        next = value.indexOf("://", start + 3);
        const QByteArray url = value.mid(start + 3, next < 0 ? -1 : next - start - 3);
        const qsizetype colon = url.indexOf(':');
        const qsizetype slash = url.indexOf('/');
        // A password may hold a slash that nobody encoded, but what follows a port is a path.
        const qsizetype inAuthority = url.left(slash < 0 ? url.size() : slash).lastIndexOf('@');
        const bool hasPort = slash > colon && url.mid(colon + 1, slash - colon - 1).toInt() > 0;
        const qsizetype at = inAuthority >= 0 || hasPort ? inAuthority : url.indexOf('@');
        if (colon >= 0 && colon < at && (slash < 0 || colon < slash))
            passwords << url.sliced(colon + 1, at - colon - 1);
        for (const QByteArray &parameter : url.mid(url.indexOf('?') + 1).replace(';', '&').split('&')) {
            const qsizetype equals = parameter.indexOf('=');
            if (equals > 0 && isSecretName(parameter.first(equals).toStdString()))
                passwords << parameter.sliced(equals + 1);
        }
    }
    for (const QByteArray &password : QByteArrayList(passwords))
        passwords << QByteArray::fromPercentEncoding(password);
    return passwords;
}

QByteArray withoutEscapes(const QByteArray &text)
{
    QByteArray plain;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const size_t known = text[i] == '\\' && i + 1 < text.size() ? std::string_view("nrt\\\"'$` ").find(text[i + 1])
                                                                    : std::string_view::npos;
        plain += known == std::string_view::npos ? text[i] : "\n\r\t\\\"'$` "[known];
        i += known == std::string_view::npos ? 0 : 1;
    }
    return plain;
}

class DotenvReader {
public:
    explicit DotenvReader(QByteArrayView content) : m_text(content.toByteArray().replace("\r\n", "\n"))
    {
        m_at = m_text.startsWith("\xef\xbb\xbf") ? 3 : 0;
    }

    QList<Secret> read()
    {
        QList<Secret> secrets;
        for (; m_at < m_text.size(); m_at = endOfLine() + 1) {
            // A secret that was commented out is still a secret. A comment has only one line.
            skip(" \t");
            const bool isComment = skip("#");
            const QByteArray name = readName();
            if (name.isEmpty() || !(take('=') || (!isComment && take(':'))))
                continue;
            skip(" \t");
            QList<Secret> ofLine;
            for (const QByteArray &value : readValue(name, isComment)) {
                for (const Secret &secret : secretsInVariable(name, value)) {
                    if (!ofLine.contains(secret))
                        ofLine << secret;
                }
            }
            secrets << ofLine;
        }
        return secrets;
    }

private:
    [[nodiscard]] char peek() const { return m_at < m_text.size() ? m_text[m_at] : '\n'; }
    [[nodiscard]] qsizetype endOfLine() const
    {
        return std::find(m_text.begin() + m_at, m_text.end(), '\n') - m_text.begin();
    }

    bool take(char c)
    {
        const bool isThere = peek() == c;
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    bool skip(std::string_view characters)
    {
        const qsizetype start = m_at;
        while (characters.find(peek()) != std::string_view::npos)
            ++m_at;
        return m_at > start;
    }

    QByteArray readName()
    {
        QByteArray name;
        do {
            skip(" \t");
            for (name.clear(); isVariableCharacter(peek()); ++m_at)
                name += peek();
        } while (skip(" \t") && name == "export");
        return name;
    }

    [[nodiscard]] qsizetype closingQuote(qsizetype limit) const
    {
        const char quote = peek();
        qsizetype escaped = -1;
        for (qsizetype i = m_at + 1; i < limit && std::string_view("\"'`").find(quote) != std::string_view::npos; ++i) {
            if (m_text[i] == quote)
                return i;
            if (m_text[i] == '\\' && ++i < limit && m_text[i] == quote && (i + 1 == limit || m_text[i + 1] == '\n'))
                escaped = i;
            if (escaped >= 0 && quote != '"') // A shell has no escapes inside single quotes.
                break;
        }
        return escaped;
    }

    QByteArrayList readValue(const QByteArray &name, bool isComment)
    {
        QByteArrayList readings;
        if (const qsizetype end = closingQuote(isComment ? endOfLine() : m_text.size()); end >= 0) {
            readings << m_text.sliced(m_at + 1, end - m_at - 1);
            m_at = end;
        } else {
            QByteArray line = m_text.sliced(m_at, endOfLine() - m_at);
            for (const char *comment : {" #", "\t#"})
                line.truncate(line.contains(comment) ? line.indexOf(comment) : line.size());
            if (line.startsWith('#') && m_text[m_at - 1] != '=')
                return {};
            // Node's dotenv starts a comment at any #.
            readings << line.trimmed() << line.split('#').first().trimmed();
        }
        readings << withoutEscapes(readings.first());
        readings << expanded(readings.last());
        if (!isComment)
            m_earlier.insert(name, readings.last());
        return readings;
    }

    // Replaces $NAME, ${NAME} and ${NAME:-fallback} with what the file has said so far.
    [[nodiscard]] QByteArray expanded(const QByteArray &value) const
    {
        QByteArray result;
        for (qsizetype i = 0; i < value.size() && result.size() < longestExpansion;) {
            const bool hasBraces = value[i] == '$' && value.mid(i + 1, 1) == "{";
            const qsizetype start = i + (hasBraces ? 2 : 1);
            qsizetype end = start;
            while (value[i] == '$' && end < value.size() &&
                   (hasBraces ? value[end] != '}' : value[end] == '_' || QChar::isLetterOrNumber(uchar(value[end]))))
                ++end;
            const QByteArray inside = value.sliced(start, end - start);
            const qsizetype fallback = inside.indexOf(":-");
            const auto known = m_earlier.find(fallback < 0 ? inside : inside.first(fallback));
            end = std::min(end + (hasBraces ? 1 : 0), value.size());
            result += known != m_earlier.end() ? *known
                      : fallback >= 0          ? inside.sliced(fallback + 2)
                                               : value.sliced(i, end - i);
            i = end;
        }
        return result;
    }

    const QByteArray m_text;
    qsizetype m_at = 0;
    QHash<QByteArray, QByteArray> m_earlier;
};

} // namespace

DotenvKind dotenvKindOf(std::string_view fileName)
{
    const auto startsAs = [&](std::string_view stem) {
        return fileName.starts_with(stem) && (fileName.size() == stem.size() ||
                                              std::string_view(".-_~").find(fileName[stem.size()]) != fileName.npos);
    };
    const bool isOfValues = startsAs(".env") || startsAs(".envrc") || startsAs(".dev.vars") ||
                            fileName.ends_with(".env") || fileName == ".flaskenv" || fileName == ".secrets";
    if (!isOfValues && !fileName.starts_with("env.") && fileName.find(".env.") == fileName.npos)
        return DotenvKind::None;
    const QByteArrayList parts =
        QByteArray(fileName.data(), std::ssize(fileName)).toLower().replace('-', '.').replace('_', '.').split('.');
    for (const char *word : {"example", "sample", "template", "tmpl", "tpl", "dist", "defaults", "schema"}) {
        if (parts.contains(word))
            return DotenvKind::Template;
    }
    return isOfValues ? DotenvKind::Values : DotenvKind::None;
}

QList<Secret> secretsInDotenv(QByteArrayView content)
{
    return DotenvReader(content).read();
}

QList<Secret> secretsInVariable(const QByteArray &name, const QByteArray &value)
{
    QByteArrayList values = urlPasswordsIn(value);
    // With the underscore, a variable that is just KEY or PASS counts.
    if (isSecretName(('_' + name.toUpper()).toStdString()) && !isPath(value))
        values.prepend(value);
    QList<Secret> secrets;
    for (const QByteArray &candidate : std::as_const(values)) {
        const Secret secret{name, candidate};
        if (QString::fromUtf8(candidate).size() >= Secret::shortest && !isReference(candidate) &&
            !isWellKnown(candidate) && !secrets.contains(secret))
            secrets << secret;
    }
    return secrets;
}

QList<Secret> spellingsOf(const QList<Secret> &secrets)
{
    QList<Secret> spellings;
    for (const Secret &secret : secrets) {
        // The lines around a key in PEM form are the same for every key.
        QByteArrayList lines = secret.value.trimmed().split('\n');
        if (lines.size() > 1)
            lines.removeIf([](const QByteArray &line) { return line.trimmed().startsWith("-----"); });
        else if (secret.value.startsWith("-----BEGIN ") && secret.value.contains("\\n"))
            continue; // Its reading without escapes is a secret too.
        const QByteArray whole = lines.join('\n');
        const QByteArray inJson = QByteArray(whole).replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
        for (const QByteArray &spelling : lines + QByteArrayList{whole, lines.join("\r\n"), inJson})
            spellings << Secret{secret.name, spelling.trimmed()};
    }
    return spellings;
}

} // namespace cordon
