#include "core/agents/hook/folder_gate.h"

#include "core/run/opened_folders.h"
#include "core/workspace/context.h"

namespace cordon::agents {

Result<FilePolicy> withFoldersOpened(const PathGate &gate, const Backend &backend, const Session &session,
                                     const QString &tool, const QStringList &written)
{
    const Context &context = gate.context;
    QStringList refused;
    for (const QString &path : written) {
        if (gate.check(ToolKind::Read, path))
            refused << gate.agent.readingsOf(path, gate.folder, context.host.home);
    }
    if (refused.isEmpty())
        return gate.files;

    const ReviewRequest call{tool + u' ' + written.join(u' '), gate.folder, context.host.home, false};
    const QuestionContext asking{
        context.host,          context.settings, session, call, gate.agent.name(), context.lostSettingsWithTrust(),
        [](const Message &) {}};
    // An agent lets the call through once its hook has taken ten minutes, and a rule may ask after this.
    FolderOpener opener(asking, {}, QDeadlineTimer(std::chrono::minutes(4)));
    opener.askAboutNamed(gate.files, refused);
    return opener.policyFor(context, backend);
}

} // namespace cordon::agents
