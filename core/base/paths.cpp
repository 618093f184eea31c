#include "core/base/paths.h"

#include "core/base/unique_fd.h"

#include <QDir>
#include <algorithm>
#include <array>
#include <climits>
#include <sys/stat.h>
#include <unistd.h>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#include <linux/openat2.h>
#include <sys/syscall.h>
#endif

namespace cordon {
namespace {

// One call in place of one for each name. A launch resolves some 250 paths, and few of them have a link.
bool isKnownToHaveNoLink([[maybe_unused]] const QString &path)
{
#ifdef Q_OS_LINUX
    open_how how{O_PATH | O_CLOEXEC, 0, RESOLVE_NO_SYMLINKS};
    const UniqueFd file(
        static_cast<int>(::syscall(SYS_openat2, AT_FDCWD, QFile::encodeName(path).constData(), &how, sizeof how)));
    return file || errno == ENOENT;
#else
    return false;
#endif
}

} // namespace

bool isWithin(QStringView path, QStringView folder)
{
    return !folder.isEmpty() && path.startsWith(folder) &&
           (path.size() == folder.size() || folder.endsWith(u'/') || path[folder.size()] == u'/');
}

bool isWithinAny(const QString &path, const QStringList &folders)
{
    return std::ranges::any_of(folders, [&](const QString &folder) { return isWithin(path, folder); });
}

QString parentOf(const QString &path)
{
    const qsizetype slash = path.lastIndexOf(u'/');
    return slash < 0 ? QString(".") : path.left(std::max<qsizetype>(slash, 1));
}

QString fileNameOf(const QString &path)
{
    return path.mid(path.lastIndexOf(u'/') + 1);
}

QString joinPath(const QString &folder, const QString &path)
{
    if (path.startsWith(u'/'))
        return path;
    return folder.endsWith(u'/') ? folder + path : folder + u'/' + path;
}

bool pathExists(const QString &path)
{
    struct stat status {};
    return ::lstat(QFile::encodeName(path), &status) == 0;
}

bool isFolder(const QString &path)
{
    struct stat status {};
    return ::stat(QFile::encodeName(path), &status) == 0 && S_ISDIR(status.st_mode);
}

ResolvedPath resolvePath(const QString &path)
{
    constexpr int maxLinks = 40; // The kernel's own limit.
    // After a missing name, ".." could lead back to a link that the kernel did not reach.
    if (path.startsWith(u'/') && !path.contains(u"/..") && isKnownToHaveNoLink(path))
        return {QDir::cleanPath(path), {}};

    ResolvedPath result{"/", {}};
    QStringList pending = path.split(u'/', Qt::SkipEmptyParts);
    while (!pending.isEmpty()) {
        const QString part = pending.takeFirst();
        if (part == u".")
            continue;
        if (part == u"..") {
            result.real = parentOf(result.real);
            continue;
        }
        const QString next = joinPath(result.real, part);
        std::array<char, PATH_MAX> target;
        const ssize_t length = ::readlink(QFile::encodeName(next), target.data(), target.size());
        if (length <= 0 || result.links.size() == maxLinks) {
            result.real = next;
            continue;
        }
        result.links << next;
        if (target[0] == '/')
            result.real = "/";
        pending = QFile::decodeName(QByteArray(target.data(), length)).split(u'/', Qt::SkipEmptyParts) + pending;
    }
    return result;
}

QString realPath(const QString &path)
{
    return resolvePath(path.startsWith(u'/') ? path : joinPath(QDir::currentPath(), path)).real;
}

QString expandPath(const QString &written, const QString &home, const QString &workspace)
{
    QString path = written.endsWith("/**") ? written.chopped(2) : written;
    for (const QStringView prefix : {u"~", u"$HOME", u"${HOME}"}) {
        if (isWithin(path, prefix))
            path = home + path.mid(prefix.size());
    }
    return QDir::cleanPath(joinPath(workspace, path));
}

QString withTilde(const QString &path, const QString &home)
{
    return home != u"/" && isWithin(path, home) ? u'~' + path.mid(home.size()) : path;
}

} // namespace cordon
