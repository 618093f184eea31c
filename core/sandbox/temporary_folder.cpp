#include "core/sandbox/temporary_folder.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/paths.h"

#include <QFile>
#include <QRandomGenerator>
#include <fcntl.h>
#include <sys/file.h>

namespace cordon {
namespace {

constexpr QLatin1String lockSuffix(".lock");

void removeWithLock(const QString &folder)
{
    if (removeTree(folder))
        ::unlink(QFile::encodeName(folder + lockSuffix));
}

void sweepAbandonedFolders(const QString &parent)
{
    for (const FolderEntry &entry : listFolder(parent).valueOr({})) {
        if (!entry.name.endsWith(lockSuffix))
            continue;
        const QString file = joinPath(parent, entry.name);
        const UniqueFd lock(::open(QFile::encodeName(file), O_RDWR | O_CLOEXEC));
        if (lock && ::flock(lock.get(), LOCK_EX | LOCK_NB) == 0)
            removeWithLock(file.chopped(lockSuffix.size()));
    }
}

} // namespace

Result<std::unique_ptr<TemporaryFolder>> TemporaryFolder::create(const Host &host)
{
    for (;;) {
        const QString name = QString::number(QRandomGenerator::system()->generate64() >> 18, 36);
        const QString path = host.cacheFolder + "/tmp/" + name;
        Result<UniqueFd> lock = lockFile(path + lockSuffix, LockMode::Exclusive);
        if (!lock)
            return lock.error();
        if (!pathExists(path + lockSuffix))
            continue; // Another run swept the file between its creation and the lock.
        if (const Result<> made = makePrivateFolder(path); !made)
            return made.error();
        return std::make_unique<TemporaryFolder>(path, std::move(*lock));
    }
}

TemporaryFolder::~TemporaryFolder()
{
    removeWithLock(m_path);
    sweepAbandonedFolders(parentOf(m_path));
}

} // namespace cordon
