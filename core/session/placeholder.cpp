#include "core/session/placeholder.h"

#include "core/base/files.h"
#include "core/base/folders.h"

#include <QFile>
#include <sys/stat.h>

namespace cordon {

bool isPlaceholder(const QString &path)
{
    struct stat status {};
    if (::lstat(QFile::encodeName(path), &status) != 0)
        return false;
    if (!S_ISDIR(status.st_mode))
        return S_ISSOCK(status.st_mode);
    // It is empty for a moment while it is made or removed.
    const qsizetype entries = listFolder(path, 2).valueOr({}).size();
    return entries == 0 ||
           (entries == 1 && readFileIfPresent(path + "/.gitignore", 1024).valueOr({}) == placeholderIgnoreText);
}

} // namespace cordon
