#include "app/cli/commands/run/listed_run.h"

#include "app/cli/output.h"
#include "core/base/json.h"

namespace cordon::cli {

QList<Option> ListedRun::options()
{
    return {{{"background"}, msg("Running", "Once the command is allowed, print its ID and leave it running."), {}},
            {{"keep-stdin"}, msg("Running", "With --background: go on reading this pipe or file."), {}},
            {{"end-with-caller"},
             msg("Running", "With --session: end what is left running when the calling program ends."),
             {}},
            {{"json"}, msg("Running", "With --background: print JSON."), {}}};
}

std::optional<int> ListedRun::attachTo(RunRequest &request, std::function<void(const RunOutcome &)> tell)
{
    m_tell = std::move(tell);
    const bool background = m_invocation.has("background");
    if (!background && (m_invocation.has("keep-stdin") || m_invocation.wantsJson())) {
        return usageError("run", msg("Running", "--json and --keep-stdin need --background. See also --report."),
                          StatusFailed);
    }
    request.starting = [this, &request, background](const RunOutcome &run) {
        RunInfo info = RunInfo::startedHere(run, request.commandText(), request.agent);
        info.background = background;
        return begin(info);
    };
    if (m_invocation.has("end-with-caller") || m_invocation.has("from-hook"))
        request.caller = ::getppid();
    if (!request.session.isEmpty() && !onMacOs)
        request.leavingProcesses = [this](const RunOutcome &outcome) { return leave(outcome); };
    if (!background && !request.leavingProcesses)
        return std::nullopt;
    const Result<std::optional<int>> status = m_background.split();
    return status ? *status : fail(status.error(), StatusFailed);
}

Result<> ListedRun::begin(const RunInfo &run)
{
    m_background.exitIfAbandoned();
    if (Result<> listed = m_listing.open(m_invocation.host, run); !listed || !run.background)
        return listed;
    if (Result<> stored = m_background.storeOutputOf(m_invocation.host, run.id); !stored)
        return stored;
    if (m_invocation.wantsJson())
        printJson(run.toJson());
    else
        printLine(run.id);
    m_background.detach(0, m_invocation.has("keep-stdin"));
    return {};
}

Result<> ListedRun::leave(const RunOutcome &outcome)
{
    const bool isAttached = m_background.isAttached();
    Result<> stored = isAttached ? m_background.storeOutputOf(m_invocation.host, outcome.run) : Result<>();
    RunOutcome told = outcome;
    if (stored) {
        m_listing.recordSurvivors(m_invocation.host, outcome.status());
    } else {
        printNotice(stored.error().message());
        told.leftBehind = LeftBehind::Ended;
    }
    std::exchange(m_tell, {})(told);
    if (isAttached)
        m_background.detach(outcome.status(), false);
    return stored;
}

void ListedRun::finish(const RunOutcome &outcome)
{
    if (m_tell)
        m_tell(outcome);
    m_background.finish();
    if (m_tell)
        m_listing.recordEnd(outcome.status());
}

} // namespace cordon::cli
