#include "core/sandbox/dependency_folders.h"

#include "core/base/paths.h"
#include "core/git/checkout.h"
#include "core/sandbox/protected_names.h"

#include <QFile>

namespace cordon {

QString rootAround(const FilePolicy &policy, QString path)
{
    for (; path.startsWith(u'/'); path = parentOf(path)) {
        if (policy.hasRule(path, PathEffect::AllowWrite, PathReason::Workspace) ||
            policy.hasRule(path, PathEffect::AllowRead, PathReason::Workspace))
            return path;
        if (path == u"/")
            break;
    }
    return {};
}

bool IgnoredDependencies::isOne(const QString &folder)
{
    if (!isDependencyFolder(QFile::encodeName(fileNameOf(folder))))
        return false;
    if (!m_known.contains(folder)) {
        const QString root = rootAround(m_policy, folder);
        const QString checkout = checkoutAround(parentOf(folder), root);
        // A file in it stands for its content, since a virtualenv ignores itself from the inside.
        m_known[folder] = !root.isEmpty() && root != folder &&
                          (checkout.isEmpty() || m_ignore.ignores(folder + "/any-package", checkout));
    }
    return m_known.value(folder);
}

bool IgnoredDependencies::hold(const QString &path)
{
    const QString root = rootAround(m_policy, path);
    for (QString folder = path; !root.isEmpty() && folder != root; folder = parentOf(folder)) {
        if (isOne(folder))
            return true;
    }
    return false;
}

} // namespace cordon
