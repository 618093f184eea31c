#include "core/sandbox/tripwires.h"

#include "core/base/folders.h"
#include "core/base/paths.h"

#include <QFile>
#include <cstdio>
#include <sys/stat.h>
#include <unistd.h>

namespace cordon {
namespace {

// Returns the new name, or nothing if there was nothing to move.
QString moveAside(const QString &path)
{
    QString aside = path + ".cordon-rejected";
    for (int number = 2; pathExists(aside); ++number)
        aside = path + ".cordon-rejected-" + QString::number(number);
    return std::rename(QFile::encodeName(path), QFile::encodeName(aside)) == 0 ? aside : QString();
}

// A command could try to keep its change by taking the permissions off the folder.
void reopenFolderOf(const QString &path)
{
    struct stat status {};
    const QByteArray folder = QFile::encodeName(parentOf(path));
    if (::lstat(folder, &status) == 0 && S_ISDIR(status.st_mode) && (status.st_mode & S_IRWXU) != S_IRWXU)
        ::chmod(folder, status.st_mode | S_IRWXU);
}

Violation undone(const QString &path, const Message &summary, const QString &aside)
{
    Violation violation{ViolationKind::Tamper, path, summary};
    if (!aside.isEmpty())
        violation.advice = msg("Violation", "What was put there is kept as %1.").arg(aside);
    return violation;
}

} // namespace

Tripwires::Tripwires(const FilePolicy &policy) : m_forbidden(policy.forbiddenNames)
{
    for (const QString &link : policy.protectedLinks)
        m_links.insert(link, linkTarget(link));
}

QList<Violation> Tripwires::restore() const
{
    QList<Violation> found;
    for (const auto &[link, target] : m_links.asKeyValueRange()) {
        if (linkTarget(link) == target)
            continue;
        reopenFolderOf(link);
        const QString aside = linkTarget(link) == target ? QString() : moveAside(link);
        std::ignore = ::symlink(QFile::encodeName(target), QFile::encodeName(link));
        const Message summary =
            linkTarget(link) == target
                ? msg("Violation", "The protected link %1 was replaced during the run. It has been restored.")
                : msg("Violation", "The protected link %1 was replaced during the run, and could not be restored.");
        found << undone(link, summary.arg(link), aside);
    }
    for (const QString &name : m_forbidden) {
        if (!pathExists(name))
            continue;
        reopenFolderOf(name);
        const QString aside = moveAside(name);
        const Message summary =
            aside.isEmpty()
                ? msg("Violation", "%1 appeared during the run and redirects git. Remove it before you use git here.")
                : msg("Violation", "%1 appeared during the run and would have redirected git. It has been moved away.");
        found << undone(name, summary.arg(name), aside);
    }
    return found;
}

} // namespace cordon
