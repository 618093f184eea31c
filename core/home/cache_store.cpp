#include "core/home/cache_store.h"

#include "core/base/detached.h"
#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/home/layer.h"
#include "core/home/temporary_folder.h"
#include "core/session/holder_files.h"

#include <QFile>
#include <QFileInfo>
#include <QUuid>
#include <cstdio>
#include <fcntl.h>
#include <sys/stat.h>

namespace cordon {
namespace {

QString trashOf(const Host &host)
{
    return host.cacheFolder + "/trash";
}

bool isOlderThan(const QDateTime &time, std::chrono::days age)
{
    return !time.isValid() || time.secsTo(QDateTime::currentDateTimeUtc()) > std::chrono::seconds(age).count();
}

bool isLocked(const QString &file)
{
    return pathExists(file) && !lockFile(file, LockMode::Exclusive, 0);
}

QByteArray smallFile(const QString &path)
{
    return readFileIfPresent(path, 1 << 20).valueOr({}).value_or("");
}

CacheItem describeLayer(const QString &folder)
{
    const HomeLayer layer{folder};
    const QString workspace = stringAt(parseJson(smallFile(layer.labelFile())).valueOr({}), "workspace");
    const QDateTime used = QFileInfo(layer.skeletonFile()).lastModified();
    const bool isInUse = isLocked(layer.useFile());
    const bool isStale = !isInUse && (!isFolder(workspace) || isOlderThan(used, layersKeptFor));
    return {CacheItem::Kind::Layer, folder, workspace, used, isInUse, isStale};
}

CacheItem describeTemporary(const QString &folder)
{
    const QString lock = TemporaryFolder::lockFileOf(folder);
    const QDateTime used = QFileInfo(lock).lastModified();
    const QString session = QString::fromUtf8(smallFile(lock));
    const bool isInUse = isLocked(lock);
    const bool isStale = !isInUse && (session.isEmpty() || isOlderThan(used, temporaryFoldersKeptFor));
    return {CacheItem::Kind::Temporary, folder, session, used, isInUse, isStale};
}

CacheItem describeLeftover(const QString &folder)
{
    return {CacheItem::Kind::Leftover, folder, {}, QFileInfo(folder).lastModified(), false, true};
}

qint64 bytesBelow(const QString &path)
{
    struct stat status {};
    if (::lstat(QFile::encodeName(path), &status) != 0)
        return 0;
    qint64 bytes = qint64(status.st_blocks) * 512;
    for (const FolderEntry &entry : S_ISDIR(status.st_mode) ? listFolder(path).valueOr({}) : QList<FolderEntry>())
        bytes += bytesBelow(joinPath(path, entry.name));
    return bytes;
}

// The move is done under the locks, so a run that starts meanwhile finds all of the folder or none.
Result<> moveAway(const Host &host, const CacheItem &item, const QString &target)
{
    const HomeLayer layer{item.folder};
    const bool isLayer = item.kind == CacheItem::Kind::Layer;
    const Result<UniqueFd> starts = isLayer ? lockFile(layer.skeletonFile(), LockMode::Exclusive) : UniqueFd();
    if (!starts)
        return starts.error();
    const QString useFile = isLayer ? layer.useFile() : TemporaryFolder::lockFileOf(item.folder);
    const Result<UniqueFd> use = lockFile(useFile, LockMode::Exclusive, 0);
    if (!use)
        return Error{msg("Home", "A running command uses this folder. See “cordon ps”."), item.folder};
    ::chmod(QFile::encodeName(item.folder), S_IRWXU);
    if (std::rename(QFile::encodeName(item.folder), QFile::encodeName(target)) != 0)
        return systemError(msg("Home", "Cannot remove the folder: %1"), item.folder);
    // Without its socket, the holder of the layer's overlays exits.
    QFile::remove(isLayer ? workspaceHolderSocket(host, item.owner) : useFile);
    return {};
}

} // namespace

Result<QList<CacheItem>> listCacheItems(const Host &host)
{
    const std::pair<QString, CacheItem (*)(const QString &)> parents[]{
        {HomeLayer::parentFolder(host), describeLayer},
        {TemporaryFolder::parentFolder(host), describeTemporary},
        {host.cacheFolder + "/packages", describeLeftover},
        {trashOf(host), describeLeftover}};
    QList<CacheItem> items;
    for (const auto &[parent, describe] : parents) {
        Result<QList<FolderEntry>> entries = listFolder(parent);
        if (!entries)
            return entries.error();
        std::ranges::sort(*entries, {}, &FolderEntry::name);
        for (const FolderEntry &entry : std::as_const(*entries)) {
            if (entry.type == FolderEntry::Type::Folder)
                items << describe(joinPath(parent, entry.name));
        }
    }
    return items;
}

qint64 bytesOf(const CacheItem &item)
{
    return bytesBelow(item.folder);
}

Result<> removeCacheItem(const Host &host, const CacheItem &item)
{
    QString folder = item.folder;
    if (item.kind != CacheItem::Kind::Leftover) {
        folder = joinPath(trashOf(host), QUuid::createUuid().toString(QUuid::Id128));
        if (Result<> made = makePrivateFolder(trashOf(host)); !made)
            return made;
        if (Result<> moved = moveAway(host, item, folder); !moved)
            return moved;
    }
    if (!removeTree(folder))
        return systemError(msg("Home", "Cannot remove the folder: %1"), folder);
    return {};
}

void pruneCachesNowAndThen(const Host &host)
{
    const QString stamp = host.cacheFolder + "/pruned";
    const QDateTime last = QFileInfo(stamp).lastModified();
    if (!isOlderThan(last, std::chrono::days(1)))
        return;
    // The first day only starts the clock. A pruning that does not start is made up for on the next day.
    const Result<UniqueFd> lock = lockFile(stamp, LockMode::Exclusive, 0);
    if (lock && ::futimens(lock->get(), nullptr) == 0 && last.isValid())
        std::ignore = startDetached(siblingProgram("cordon"), {"cache", "prune"}, host.environment);
}

} // namespace cordon
