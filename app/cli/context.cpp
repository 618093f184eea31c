#include "app/cli/context.h"

#include "core/base/paths.h"
#include "core/session/workspace.h"
#include "core/workspace/first_start.h"
#include "platform/platform.h"

#include <QDir>

namespace cordon::cli {

Result<QString> workspaceFor(const Invocation &invocation)
{
    const QString named = invocation.value("workspace");
    Result<QString> workspace = findWorkspace(invocation.host, QDir::currentPath(), named);
    return workspace || !named.isEmpty() ? workspace : QString();
}

Result<Context> contextFor(const Invocation &invocation, const QString &folder)
{
    const Result<QString> workspace = workspaceFor(invocation);
    if (!workspace)
        return workspace.error();
    return withUndoChecked(loadContext(invocation.host, *workspace, invocation.value("settings"),
                                       {realPath(joinPath(QDir::currentPath(), folder))}),
                           platformBackend());
}

} // namespace cordon::cli
