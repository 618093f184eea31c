#include "core/home/temporary_folder.h"

#include "core/base/files.h"
#include "core/base/paths.h"

#include <QFile>
#include <sys/stat.h>

namespace cordon {

QString TemporaryFolder::pathOf(const Host &host, const QString &session)
{
    // The name is short because programs put sockets there, whose paths hold 107 bytes.
    const quint64 number = sha256(session.toUtf8()).left(15).toULongLong(nullptr, 16);
    return joinPath(parentFolder(host), QString::number(number, 36));
}

Result<TemporaryFolder> TemporaryFolder::open(const Host &host, const QString &session)
{
    const QByteArray id = session.toUtf8();
    const QString path = pathOf(host, session);
    for (;;) {
        Result<UniqueFd> lock = lockFile(lockFileOf(path), LockMode::Shared);
        struct stat status {};
        if (!lock || ::fstat(lock->get(), &status) != 0 || ::pwrite(lock->get(), id, id.size(), 0) != id.size())
            return lock ? systemError(msg("Files", "Cannot lock the file: %1"), lockFileOf(path)) : lock.error();
        if (status.st_nlink == 0)
            continue; // It was pruned between the open and the lock.
        if (const Result<> made = makePrivateFolder(path); !made)
            return made.error();
        ::chmod(QFile::encodeName(path), S_IRWXU); // An earlier command may have closed it.
        return TemporaryFolder{path, std::move(*lock)};
    }
}

} // namespace cordon
