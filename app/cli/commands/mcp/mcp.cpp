#include "app/cli/output.h"
#include "core/audit/log.h"
#include "core/base/paths.h"
#include "core/mcp/server.h"
#include "core/session/workspace.h"

#include <QDir>

namespace cordon::cli {
namespace {

int runMcp(const Invocation &invocation)
{
    if (!invocation.positional.isEmpty())
        return usageError("mcp", msg("Running", "This command takes no arguments."));
    const QString folder = QDir::currentPath();
    // A client shows a server that exits as broken, with no reason. So each call reports a missing workspace instead.
    mcp::ServerOptions options{invocation.host, siblingProgram("cordon"),
                               findWorkspace(invocation.host, folder, invocation.value("workspace"))};
    options.session = invocation.has("session") ? invocation.value("session") : QString("mcp-" + newRunId());
    if (invocation.has("settings"))
        options.settingsFile = joinPath(folder, invocation.value("settings"));
    for (const QString &added : invocation.values("add-dir"))
        options.addedFolders << joinPath(folder, added);
    mcp::serve(options, CORDON_VERSION);
    return Success;
}

Command mcpCommand()
{
    return {"mcp",
            msg("Agents", "Serve Cordon's tools to an MCP client, on standard input and output."),
            {"[OPTIONS]"},
            {workspaceOption(),
             {{"add-dir"}, msg("Cli", "Make this folder part of the workspace. May be repeated."), "DIR"},
             settingsOption(),
             {{"session"}, msg("Cli", "The session, whose first command pins its workspace."), "ID"}},
            runMcp};
}

CORDON_COMMAND(mcpCommand)

} // namespace
} // namespace cordon::cli
