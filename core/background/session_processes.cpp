#include "core/background/session_processes.h"

#include "core/base/json.h"

#include <algorithm>
#include <set>

namespace cordon {

QList<int> LiveRun::ports() const
{
    std::set<int> all;
    for (const RunProcess &process : processes)
        all.insert(process.ports.begin(), process.ports.end());
    return {all.begin(), all.end()};
}

Json LiveRun::toJson() const
{
    const auto numbers = [](const QList<int> &list) { return Json(std::vector<int>(list.begin(), list.end())); };
    Json json = run.toJson();
    json["ports"] = numbers(ports());
    json["processes"] = Json::array();
    for (const RunProcess &process : processes) {
        json["processes"].push_back({{"pid", process.id},
                                     {"pidInside", process.idInside},
                                     {"command", process.command},
                                     {"ports", numbers(process.ports)}});
    }
    return json;
}

QList<LiveRun> withProcesses(const QList<RunInfo> &runs, const Backend &backend)
{
    QList<qint64> supervisors;
    for (const RunInfo &run : runs) {
        if (run.sandboxed && run.supervisor > 0)
            supervisors << run.supervisor;
    }
    const QHash<qint64, QList<RunProcess>> processes = backend.processesOf(supervisors);
    QList<LiveRun> live;
    for (const RunInfo &run : runs)
        live << LiveRun{run, processes.value(run.supervisor)};
    return live;
}

QList<SessionProcesses> listSessionProcesses(const Host &host, const Backend &backend)
{
    QList<SessionProcesses> sessions;
    for (const LiveRun &live : withProcesses(listRuns(host), backend)) {
        const auto known = std::ranges::find(sessions, live.run.session, &SessionProcesses::session);
        (known == sessions.end() ? sessions.emplace_back(SessionProcesses{live.run.session, {}}) : *known).runs << live;
    }
    return sessions;
}

QList<RunInfo> listRunsOf(const Host &host, const QString &session)
{
    QList<RunInfo> runs = listRuns(host);
    runs.removeIf([&](const RunInfo &run) { return run.session != session; });
    return runs;
}

} // namespace cordon
