#include "core/credentials/http/lent_credential.h"

#include <algorithm>

namespace cordon {
namespace {

using HeaderField = std::pair<QByteArray, QByteArray>;

// Servers store, log or repeat some headers, from where a command could fetch the value later.
bool isCredentialHeader(const QByteArray &name, bool takesAny)
{
    const QByteArray lower = name.toLower();
    const auto parts = {"accept", "access-control", "content", "correlation", "encoding", "forwarded", "idempotency",
                        "if-",    "meta",           "range",   "request-id",  "trace",    "user-agent"};
    const bool isRepeated =
        QByteArrayList{"from", "host", "link", "origin", "referer", "slug", "via"}.contains(lower) ||
        std::ranges::any_of(parts, [&](const char *part) { return lower.contains(part); });
    return lower == "authorization" || (takesAny && !isRepeated);
}

QByteArray basicPairIn(const QByteArray &value)
{
    return value.left(6).toLower() == "basic " ? QByteArray::fromBase64(value.mid(6)) : QByteArray();
}

bool carries(const HeaderField &field, const LentCredential &credential)
{
    return isCredentialHeader(field.first, credential.goesInAnyHeader) &&
           (field.second.contains(credential.standIn) || basicPairIn(field.second).contains(credential.standIn));
}

} // namespace

bool LentCredential::isAskedForBy(const HttpHead &head) const
{
    return std::ranges::any_of(head.fields, [this](const HeaderField &field) { return carries(field, *this); });
}

std::optional<QByteArrayList> LentCredential::putInto(HttpHead &head, const QByteArray &value) const
{
    if (std::ranges::any_of(value, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == 0x7f; }))
        return std::nullopt;
    QByteArrayList spellings{value};
    if (isPair) {
        // A token may be the user's name, with a fixed word or nothing for its password.
        const QByteArray password = value.mid(value.indexOf(':') + 1);
        spellings << (password.isEmpty() || password == "x-oauth-basic" ? value.left(value.indexOf(':')) : password);
    }
    if (isPair) {
        head.remove({"authorization"});
        head.fields.emplaceBack("Authorization", "Basic " + value.toBase64());
    }
    for (HeaderField &field : head.fields) {
        if (isPair || !carries(field, *this))
            continue;
        if (field.second.contains(standIn)) {
            field.second.replace(standIn, value);
        } else {
            spellings << basicPairIn(field.second).replace(standIn, value);
            field.second = "Basic " + spellings.last().toBase64();
        }
    }
    for (const QByteArray &plain : QByteArrayList(spellings)) {
        const QByteArray escaped = QByteArray(plain).replace('\\', "\\\\").replace('"', "\\\"");
        for (const QByteArray &text : {escaped, plain.toBase64(QByteArray::OmitTrailingEquals)})
            spellings << text << QByteArray(text).replace('/', "\\/");
        spellings << plain.toPercentEncoding() << plain.toBase64(QByteArray::OmitTrailingEquals).toPercentEncoding();
    }
    return spellings;
}

void LentCredential::removeFrom(HttpHead &head) const
{
    head.fields.removeIf([this](const HeaderField &field) { return carries(field, *this); });
}

} // namespace cordon
