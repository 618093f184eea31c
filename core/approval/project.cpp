#include "core/approval/project.h"

#include "core/base/paths.h"
#include "core/git/git_layout.h"

namespace cordon {

QString projectOf(const QString &workspace, const QString &home)
{
    // A repository that cannot be read shares no grants.
    const Result<GitLayout> layout = readGitLayout(workspace, {}, home);
    if (!layout || layout->linkedFolder.isEmpty())
        return workspace;
    return fileNameOf(layout->linkedFolder) == u".git" ? parentOf(layout->linkedFolder) : layout->linkedFolder;
}

} // namespace cordon
