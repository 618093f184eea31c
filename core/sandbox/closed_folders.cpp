#include "core/sandbox/closed_folders.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/paths.h"
#include "core/git/checkout.h"

#include <QRegularExpression>

namespace cordon {

namespace {

// A file that cannot be read points to nothing, so the folder stays closed.
QString textOfManifest(const QString &file)
{
    constexpr qint64 maxManifestBytes = 1 << 20;
    return QString::fromUtf8(readFileIfPresent(file, maxManifestBytes).valueOr({}).value_or(QByteArray()));
}

QStringList borrowedObjectsOf(const QString &project)
{
    const QString objects = commonFolderOf(gitFolderOfCheckout(project)) + "/objects";
    QStringList folders;
    for (const QString &line : textOfManifest(objects + "/info/alternates").split(u'\n', Qt::SkipEmptyParts))
        folders << joinPath(objects, line);
    return folders;
}

QStringList linkedPackagesIn(const QString &folder)
{
    QStringList links;
    for (const FolderEntry &entry : listFolder(folder).valueOr({})) {
        const QString path = joinPath(folder, entry.name);
        if (entry.type == FolderEntry::Type::Link && !linkTarget(path).contains(u".pnpm/"))
            links << path;
        else if (entry.name.startsWith(u'@') && fileNameOf(folder) == u"node_modules")
            links << linkedPackagesIn(path);
    }
    return links;
}

QStringList pathDependenciesOf(const QString &project)
{
    static const QRegularExpression dependency(
        R"re((?:file:|link:|portal:|\bpath\s*=\s*["']|=>\s*|(?:^|\s)-e\s+|^\s*(?:use\s+)?)((?:\.\./|/)[^"'\s#]+))re",
        QRegularExpression::MultilineOption);
    QStringList paths;
    for (const char *name : {"package.json", "Cargo.toml", "go.mod", "go.work", "pyproject.toml", "requirements.txt"}) {
        const QString text = textOfManifest(joinPath(project, name));
        for (const QRegularExpressionMatch &match :
             text.isEmpty() ? QRegularExpressionMatchIterator() : dependency.globalMatch(text))
            paths << joinPath(project, match.captured(1));
    }
    return paths;
}

} // namespace

QString folderToOpen(const FilePolicy &policy, const QString &path)
{
    const QString real = realPath(path);
    const PathVerdict verdict = policy.judge(real);
    const QString &closed = verdict.closedFolder;
    if (verdict.access != Access::Absent || closed.isEmpty() || !pathExists(real))
        return {};
    const QString folder = isFolder(real) ? real : parentOf(real);
    const QString &home = policy.home.path;
    const bool isToolState = isWithin(folder, home) && folder.mid(home.size()).startsWith(u"/.");
    if (folder == closed || isWithin(home, folder) || isToolState || policy.keepsInLayer(folder, true))
        return {};
    const QString checkout = checkoutAround(folder, closed);
    return checkout.isEmpty() || checkout == closed || isWithin(home, checkout) ? folder : checkout;
}

QStringList pathsPointedToBy(const QString &project)
{
    return borrowedObjectsOf(project) + linkedPackagesIn(project + "/node_modules") + pathDependenciesOf(project);
}

} // namespace cordon
