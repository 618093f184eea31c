#include "app/cli/commands/run/listed_run.h"

#include "app/cli/output.h"
#include "core/base/json.h"

namespace cordon::cli {

QList<Option> ListedRun::options()
{
    return {{{"background"}, msg("Running", "Once the command is allowed, print its ID and leave it running."), {}},
            {{"keep-stdin"}, msg("Running", "With --background: go on reading this pipe or file."), {}},
            {{"json"}, msg("Running", "With --background: print JSON."), {}}};
}

std::optional<int> ListedRun::attachTo(RunRequest &request)
{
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
    if (!background)
        return std::nullopt;
    const Result<std::optional<int>> status = m_background.split();
    return status ? *status : fail(status.error(), StatusFailed);
}

Result<> ListedRun::begin(const RunInfo &run)
{
    if (Result<> listed = m_listing.open(m_invocation.host, run); !listed || !run.background)
        return listed;
    if (Result<> stored = m_background.storeOutputOf(m_invocation.host, run.id); !stored)
        return stored;
    if (m_invocation.wantsJson())
        printJson(run.toJson());
    else
        printLine(run.id);
    m_background.detach(m_invocation.has("keep-stdin"));
    return {};
}

void ListedRun::finish(const RunOutcome &outcome)
{
    m_background.finish();
    m_listing.recordEnd(outcome.status());
}

} // namespace cordon::cli
