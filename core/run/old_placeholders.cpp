#include "core/run/old_placeholders.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/sandbox/protected_names.h"

#include <QFile>

#include <sys/stat.h>
#include <unistd.h>

namespace cordon {
namespace {

bool removeIfHolding(const QString &path, const QByteArray &content)
{
    struct stat status {};
    return ::lstat(QFile::encodeName(path), &status) == 0 && S_ISREG(status.st_mode) &&
           readFileIfPresent(path, content.size()).valueOr({}) == content && ::unlink(QFile::encodeName(path)) == 0;
}

// A folder's placeholder held one of two .gitignore files, and a file's was a socket node that nobody could write.
void removeByContent(const QString &path)
{
    struct stat status {};
    if (::lstat(QFile::encodeName(path), &status) != 0)
        return;
    if (S_ISSOCK(status.st_mode) && (status.st_mode & 0222) == 0)
        ::unlink(QFile::encodeName(path));
    const QString ignore = path + "/.gitignore";
    if (S_ISDIR(status.st_mode) &&
        (removeIfHolding(ignore, "# Cordon reserves this name while a command runs.\n*\n") ||
         removeIfHolding(ignore, "# Cordon keeps this folder while a command runs.\n/.gitignore\n")))
        ::rmdir(QFile::encodeName(path));
}

// Each run listed what it made, one JSON object a line, in a file that it kept locked. False if one still does.
bool removeListed(const QString &listFile)
{
    constexpr int emptyFolder = 2;
    const Result<UniqueFd> lock = lockFile(listFile, LockMode::Exclusive, 0);
    if (!lock)
        return false;
    const QByteArrayList lines = readFileIfPresent(listFile, 64 << 20).valueOr({}).value_or("").split('\n');
    for (auto line = lines.crbegin(); line != lines.crend(); ++line) {
        const Json record = parseJson(*line).valueOr({});
        const QString path = stringAt(record, "path");
        if (integerAt(record, "v") != 1 || realPath(path) != path)
            continue;
        removeByContent(path);
        removeIfHolding(path, stringAt(record, "content").toUtf8());
        if (integerAt(record, "kind") == emptyFolder)
            ::rmdir(QFile::encodeName(path));
    }
    ::unlink(QFile::encodeName(listFile));
    return true;
}

} // namespace

void removeOldPlaceholders(const Host &host, const QString &workspace)
{
    const QString locks = host.dataFolder + "/locks";
    bool isUnused = true;
    for (const FolderEntry &entry : listFolder(locks).valueOr({})) {
        if (entry.name.startsWith("placeholders-"))
            isUnused = removeListed(joinPath(locks, entry.name)) && isUnused;
    }
    if (!isUnused)
        return;
    for (const ProtectedName &name : protectedNames()) {
        if (name.parts.size() == 1)
            removeByContent(joinPath(workspace, name.path));
    }
    const QString git = workspace + "/.git";
    if (linkTarget(git).isEmpty() && removeIfHolding(git + "/commondir", "./\n"))
        removeIfHolding(git + "/config.worktree", "");
}

} // namespace cordon
