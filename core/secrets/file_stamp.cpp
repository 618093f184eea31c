#include "core/secrets/file_stamp.h"

#include "core/base/files.h"

#include <QFile>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <sys/stat.h>

namespace cordon {

FileStamp FileStamp::of(const char *path)
{
    struct stat status {};
    if (::stat(path, &status) != 0)
        return {};
#ifdef Q_OS_MACOS
    const timespec time = status.st_ctimespec;
#else
    const timespec time = status.st_ctim;
#endif
    return {time.tv_sec * 1'000'000'000LL + time.tv_nsec, status.st_ino};
}

qint64 FileStamp::now()
{
    return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

FileStamp FileStamp::toKeep() const
{
    const qint64 resolution = changed % 1'000'000'000 == 0 ? 2'000'000'000 : 20'000'000;
    return std::abs(now() - changed) > resolution ? *this : FileStamp{-1, 0};
}

bool replaceQuickly(const QString &path, QByteArrayView content)
{
    const QByteArray target = QFile::encodeName(path);
    QByteArray temporary = target + ".XXXXXX";
    const UniqueFd file(::mkostemp(temporary.data(), O_CLOEXEC));
    if (file && writeAll(file.get(), content) && std::rename(temporary, target) == 0)
        return true;
    const int error = errno;
    ::unlink(temporary);
    errno = error;
    return false;
}

} // namespace cordon
