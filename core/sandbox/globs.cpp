#include "core/sandbox/globs.h"

#include "core/base/byte_paths.h"
#include "core/base/files.h"
#include "core/base/host.h"
#include "core/base/logging.h"
#include "core/base/paths.h"
#include "core/sandbox/folder_cache.h"

#include <QFile>
#include <QMap>
#include <algorithm>
#include <cerrno>
#include <sys/stat.h>
#include <unistd.h>

namespace cordon {
namespace {

bool survivesAsText(const QByteArray &path)
{
    return QFile::encodeName(QFile::decodeName(path)) == path;
}

// A command can open its user's own folder again with chmod, and can guess names in one that it may enter.
void noteUnsearched(GlobMatches &found, QByteArray folder)
{
    struct stat status {};
    while (!survivesAsText(folder) || ::stat(folder, &status) != 0)
        folder = folderPart(folder);
    if (S_ISDIR(status.st_mode) && (status.st_uid == ::getuid() || ::access(folder, X_OK) == 0))
        found.unsearched << QFile::decodeName(folder);
}

// No rule can hold a path that is not UTF-8, and no mount can cover one in a closed folder.
void noteMatch(GlobMatches &found, const QByteArray &path)
{
    struct stat status {};
    if (!survivesAsText(path) || (::stat(path, &status) != 0 && (errno == EACCES || errno == ENAMETOOLONG)))
        noteUnsearched(found, survivesAsText(path) ? QFile::encodeName(realPath(QFile::decodeName(path))) : path);
    if (survivesAsText(path))
        found.paths << QFile::decodeName(path);
}

// One pass for the queries that share a start.
class GlobWalk {
public:
    struct Cursor {
        const GlobQuery *query;
        GlobMatches *found;
        PathPattern::Progress progress;
    };
    using Cursors = std::vector<Cursor>;

    GlobWalk(const GlobSearch &search, FolderCache &cache) : m_search(search), m_cache(cache) {}

    void descend(const QByteArray &folder, const Cursors &cursors)
    {
        ++m_folders;
        const std::optional<QList<FolderCache::Item>> items = itemsIn(folder, cursors);
        for (const Cursor &cursor : items ? Cursors() : cursors)
            noteUnsearched(*cursor.found, folder);
        if (!items || items->isEmpty())
            return;
        Cursors passing;
        for (const Cursor &cursor : cursors) {
            if (const PathPattern::Progress progress = cursor.query->pattern.afterAnyFolder(cursor.progress))
                passing.push_back({cursor.query, cursor.found, progress});
        }
        for (const FolderCache::Item &item : *items) {
            if (m_folders + m_cache.entriesRead() > maxGlobVisits)
                overLimit = cursors.front().query;
            if (overLimit)
                return;
            const QByteArray path = pathIn(folder, item.name);
            const bool isPassed = item.type == FolderEntry::Type::Folder && !passing.empty() && !skips(path);
            if (item.isWanted)
                follow(path, item, isPassed, cursors);
            else if (isPassed)
                descend(path, passing);
        }
    }

    const GlobQuery *overLimit = nullptr;

private:
    // The sandbox has none of the host's /proc and /dev, and /sys holds no files of anyone's.
    [[nodiscard]] bool skips(const QByteArray &path) const
    {
        return path == "/proc" || path == "/sys" || path == "/dev" || (m_search.skips && m_search.skips(path));
    }

    // Names without a wildcard are looked up, which also works in a folder that can only be entered.
    std::optional<QList<FolderCache::Item>> itemsIn(const QByteArray &folder, const Cursors &cursors)
    {
        QList<FolderCache::Item> items;
        QByteArrayList names;
        for (const Cursor &cursor : cursors) {
            const std::optional<QByteArrayList> next = cursor.query->pattern.nextNames(cursor.progress);
            if (!next)
                return m_cache.list(folder);
            names << *next;
        }
        for (const QByteArray &name : std::as_const(names)) {
            using Type = FolderEntry::Type;
            if (struct stat status{}; ::lstat(pathIn(folder, name), &status) == 0)
                items << FolderCache::Item{name,
                                           S_ISDIR(status.st_mode)   ? Type::Folder
                                           : S_ISLNK(status.st_mode) ? Type::Link
                                                                     : Type::Other,
                                           true};
            else if (errno == EACCES)
                return std::nullopt;
        }
        return items;
    }

    void follow(const QByteArray &path, const FolderCache::Item &item, bool isPassed, const Cursors &cursors)
    {
        const bool leadsToFolder = item.type == FolderEntry::Type::Folder ||
                                   (item.type == FolderEntry::Type::Link && isFolder(QFile::decodeName(path)));
        Cursors next;
        for (const Cursor &cursor : cursors) {
            const PathPattern &pattern = cursor.query->pattern;
            const PathPattern::Progress progress = pattern.afterName(cursor.progress, item.name) |
                                                   (isPassed ? pattern.afterAnyFolder(cursor.progress) : 0);
            if (pattern.endsAt(progress, path, leadsToFolder))
                noteMatch(*cursor.found, path);
            else if (progress != 0 && item.type != FolderEntry::Type::Other)
                next.push_back({cursor.query, cursor.found, progress});
            if (cursor.found->paths.size() > cursor.query->maxMatches)
                overLimit = cursor.query;
        }
        if (!next.empty())
            descend(path, next);
    }

    const GlobSearch &m_search;
    FolderCache &m_cache;
    qsizetype m_folders = 0;
};

FolderCache cacheFor(const GlobSearch &search, const QByteArray &start, const GlobWalk::Cursors &cursors)
{
    QByteArrayList globs;
    for (const GlobWalk::Cursor &cursor : cursors)
        globs << cursor.query->pattern.parts;
    const bool isKept = globs.removeAll(QByteArray("**")) > 0 && !search.cacheFolder.isEmpty();
    std::sort(globs.begin(), globs.end());
    globs.erase(std::unique(globs.begin(), globs.end()), globs.end());
    // A search that skips folders would drop the listings of one that does not.
    const QByteArray key = start + '\0' + globs.join('/') + (search.skips ? "//" : "");
    return {isKept ? joinPath(search.cacheFolder, sha256(key)) : QString(), globs, search.now};
}

} // namespace

GlobSearch GlobSearch::cached(const Host &host)
{
    return {host.cacheFolder + "/searches", {}};
}

Result<QList<GlobMatches>> GlobSearch::run(const QList<GlobQuery> &queries) const
{
    QList<GlobMatches> found(queries.size());
    QMap<QByteArray, GlobWalk::Cursors> passes;
    for (qsizetype index = 0; index < queries.size(); ++index) {
        const GlobQuery &query = queries[index];
        if (const QByteArray match = query.pattern.matchOn(query.start, true); !match.isEmpty())
            noteMatch(found[index], match);
        else if (const PathPattern::Progress progress = query.pattern.progressAt(query.start))
            passes[query.start].push_back({&query, &found[index], progress});
    }
    for (const auto &[start, cursors] : passes.asKeyValueRange()) {
        FolderCache cache = cacheFor(*this, start, cursors);
        GlobWalk walk(*this, cache);
        walk.descend(start, cursors);
        cache.save();
        qCDebug(logSandbox) << "Searched" << start << "and read" << cache.entriesRead() << "entries";
        if (walk.overLimit)
            return tooManyMatches(walk.overLimit->entry);
    }
    for (GlobMatches &matches : found) {
        for (QStringList *list : {&matches.paths, &matches.unsearched}) {
            list->sort();
            list->removeDuplicates();
        }
    }
    return found;
}

Result<GlobMatches> expandGlob(const QString &written, const QString &home, const QString &workspace)
{
    const Result<PathPattern> pattern = PathPattern::ofSetting(written, home, workspace);
    if (!pattern)
        return pattern.error();
    const Result<QList<GlobMatches>> found = GlobSearch().run({{*pattern, pattern->base, {written, {}}}});
    if (!found)
        return found.error();
    return found->first();
}

Error tooManyMatches(const Entry &entry)
{
    return {msg("FilePolicy", "“%1” matches more than %2 paths or searches more than %3. Name their folder.")
                .arg(entry.fileRule.isEmpty() ? entry.text : entry.fileRule)
                .arg(maxGlobMatches)
                .arg(maxGlobVisits),
            entry.origin.file};
}

} // namespace cordon
