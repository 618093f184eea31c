#include "core/git/git_ignore.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/git/checkout.h"
#include "core/git/git_layout.h"

#include <QFile>
#include <algorithm>

namespace cordon {

QList<GitIgnore::Line> GitIgnore::readLines(const QString &file, const QString &folder)
{
    constexpr qint64 maxBytes = 1 << 20;
    QByteArray text = readFileIfPresent(file, maxBytes).valueOr(std::nullopt).value_or(QByteArray());
    if (text.startsWith("\xef\xbb\xbf"))
        text.remove(0, 3);
    const QByteArray base = QFile::encodeName(folder);
    QList<Line> lines;
    for (const QByteArray &line : text.split('\n')) {
        if (line.startsWith('#'))
            continue;
        const bool isNegated = line.startsWith('!');
        if (const std::optional<PathPattern> pattern = PathPattern::ofIgnoreLine(line.mid(isNegated ? 1 : 0), base))
            lines << Line{*pattern, isNegated};
    }
    return lines;
}

QList<GitIgnore::Line> GitIgnore::linesOfRepository(const QString &checkout)
{
    if (!m_repositories.contains(checkout)) {
        const QString common = commonFolderOf(gitFolderOfCheckout(checkout));
        GitConfig config = readGlobalGitConfig(m_host).valueOr({});
        std::ignore = config.read(common + "/config", m_host.home);
        const QString named = config.value(u"core.excludesfile");
        const QString own =
            named.isEmpty() ? m_host.baseFolder(xdgConfig) + "/git/ignore" : gitPath(named, checkout, m_host.home);
        m_repositories[checkout] = readLines(own, checkout) + readLines(common + "/info/exclude", checkout);
    }
    return m_repositories.value(checkout);
}

QList<GitIgnore::Line> GitIgnore::linesOfFolder(const QString &folder)
{
    if (!m_folders.contains(folder))
        m_folders[folder] = readLines(joinPath(folder, ".gitignore"), folder);
    return m_folders.value(folder);
}

bool GitIgnore::ignores(const QString &file, const QString &checkout)
{
    QList<Line> lines = linesOfRepository(checkout);
    QString path = checkout;
    for (const QString &name : file.mid(checkout.size()).split(u'/', Qt::SkipEmptyParts)) {
        lines << linesOfFolder(path);
        path = joinPath(path, name);
        // The last line that matches decides, and nothing brings back what lies in an ignored folder.
        const QByteArray bytes = QFile::encodeName(path);
        const auto last = std::find_if(lines.crbegin(), lines.crend(), [&](const Line &line) {
            return line.pattern.matchesExactly(bytes, path != file);
        });
        if (last != lines.crend() && !last->isNegated)
            return true;
    }
    return false;
}

} // namespace cordon
