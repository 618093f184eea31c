#include "core/sandbox/ssh_keys.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/paths.h"
#include "core/sandbox/globs.h"

#include <QFileInfo>
#include <QSet>
#include <algorithm>

namespace cordon {
namespace {

constexpr qint64 maxSshConfigBytes = 16LL * 1024 * 1024;
constexpr qint64 maxSshKeyBytes = 64LL * 1024;
constexpr int maxSshFolderDepth = 4;

// The arguments after a keyword, with ssh's quotes and comments.
QStringList sshArguments(QStringView text)
{
    QStringList words{QString()};
    QChar quote;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar c = text[at];
        const bool startsWord = quote.isNull() && words.last().isEmpty();
        if (c == u'\\' && at + 1 < text.size() && QStringView(u"\"'\\ ").contains(text[at + 1]))
            words.last() += text[++at];
        else if (c == quote || (quote.isNull() && (c == u'"' || c == u'\'')))
            quote = quote.isNull() ? c : QChar();
        else if (startsWord && c == u'#')
            break;
        else if ((quote.isNull() && c.isSpace()) || (startsWord && c == u'='))
            words << QString();
        else
            words.last() += c;
    }
    words.removeAll(QString());
    return words;
}

bool holdsPrivateKey(const QString &file)
{
    const QByteArray content = readFileIfPresent(file, maxSshKeyBytes).valueOr(std::nullopt).value_or(QByteArray());
    return content.contains("PRIVATE KEY") || content.startsWith("PuTTY-User-Key-File");
}

class SshKeyFinder {
public:
    explicit SshKeyFinder(const Host &host) : m_host(host), m_folder(joinPath(host.home, ".ssh")) {}

    Result<QStringList> find()
    {
        if (Result<> read = readConfig(m_folder + "/config"); !read)
            return read.error();
        followLinks(m_folder, 0, false);
        m_keys.removeDuplicates();
        return m_keys;
    }

private:
    // Every Host and Match block counts. What ssh itself cannot read configures nothing.
    Result<> readConfig(const QString &file)
    {
        if (const QFileInfo info(file); !info.isFile() || !info.isReadable() || m_read.contains(realPath(file)))
            return {};
        m_read << realPath(file);
        const Result<std::optional<QByteArray>> content = readFileIfPresent(file, maxSshConfigBytes);
        if (!content)
            return content.error();
        for (const QByteArray &written : content->value_or("").split('\n')) {
            const QByteArray line = written.trimmed();
            const qsizetype end =
                std::ranges::find_if(line, [](char c) { return c <= ' ' || c == '='; }) - line.begin();
            const QByteArray keyword = line.first(end).toLower();
            if (keyword != "include" && keyword != "identityfile")
                continue;
            for (const QString &argument : sshArguments(QString::fromUtf8(line.sliced(end)))) {
                if (Result<> added = add(argument, keyword == "include"); !added)
                    return Error{added.error().cause, added.error().file.isEmpty() ? file : added.error().file};
            }
        }
        return {};
    }

    Result<> add(const QString &argument, bool isInclude)
    {
        // Naming a public key selects the private one beside it.
        const QString glob =
            withTokensExpanded(!isInclude && argument.endsWith(u".pub") ? argument.chopped(4) : argument);
        if (argument == u"none" || glob.isEmpty())
            return {};
        const Result<GlobMatches> matches = expandGlob(glob, m_host.home, isInclude ? m_folder : m_host.home);
        if (!matches)
            return matches.error();
        for (const QString &path : matches->paths) {
            if (isInclude) {
                if (Result<> read = readConfig(path); !read)
                    return read;
            } else if (!isFolder(path) && !isWithin(path, u"/dev") && (!isGlob(glob) || holdsPrivateKey(path))) {
                m_keys << path;
            }
        }
        return {};
    }

    // A token that depends on the connection, such as %h, becomes a wildcard.
    [[nodiscard]] QString withTokensExpanded(const QString &text) const
    {
        QString expanded;
        for (qsizetype at = 0; at < text.size(); ++at) {
            const qsizetype close = QStringView(text).sliced(at).startsWith(u"${") ? text.indexOf(u'}', at) : -1;
            if (close > 0) {
                const QString name = text.sliced(at + 2, close - at - 2);
                if (!m_host.environment.contains(name))
                    return {};
                expanded += m_host.environment.value(name);
                at = close;
            } else if (text[at] == u'%' && at + 1 < text.size()) {
                const QChar token = text[++at];
                expanded += token == u'd'             ? m_host.home
                            : token == u'%'           ? QString(u'%')
                            : expanded.endsWith(u'*') ? QString()
                                                      : QString(u'*');
            } else {
                expanded += text[at];
            }
        }
        return expanded;
    }

    // The content decides, since a configuration that is linked from a repository of dotfiles is there to be edited.
    void followLinks(const QString &folder, int depth, bool isLinked)
    {
        for (const FolderEntry &entry : listFolder(folder, maxGlobMatches).valueOr({})) {
            const QString path = joinPath(folder, entry.name);
            const bool liesOutside = isLinked || entry.type == FolderEntry::Type::Link;
            if (entry.type != FolderEntry::Type::Other && isFolder(path)) {
                const QString real = realPath(path);
                if (depth < maxSshFolderDepth && entry.name != u".git" && !isWithin(m_host.home, real) &&
                    !m_read.contains(real)) {
                    m_read << real;
                    followLinks(path, depth + 1, liesOutside);
                }
            } else if (liesOutside && holdsPrivateKey(path)) {
                m_keys << realPath(path);
            }
        }
    }

    const Host &m_host;
    QString m_folder;
    QSet<QString> m_read;
    QStringList m_keys;
};

} // namespace

Result<QStringList> sshKeysOf(const Host &host)
{
    return SshKeyFinder(host).find();
}

} // namespace cordon
