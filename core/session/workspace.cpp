#include "core/session/workspace.h"

#include "core/base/files.h"
#include "core/base/paths.h"

namespace cordon {
namespace {

QString nearestRepository(const QString &start, const QString &home)
{
    // A dotfiles repository in HOME, or a .git that anyone can plant in /tmp, does not claim the folders below it.
    const QString shared = realPath("/tmp"); // It is a link on macOS.
    for (QString folder = start; !isWithin(home, folder) && folder != shared; folder = parentOf(folder)) {
        if (pathExists(folder + "/.git"))
            return folder;
    }
    return start;
}

} // namespace

Result<QString> findWorkspace(const Host &host, const QString &currentFolder, const QString &named)
{
    const QString workspace = named.isEmpty() ? nearestRepository(realPath(currentFolder), host.home)
                                              : realPath(joinPath(currentFolder, named));
    if (!isFolder(workspace))
        return Error{msg("Workspace", "The workspace is not a folder."), workspace};
    if (named.isEmpty() && isWithin(host.home, workspace)) {
        return Error{msg("Workspace", "This folder holds all of your files, so it is not taken as a workspace. Change "
                                      "to a project's folder, or name it with --workspace."),
                     workspace};
    }
    return workspace;
}

QString workspaceKey(const QString &workspace)
{
    QString name = fileNameOf(workspace).left(24);
    for (QChar &character : name) {
        if (character.unicode() > 127 || !character.isLetterOrNumber())
            character = u'_';
    }
    return name + u'-' + sha256(workspace.toUtf8()).left(16);
}

} // namespace cordon
