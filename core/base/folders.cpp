#include "core/base/folders.h"

#include <QFile>
#include <filesystem>

namespace cordon {
namespace {

namespace fs = std::filesystem;

fs::path nativePath(const QString &path)
{
    return QFile::encodeName(path).toStdString();
}

// The entry's own queries use the type that came with the listing.
FolderEntry::Type typeOf(const fs::directory_entry &entry)
{
    std::error_code error;
    if (entry.is_symlink(error))
        return FolderEntry::Type::Link;
    return entry.is_directory(error) ? FolderEntry::Type::Folder : FolderEntry::Type::Other;
}

} // namespace

Result<QList<FolderEntry>> listFolder(const QString &path, qsizetype limit)
{
    QList<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator it(nativePath(path), error), end; it != end && entries.size() < limit;
         it.increment(error))
        entries << FolderEntry{QFile::decodeName(it->path().filename().c_str()), typeOf(*it)};
    if (error && error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory)
        return Error{msg("Files", "Cannot list the folder: %1").arg(qt_error_string(error.value())), path};
    return entries;
}

bool isEmptyFolder(const QString &path)
{
    const Result<QList<FolderEntry>> entries = listFolder(path, 1);
    return entries && entries->isEmpty();
}

QString linkTarget(const QString &path)
{
    std::error_code error;
    return QFile::decodeName(fs::read_symlink(nativePath(path), error).c_str());
}

bool removeTree(const QString &path)
{
    const fs::path root = nativePath(path);
    std::error_code error;
    if (fs::remove_all(root, error); !error)
        return true;
    if (!fs::is_directory(fs::symlink_status(root, error)))
        return false;
    fs::permissions(root, fs::perms::owner_all, error);
    for (fs::recursive_directory_iterator it(root, error), end; it != end; it.increment(error)) {
        if (typeOf(*it) == FolderEntry::Type::Folder)
            fs::permissions(it->path(), fs::perms::owner_all, error);
    }
    fs::remove_all(root, error);
    return !error;
}

} // namespace cordon
