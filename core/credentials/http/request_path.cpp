#include "core/credentials/http/request_path.h"

#include "core/settings/credential_rules.h"

#include <cctype>

namespace cordon {

QByteArray percentDecoded(const QByteArray &text)
{
    const auto isDigitAt = [&](qsizetype at) {
        return at < text.size() && std::isxdigit(static_cast<unsigned char>(text[at])) != 0;
    };
    QByteArray decoded;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const bool isEscape = text[at] == '%' && isDigitAt(at + 1) && isDigitAt(at + 2);
        decoded += isEscape ? QByteArray::fromHex(text.mid(at + 1, 2)).front() : text[at];
        at += isEscape ? 2 : 0;
    }
    return decoded;
}

std::optional<RequestPath> RequestPath::parse(const QByteArray &target)
{
    constexpr int mostDecodings = 3;
    const QByteArray written = target.split('?').first();
    QByteArray decoded = written;
    for (int round = 0; round < mostDecodings; ++round)
        decoded = percentDecoded(decoded);
    if (!written.startsWith('/') || !decoded.isValidUtf8() || percentDecoded(decoded) != decoded)
        return std::nullopt;

    RequestPath path{.query = target.mid(written.size() + 1)};
    for (const QString &segment : QString::fromUtf8(decoded).split(u'/', Qt::SkipEmptyParts)) {
        // Compatibility forms, such as a full-width dot, count as what some servers turn them into.
        if (!CredentialScope::of({}, segment.normalized(QString::NormalizationForm_KC).replace(u'%', u'_')))
            return std::nullopt;
        path.segments << segment.section(u';', 0, 0).trimmed().toLower();
    }
    const QByteArrayList segments = written.mid(1).split('/');
    for (qsizetype at = 0; at < segments.size() && path.isWhole; ++at) {
        const QByteArray name = percentDecoded(segments[at]);
        if (name.isEmpty() && at + 1 == segments.size())
            break;
        path.isWhole = !name.isEmpty() && !name.contains('/') && !name.contains('%');
        if (path.isWhole)
            path.plain += u'/' + QString::fromUtf8(name);
    }
    return path;
}

} // namespace cordon
