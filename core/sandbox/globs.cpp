#include "core/sandbox/globs.h"

#include "core/base/folders.h"
#include "core/base/paths.h"

#include <QFileInfo>
#include <QSet>
#include <algorithm>
#include <fnmatch.h>
#include <unistd.h>

namespace cordon {
namespace {

class GlobSearch {
public:
    explicit GlobSearch(QStringList parts) : m_parts(std::move(parts)) {}

    void descend(const QString &path, qsizetype index)
    {
        if (isOverLimit())
            return;
        if (index == m_parts.size()) {
            if (pathExists(path))
                matches.insert(path);
            else if (errno == EACCES)
                noteUnsearched(path);
        } else if (!isGlob(m_parts[index])) {
            descend(joinPath(path, m_parts[index]), index + 1);
        } else {
            matchEntries(path, index);
        }
    }

    [[nodiscard]] bool isOverLimit() const
    {
        return matches.size() + unsearched.size() > maxGlobMatches || m_visits > maxGlobVisits;
    }

    QSet<QString> matches;
    QSet<QString> unsearched;

private:
    // A command can open its user's own folder again with chmod, and can guess names in one that it may enter.
    void noteUnsearched(QString folder)
    {
        while (!pathExists(folder))
            folder = parentOf(folder);
        if (const QFileInfo info(folder); info.isDir() && (info.ownerId() == ::getuid() || info.isExecutable()))
            unsearched.insert(folder);
    }

    void matchEntries(const QString &folder, qsizetype index)
    {
        const bool anyDepth = m_parts[index] == u"**" && index + 1 < m_parts.size();
        const qsizetype named = anyDepth ? index + 1 : index;
        const QByteArray pattern = m_parts[named].toUtf8();
        const Result<QList<FolderEntry>> entries = listFolder(folder, maxGlobVisits + 1);
        if (!entries) {
            noteUnsearched(folder);
            return;
        }
        m_visits += entries->size();
        for (const FolderEntry &entry : *entries) {
            // A folder that is really called "[id]" is meant too.
            if (entry.name == m_parts[named] || ::fnmatch(pattern, entry.name.toUtf8(), 0) == 0)
                descend(joinPath(folder, entry.name), named + 1);
            if (anyDepth && entry.type == FolderEntry::Type::Folder)
                descend(joinPath(folder, entry.name), index);
        }
    }

    QStringList m_parts;
    qsizetype m_visits = 0;
};

} // namespace

bool isGlob(QStringView text)
{
    return std::ranges::any_of(text, [](QChar c) { return c == u'*' || c == u'?' || c == u'['; });
}

Result<GlobMatches> expandGlob(const QString &written, const QString &home, const QString &workspace)
{
    const QString path = expandPath(written, home, workspace);
    // The names of the workspace and of HOME are never patterns.
    const QString start = isWithin(path, workspace) ? workspace : isWithin(path, home) ? home : QString("/");
    const QString rest = path.mid(start.size());
    if (!isGlob(rest))
        return GlobMatches{{path}, {}};

    QStringList parts = rest.split(u'/', Qt::SkipEmptyParts);
    const auto repeated =
        std::unique(parts.begin(), parts.end(), [](auto &a, auto &b) { return a == u"**" && b == u"**"; });
    parts.erase(repeated, parts.end());
    GlobSearch search(parts);
    search.descend(start, 0);
    if (search.isOverLimit()) {
        return Error{msg("FilePolicy", "“%1” matches more than %2 paths or searches more than %3. Name their folder.")
                         .arg(written)
                         .arg(maxGlobMatches)
                         .arg(maxGlobVisits)};
    }
    GlobMatches found{search.matches.values(), search.unsearched.values()};
    found.paths.sort();
    found.unsearched.sort();
    return found;
}

} // namespace cordon
