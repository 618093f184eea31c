#include "core/sandbox/folder_cache.h"

#include "core/base/files.h"
#include "core/base/path_pattern.h"
#include "core/base/paths.h"

#include <QDataStream>
#include <QDateTime>
#include <QDir>
#include <algorithm>
#include <array>
#include <cerrno>
#include <dirent.h>
#include <fcntl.h>
#include <memory>
#include <sys/stat.h>
#ifdef Q_OS_MACOS
#include <sys/mount.h>
#else
#include <sys/vfs.h>
#endif

namespace cordon {
namespace {

using FolderStamp = std::array<qint64, 4>;

constexpr qint32 folderCacheFormat = 1;
constexpr qint64 maxFolderCacheBytes = 256LL * 1024 * 1024;
// A second change within one tick of the file system's clock would leave the change time the same.
constexpr time_t settlingSeconds = 2;
// Opening a folder costs about as much as reading this many of its entries.
constexpr qsizetype entriesPerFolder = 20;
constexpr qsizetype entriesWorthSaving = 1000;
constexpr int daysKept = 30;

QByteArray folderStampOf(const struct stat &status)
{
#ifdef Q_OS_MACOS
    const timespec changed = status.st_ctimespec;
#else
    const timespec changed = status.st_ctim;
#endif
    const FolderStamp facts{static_cast<qint64>(status.st_dev), static_cast<qint64>(status.st_ino), changed.tv_sec,
                            changed.tv_nsec};
    return {reinterpret_cast<const char *>(facts.data()), sizeof(facts)};
}

// FAT, FUSE and shared folders may report a change time that is late, or that a program can set.
bool keepsChangeTimes(int folder)
{
    struct statfs system {};
    if (::fstatfs(folder, &system) != 0)
        return false;
#ifdef Q_OS_MACOS
    return qstrcmp(system.f_fstypename, "apfs") == 0;
#else
    constexpr quint32 ext = 0xef53, xfs = 0x58465342, btrfs = 0x9123683e, zfs = 0x2fc12fc1, f2fs = 0xf2f52010,
                      bcachefs = 0xca451a4e, tmpfs = 0x01021994, overlay = 0x794c7630;
    constexpr std::array known{ext, xfs, btrfs, zfs, f2fs, bcachefs, tmpfs, overlay};
    return std::ranges::find(known, static_cast<quint32>(system.f_type)) != known.end();
#endif
}

// The letter under which an entry is stored. A folder that is only passed through has it in lower case.
char letterOf(DIR *folder, const dirent &entry)
{
    struct stat status {};
    if (entry.d_type != DT_UNKNOWN || ::fstatat(::dirfd(folder), entry.d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return entry.d_type == DT_DIR || entry.d_type == DT_UNKNOWN ? 'D' : entry.d_type == DT_LNK ? 'L' : 'F';
    return S_ISDIR(status.st_mode) ? 'D' : S_ISLNK(status.st_mode) ? 'L' : 'F';
}

QList<FolderCache::Item> itemsOf(const QByteArray &record)
{
    using Type = FolderEntry::Type;
    QList<FolderCache::Item> items;
    for (qsizetype at = sizeof(FolderStamp); at < record.size(); at += items.last().name.size() + 2) {
        const char letter = record[at];
        const Type type = letter == 'L' ? Type::Link : letter == 'F' ? Type::Other : Type::Folder;
        items << FolderCache::Item{record.constData() + at + 1, type, letter != 'd'};
    }
    return items;
}

quint64 checksumOf(const QByteArray &bytes)
{
    return qHashBits(bytes.constData(), bytes.size(), 0);
}

} // namespace

FolderCache::FolderCache(QString file, QByteArrayList nameGlobs, time_t now)
    : m_file(std::move(file)), m_nameGlobs(std::move(nameGlobs)), m_now(now)
{
    if (m_file.isEmpty())
        return;
    // Without its cache, a search reads every folder.
    QDataStream stored(readFileIfPresent(m_file, maxFolderCacheBytes).valueOr(std::nullopt).value_or(QByteArray()));
    qint32 format = 0;
    quint64 checksum = 0;
    QByteArray records;
    stored >> format >> checksum >> records;
    if (format != folderCacheFormat || checksum != checksumOf(records))
        return;
    for (QDataStream stream(records); !stream.atEnd();) {
        QByteArray folder;
        stream >> folder;
        stream >> m_loaded[folder];
    }
}

std::optional<QList<FolderCache::Item>> FolderCache::list(const QByteArray &folder)
{
    const QByteArray known = m_loaded.value(folder);
    if (struct stat status{};
        !known.isEmpty() && ::stat(folder, &status) == 0 && known.startsWith(folderStampOf(status))) {
        m_current.emplaceBack(folder, known);
        return itemsOf(known);
    }
    const std::optional<QByteArray> record = read(folder);
    return record ? std::optional(itemsOf(*record)) : std::nullopt;
}

std::optional<QByteArray> FolderCache::read(const QByteArray &folder)
{
    const std::unique_ptr<DIR, int (*)(DIR *)> opened(::opendir(folder), ::closedir);
    if (!opened)
        return errno == ENOENT || errno == ENOTDIR || errno == ELOOP ? std::optional(QByteArray()) : std::nullopt;
    // The stamp comes first, so that a change during the listing outdates it.
    struct stat status {};
    if (::fstat(::dirfd(opened.get()), &status) != 0)
        return std::nullopt;
    QByteArray record = folderStampOf(status);
    const qsizetype readBefore = m_entriesRead;
    for (const dirent *entry = nullptr; errno = 0, (entry = ::readdir(opened.get())) != nullptr;) {
        const QByteArray name = entry->d_name;
        if (name == "." || name == "..")
            continue;
        ++m_entriesRead;
        const char letter = letterOf(opened.get(), *entry);
        const bool isWanted = std::ranges::any_of(m_nameGlobs, [&](auto &glob) { return nameFits(glob, name); });
        if (isWanted || letter == 'D')
            record.append(isWanted ? letter : 'd').append(name).append('\0');
    }
    if (errno != 0)
        return std::nullopt;
    if (!m_file.isEmpty() && status.st_ctime + settlingSeconds < m_now && keepsChangeTimes(::dirfd(opened.get()))) {
        m_current.emplaceBack(folder, record);
        m_entriesGained += m_entriesRead - readBefore + entriesPerFolder;
    }
    return record;
}

void FolderCache::save() const
{
    if (m_entriesGained < entriesWorthSaving)
        return;
    QByteArray records;
    QDataStream stream(&records, QIODevice::WriteOnly);
    for (const auto &[folder, record] : m_current)
        stream << folder << record;
    QByteArray stored;
    QDataStream(&stored, QIODevice::WriteOnly) << folderCacheFormat << checksumOf(records) << records;

    const QDateTime oldest = QDateTime::currentDateTimeUtc().addDays(-daysKept);
    for (const QFileInfo &other : QDir(parentOf(m_file)).entryInfoList(QDir::Files, QDir::NoSort)) {
        if (other.lastModified() < oldest)
            QFile::remove(other.filePath());
    }
    std::ignore = saveFile(m_file, stored); // If it fails, the next search only takes longer.
}

} // namespace cordon
