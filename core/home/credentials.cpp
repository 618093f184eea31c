#include "core/home/credentials.h"

#include "core/git/git_config.h"
#include "core/home/credential_scanner.h"

#include <QByteArrayList>

namespace cordon {
namespace {

qsizetype indentOf(const QByteArray &line)
{
    qsizetype indent = 0;
    while (indent < line.size() && (line[indent] == ' ' || line[indent] == '\t'))
        ++indent;
    return indent;
}

bool isQuote(char character)
{
    return character == '"' || character == '\'';
}

QByteArray unquoted(const QByteArray &text)
{
    return text.size() >= 2 && isQuote(text.front()) && text.back() == text.front() ? text.mid(1).chopped(1) : text;
}

// Bundler keeps `user:password` under the name of the host, as BUNDLE_GEMS__EXAMPLE__COM.
QByteArray bundlerHostOf(const QByteArray &key)
{
    if (!key.startsWith("BUNDLE_") || !key.contains("__"))
        return {};
    QByteArray name = key.mid(7).toLower().replace("___", "-").replace("__", ".");
    for (const char *setting : {"build.", "gem.", "github.https", "local.", "mirror.", "path."}) {
        if (name.startsWith(setting))
            return {};
    }
    return name.contains("://") ? name : "//" + name + '/';
}

/// Lines, TOML and YAML, which all have one setting to a line unless a value goes on.
class LineStripper {
public:
    LineStripper(SettingsFormat format, const QByteArray &text, CredentialScanner &scanner)
        : m_format(format), m_lines(text.split('\n')), m_scanner(scanner)
    {
    }

    QByteArray strip()
    {
        QByteArrayList kept;
        for (; m_next < m_lines.size(); ++m_next) {
            const QByteArray line = m_lines[m_next].trimmed();
            if (!line.startsWith('#') && !(line.startsWith(';') && m_format == SettingsFormat::Lines))
                kept << stripLine(m_lines[m_next]);
        }
        return kept.join('\n');
    }

private:
    // Where the name ends. npm's names and quoted ones hold colons, and in YAML only one before a blank counts.
    [[nodiscard]] qsizetype endOfKey(const QByteArray &line, qsizetype start) const
    {
        qsizetype end = start;
        if (end < line.size() && isQuote(line[end]))
            end = std::max(end, line.indexOf(line[end], end + 1) + 1);
        const bool takesColon =
            m_format == SettingsFormat::Lines && line.mid(start, 1) != "/" && line.mid(start, 1) != "@";
        for (; end < line.size() && !QByteArrayView(" \t\r=").contains(line[end]); ++end) {
            const bool endsWord = line.mid(end + 1, 1).trimmed().isEmpty();
            if (line[end] == ':' && (endsWord || (takesColon && line.mid(end, 3) != "://")))
                break;
        }
        return end;
    }

    [[nodiscard]] QByteArray withoutComment(const QByteArray &line) const
    {
        char quote = 0;
        for (qsizetype at = 1; m_format != SettingsFormat::Lines && at < line.size(); ++at) {
            if (quote == '"' && line[at] == '\\')
                ++at;
            else if (quote == 0 ? isQuote(line[at]) : line[at] == quote)
                quote = quote == 0 ? line[at] : '\0';
            else if (quote == 0 && line[at] == '#' && line[at - 1] == ' ')
                return line.left(at - 1);
        }
        return line;
    }

    [[nodiscard]] bool goesOn(const QByteArray &value, qsizetype indent) const
    {
        if (m_next + 1 == m_lines.size())
            return false;
        if (m_format == SettingsFormat::Toml)
            return (value.startsWith("\"\"\"") || value.startsWith("'''")) && value.indexOf(value.left(3), 3) < 0;
        const QByteArray &next = m_lines[m_next + 1];
        const bool isDeeper = indentOf(next) > indent && !next.trimmed().isEmpty();
        // In YAML, an indented `name: value` is a setting of its own. Elsewhere `name=value` is.
        const bool isSetting = m_format == SettingsFormat::Yaml ? value.isEmpty() && next.contains(": ")
                                                                : !value.isEmpty() && next.contains('=');
        return value.endsWith('\\') || (isDeeper && !isSetting);
    }

    // The address in the key, in the YAML key above it, or in the same section.
    [[nodiscard]] QByteArray urlFor(const QByteArray &key, qsizetype line) const
    {
        if (key.startsWith("//"))
            return key.left(key.lastIndexOf(':'));
        const qsizetype indent = indentOf(m_lines[line]);
        const auto isInside = [&](qsizetype at) {
            return at >= 0 && at < m_lines.size() && !m_lines[at].startsWith('[') && indentOf(m_lines[at]) >= indent;
        };
        qsizetype first = line;
        while (isInside(first - 1))
            --first;
        if (const QByteArray above = m_lines.value(first - 1).trimmed();
            m_format == SettingsFormat::Yaml && above.contains("//"))
            return unquoted(above.endsWith(':') ? above.chopped(1) : above);
        for (qsizetype at = first; isInside(at); ++at) {
            const QByteArray name = m_lines[at].left(endOfKey(m_lines[at], indentOf(m_lines[at]))).trimmed();
            if (QByteArrayList{"registry", "npmRegistryServer", "index", "url", "repository"}.contains(name))
                return addressIn(m_lines[at]);
        }
        return {};
    }

    QByteArray stripLine(const QByteArray &written)
    {
        const QByteArray line = withoutComment(written);
        const qsizetype indent = indentOf(line);
        const qsizetype keyStart = indent + (line.mid(indent, 2) == "- " ? 2 : 0);
        const qsizetype keyEnd = endOfKey(line, keyStart);
        qsizetype valueStart = keyEnd + indentOf(line.mid(keyEnd));
        if (valueStart < line.size() && (line[valueStart] == '=' || line[valueStart] == ':'))
            valueStart += 1 + indentOf(line.mid(valueStart + 1));
        const QByteArray key = unquoted(line.mid(keyStart, keyEnd - keyStart));
        QByteArray value = line.mid(valueStart).trimmed();
        const QByteArray bundlerHost = bundlerHostOf(key);
        const bool isPair = valueStart > keyEnd && !(key.contains("://") && bundlerHost.isEmpty());
        if (!isPair ||
            (bundlerHost.isEmpty() && !CredentialScanner::isSecret(key, value.isEmpty() ? "?" : unquoted(value)))) {
            m_scanner.noteCertificate(key, unquoted(value));
            return m_scanner.search(line);
        }

        const qsizetype first = m_next;
        while (goesOn(value, keyStart))
            value += '\n' + m_lines[++m_next].trimmed();
        if (unquoted(value).isEmpty())
            return line;
        const QByteArray url = bundlerHost.isEmpty() ? urlFor(key, first) : bundlerHost;
        const QByteArray standIn = m_scanner.replace(key, url, unquoted(value));
        if (m_format == SettingsFormat::Lines && !isQuote(value.front()))
            return line.left(valueStart) + standIn;
        const bool needsBlank = m_format == SettingsFormat::Yaml && line.left(valueStart).endsWith(':');
        return line.left(valueStart) + (needsBlank ? " \"" : "\"") + standIn + '"';
    }

    SettingsFormat m_format;
    QByteArrayList m_lines;
    CredentialScanner &m_scanner;
    qsizetype m_next = 0;
};

QByteArray gitQuoted(QByteArray text)
{
    return '"' + text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n") + '"';
}

// The file is written anew from what git would read in it.
QByteArray stripGit(const QByteArray &text, CredentialScanner &scanner)
{
    QByteArray copy;
    QByteArray lastHeading;
    for (const GitSetting &setting : parseGitConfig(QString::fromLatin1(text), {})) {
        const QByteArray key = setting.key.toLatin1();
        const qsizetype firstDot = key.indexOf('.');
        const qsizetype lastDot = key.lastIndexOf('.');
        const QByteArray name = key.mid(lastDot + 1);
        QByteArray heading = key.left(firstDot);
        QByteArray subsection;
        if (firstDot != lastDot) {
            subsection = scanner.search(key.mid(firstDot + 1, lastDot - firstDot - 1));
            heading += ' ' + gitQuoted(subsection);
        }
        if (std::exchange(lastHeading, heading) != heading)
            copy += '[' + heading + "]\n";
        // These names do not mark a secret: an alias may have any name, and `signingkey` names a public key.
        const bool isFreeName = heading == "alias" || name == "signingkey";
        const QByteArray value = setting.value.toLatin1();
        copy += '\t' + name + " = " +
                gitQuoted(isFreeName ? scanner.search(value) : scanner.strip(name, addressIn(subsection), value)) +
                '\n';
    }
    return copy;
}

QByteArray stripScript(const QByteArray &text, CredentialScanner &scanner)
{
    QByteArrayList lines = text.split('\n');
    lines.removeIf([](const QByteArray &line) { return line.trimmed().startsWith("//") && !line.contains("*/"); });
    for (QByteArray &line : lines)
        line = scanner.search(line);
    return lines.join('\n');
}

} // namespace

Result<StrippedSettings> stripCredentials(SettingsFormat format, const QByteArray &text, const StandIn &standIn)
{
    CredentialScanner scanner(standIn);
    if (format != SettingsFormat::Xml && text.contains('\0'))
        return Error{msg("Home", "It is not UTF-8 text.")};
    const QByteArray plain = text.startsWith("\xef\xbb\xbf") ? text.mid(3) : text;
    switch (format) {
    case SettingsFormat::Lines:
    case SettingsFormat::Toml:
    case SettingsFormat::Yaml:
        return scanner.finish(LineStripper(format, plain, scanner).strip());
    case SettingsFormat::Script:
        return scanner.finish(stripScript(plain, scanner));
    case SettingsFormat::Git:
        return scanner.finish(stripGit(plain, scanner));
    case SettingsFormat::Xml:
        break;
    }
    const Result<QByteArray> copy = stripXml(text, scanner);
    if (!copy)
        return copy.error();
    return scanner.finish(*copy);
}

} // namespace cordon
