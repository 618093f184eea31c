#include "core/home/credential_scanner.h"

#include <algorithm>
#include <cctype>

namespace cordon {
namespace {

bool isInWord(char character)
{
    return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_' || character == '-' ||
           character == '.';
}

qsizetype endAt(const QByteArray &text, qsizetype from, QByteArrayView stops)
{
    while (from < text.size() && !stops.contains(text[from]))
        ++from;
    return from;
}

// The last part of a name such as `//host/:_authToken`, in lower case and with only its letters.
QByteArray lettersOf(const QByteArray &name)
{
    QByteArray letters = name.mid(name.lastIndexOf(':') + 1).toLower();
    return letters.removeIf([](char character) { return character < 'a' || character > 'z'; });
}

bool endsInAny(const QByteArray &text, std::initializer_list<const char *> endings)
{
    return std::ranges::any_of(endings, [&](const char *ending) { return text.endsWith(ending); });
}

bool hasTokenShape(const QByteArray &word)
{
    const auto prefixes = {"ghp_", "gho_", "ghs_", "ghu_", "github_pat_", "glpat-", "pypi-Ag", "xoxb-", "sk-", "AKIA"};
    const bool isNpms = word.startsWith("npm_") && word.size() == 40 && word.lastIndexOf('_') == 3;
    return isNpms || (word.size() >= 20 && std::ranges::any_of(prefixes, [&](auto *p) { return word.startsWith(p); }));
}

struct Address {
    qsizetype start = -1;
    qsizetype authority = 0;
    qsizetype host = 0;
    qsizetype end = 0;

    static Address find(const QByteArray &text, qsizetype from)
    {
        const qsizetype mark = text.indexOf("://", from);
        if (mark < 0)
            return {};
        Address address{mark, mark + 3, mark + 3, endAt(text, mark, " \t\r\n\"'<>")};
        while (address.start > 0 && std::isalpha(static_cast<unsigned char>(text[address.start - 1])) != 0)
            --address.start;
        const QByteArray rest = text.mid(address.authority, address.end - address.authority);
        const QByteArray authority = rest.left(endAt(rest, 0, "/"));
        // A password may hold a slash that nobody escaped. What follows the colon is then no port.
        const qsizetype colon = authority.lastIndexOf(':');
        const bool isCut = colon >= 0 && !authority.contains('@') && !authority.contains(']') &&
                           authority.mid(colon + 1).toInt() == 0 && !rest.contains("://");
        address.host += (isCut ? rest.indexOf('@') : authority.lastIndexOf('@')) + 1;
        return address;
    }

    [[nodiscard]] QByteArray without(const QByteArray &text) const
    {
        return text.mid(start, authority - start) + text.mid(host, endAt(text, host, " \t\r\n\"'<>,|") - host);
    }
};

} // namespace

bool CredentialScanner::isSecret(const QByteArray &name, const QByteArray &value)
{
    const QByteArray letters = lettersOf(name);
    if (value.isEmpty() || value == "true" || value == "false" ||
        endsInAny(letters, {"askpass", "bypass", "publickey", "signingkeyid", "file", "path", "url", "provider",
                            "providers", "helper", "store", "type", "command"}))
        return false;
    const auto parts = {"password", "passwd", "passphrase", "secret", "token", "apikey", "privatekey", "accesskey"};
    return std::ranges::any_of(parts, [&](const char *part) { return letters.contains(part); }) ||
           endsInAny(letters, {"auth", "authident", "authorization", "pass", "pwd", "key", "credential", "credentials",
                               "extraheader"}) ||
           name.endsWith("Pat") || name.toLower().endsWith(".pat") || name.toLower().endsWith("_pat");
}

QByteArray CredentialScanner::replace(const QByteArray &key, const QByteArray &url, const QByteArray &value)
{
    m_found.credentials << FoundCredential{QString::fromUtf8(key), QString::fromUtf8(url), value};
    return m_standIn ? m_standIn(m_found.credentials.last()) : QByteArray();
}

QByteArray CredentialScanner::strip(const QByteArray &key, const QByteArray &url, const QByteArray &value)
{
    noteCertificate(key, value);
    return isSecret(key, value) ? replace(key, url, value) : search(value);
}

void CredentialScanner::noteCertificate(const QByteArray &key, const QByteArray &value)
{
    const bool isPath = value.startsWith('/') || value.startsWith("~/");
    const QByteArray letters = lettersOf(key);
    if (isPath && (letters == "cert" || endsInAny(letters, {"cafile", "cafilepath", "cainfo", "cacert", "sslverify"})))
        m_found.certificateFiles << QString::fromUtf8(value);
}

QByteArray CredentialScanner::search(const QByteArray &text)
{
    return searchAddresses(searchWords(text));
}

QByteArray CredentialScanner::searchAddresses(QByteArray text)
{
    for (Address at = Address::find(text, 0); at.start >= 0; at = Address::find(text, at.authority)) {
        const QByteArray url = at.without(text);
        // Conda's channels carry their token in the path.
        if (const qsizetype path = endAt(text, at.host, "/ \t\r\n"); text.mid(path, 3) == "/t/") {
            const qsizetype end = endAt(text, path + 3, "/ \t\r\n\"'");
            const QByteArray standIn = replace("t", url.left(url.indexOf("/t/")), text.mid(path + 3, end - path - 3));
            text.replace(path, end - path, standIn.isEmpty() ? standIn : "/t/" + standIn);
        }
        const QByteArray user = text.mid(at.authority, at.host - at.authority);
        // Over HTTP a name alone is often a token. For ssh it is only a name.
        if (user.size() == 1 || user.contains(':') || (!user.isEmpty() && url.startsWith("http"))) {
            const QByteArray standIn = user.size() == 1 ? QByteArray() : replace("userinfo", url, user.chopped(1));
            text.replace(at.authority, user.size(), standIn.isEmpty() ? standIn : standIn + '@');
        }
    }
    return text;
}

QByteArray CredentialScanner::searchWords(QByteArray text)
{
    for (qsizetype start = 0; start < text.size();) {
        if (text.mid(start, 3) == "://") { // An address's own credential is found later, whole.
            start = Address::find(text, start).host;
            continue;
        }
        qsizetype end = start;
        while (end < text.size() && isInWord(text[end]))
            ++end;
        const QByteArray word = text.mid(start, end - start);
        if (word.isEmpty() || hasTokenShape(word)) {
            const QByteArray standIn = word.isEmpty() ? word : replace("token", {}, word);
            text.replace(start, word.size(), standIn);
            start += word.isEmpty() ? 1 : standIn.size();
            continue;
        }
        // A quoted name is followed by its own quote.
        const bool isQuotedName = start > 0 && end < text.size() && text[end] == text[start - 1] && text[end] != ' ';
        qsizetype value = end + (isQuotedName ? 1 : 0);
        const qsizetype afterName = value;
        while (value < text.size() && QByteArrayView(" \t=:(").contains(text[value]))
            ++value;
        const char quote = value < text.size() && value > afterName ? text[value] : '\0';
        const bool isQuoted = quote == '"' || quote == '\'';
        const bool isJoined = value == afterName + 1 && text[afterName] == '=';
        value += isQuoted ? 1 : 0;
        qsizetype stop = endAt(text, value, isQuoted ? QByteArrayView(&quote, 1) : QByteArrayView(" \t\r\n\"';&"));
        while (quote == '"' && stop < text.size() && text[stop - 1] == '\\')
            stop = endAt(text, stop + 1, "\"");
        start = end;
        if ((isQuoted || isJoined) && isSecret(word, text.mid(value, stop - value))) {
            const QByteArray standIn =
                replace(word, addressIn(text.left(start) + ' ' + text.mid(stop)), text.mid(value, stop - value));
            text.replace(value, stop - value, standIn);
            start = value + standIn.size();
        }
    }
    return text;
}

StrippedSettings CredentialScanner::finish(const QByteArray &text)
{
    m_found.text = text;
    return m_found;
}

QByteArray addressIn(const QByteArray &text)
{
    const Address address = Address::find(text, 0);
    return address.start < 0 ? QByteArray() : address.without(text);
}

} // namespace cordon
