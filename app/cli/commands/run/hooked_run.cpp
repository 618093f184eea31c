#include "app/cli/commands/run/hooked_run.h"

#include "core/agents/hook/run_options.h"
#include "core/base/files.h"
#include "core/session/session.h"

#include <QFile>
#include <fcntl.h>

namespace cordon::cli {
namespace {

constexpr int folderDescriptor = 3;

} // namespace

QList<Option> HookedRun::options()
{
    return {
        {{"from-hook"}, msg("Hook", "For hooks: accept no option that would choose the policy."), {}},
        {{"tell-folder"}, msg("Hook", "For hooks: write the folder in which the command ended to descriptor 3."), {}}};
}

Result<> HookedRun::prepare(const Invocation &invocation, RunRequest &request)
{
    const bool tellsFolder = invocation.has("tell-folder");
    if (!invocation.has("from-hook") && !tellsFolder)
        return {};
    for (const QString &option : invocation.options.keys()) {
        if (!agents::hookRunOption(option))
            return Error{msg("Hook", "A run from a hook cannot take --%1.").arg(option)};
    }
    const Error unknown{
        msg("Hook", "A run from a hook needs --agent, --command and a --session that the hook has opened.")};
    const Result<Session> session =
        request.agent.isEmpty() || !request.text ? unknown : Session::open(invocation.host, request.session, unknown);
    if (!session)
        return session.error();
    // If the descriptor is closed on exec, it is one of this process's own, and the caller passed none.
    if (tellsFolder && ::fcntl(folderDescriptor, F_GETFD) == 0 && ::fcntl(folderDescriptor, F_SETFD, FD_CLOEXEC) == 0)
        request.epilogue = m_note.emplace(invocation.host, *session).epilogue();
    return {};
}

void HookedRun::tellFolder()
{
    if (!m_note)
        return;
    std::ignore = writeAll(folderDescriptor, QFile::encodeName(m_note->folder()));
    ::close(folderDescriptor);
    m_note.reset();
}

} // namespace cordon::cli
