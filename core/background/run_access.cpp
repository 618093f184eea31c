#include "core/background/run_access.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/sandbox/run_list_address.h"

#include <arpa/inet.h>
#include <sys/socket.h>

namespace cordon {
namespace {

Result<Json> askSupervisor(const Json &request)
{
    const Error unreachable{msg("Running",
                                "The list of runs cannot be seen from inside this sandbox. Only a command of "
                                "a named session can see it, on Linux.")};
    const UniqueFd socket(onMacOs ? -1 : ::socket(AF_INET, SOCK_STREAM, 0));
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(runListPort);
    ::inet_pton(AF_INET, runListHost, &address.sin_addr);
    if (::connect(socket.get(), reinterpret_cast<const sockaddr *>(&address), sizeof address) != 0 ||
        !writeAll(socket.get(), dumpJson(request) + '\n'))
        return unreachable;
    QByteArray bytes;
    std::array<char, 16'384> buffer;
    for (ssize_t size = 0; (size = ::read(socket.get(), buffer.data(), buffer.size())) > 0;)
        bytes.append(buffer.data(), size);
    const Result<Json> reply = parseJson(bytes);
    if (!reply)
        return unreachable;
    if (const QString error = stringAt(*reply, "error"); !error.isEmpty())
        return Error{Message("Cli", "%1").arg(error)};
    return *reply;
}

LiveRun liveRunFrom(const Json &json)
{
    LiveRun live{RunInfo::fromJson(json), {}};
    for (const Json &entry : memberAt(json, "processes")) {
        RunProcess &process = live.processes.emplace_back(
            RunProcess{integerAt(entry, "pid"), integerAt(entry, "pidInside"), stringAt(entry, "command")});
        for (const Json &port : memberAt(entry, "ports"))
            process.ports << (port.is_number_integer() ? port.get<int>() : 0);
    }
    return live;
}

} // namespace

Result<QList<LiveRun>> RunAccess::list(RunSelection selection) const
{
    if (!isInside())
        return withProcesses(listRuns(m_host, selection), m_backend);
    const Result<Json> reply = askSupervisor({{"do", "list"}, {"all", selection == RunSelection::WithEnded}});
    if (!reply)
        return reply.error();
    QList<LiveRun> runs;
    for (const Json &run : memberAt(*reply, "runs"))
        runs << liveRunFrom(run);
    return runs;
}

Result<RunInfo> RunAccess::find(const QString &id) const
{
    if (!isInside())
        return findRun(m_host, id);
    const Result<Json> reply = askSupervisor({{"do", "find"}, {"id", id}});
    return reply ? Result<RunInfo>(RunInfo::fromJson(*reply)) : reply.error();
}

Result<RunOutput> RunAccess::output(const QString &id, qint64 from) const
{
    if (!isInside())
        return readRunOutput(m_host, id, from);
    const Result<Json> reply = askSupervisor({{"do", "output"}, {"id", id}, {"from", from}});
    if (!reply)
        return reply.error();
    return RunOutput{QByteArray::fromBase64(stringAt(*reply, "bytes").toLatin1()), integerAt(*reply, "skipped"),
                     integerAt(*reply, "end")};
}

Result<> RunAccess::stop(const QString &id) const
{
    if (!isInside())
        return stopRun(m_host, id);
    const Result<Json> reply = askSupervisor({{"do", "stop"}, {"id", id}});
    return reply ? Result<>() : reply.error();
}

QByteArray RunAccess::answer(const QString &session, const QByteArray &request) const
{
    const auto failure = [](const Error &error) { return dumpJson({{"error", error.message().text()}}); };
    const Json asked = parseJson(request).valueOr({});
    const QString verb = stringAt(asked, "do");
    const bool wantsEnded = verb != u"list" || boolAt(asked, "all");
    QList<RunInfo> runs = listRuns(m_host, wantsEnded ? RunSelection::WithEnded : RunSelection::Running);
    runs.removeIf([&](const RunInfo &run) { return run.session != session || !run.sandboxed; });
    if (verb == u"list") {
        Json list = Json::array();
        for (LiveRun &live : withProcesses(runs, m_backend)) {
            // The host's numbers would name other processes in there.
            live.run.supervisor = 0;
            for (RunProcess &process : live.processes)
                process.id = process.idInside;
            list.push_back(live.toJson());
        }
        return dumpJson({{"runs", list}});
    }
    Result<RunInfo> run = pickRun(runs, stringAt(asked, "id"));
    if (!run)
        return failure(run.error());
    if (verb == u"output") {
        const Result<RunOutput> output = readRunOutput(m_host, run->id, integerAt(asked, "from"));
        return output ? dumpJson({{"bytes", QString::fromLatin1(output->bytes.toBase64())},
                                  {"skipped", output->skipped},
                                  {"end", output->end}})
                      : failure(output.error());
    }
    if (verb == u"stop") {
        // A supervisor cannot wait for its own end.
        const Result<> stopped =
            run->supervisor == ::getpid() ? requestStop(m_host, run->id) : stopRun(m_host, run->id);
        if (!stopped)
            return failure(stopped.error());
    }
    run->supervisor = 0;
    return dumpJson(run->toJson());
}

} // namespace cordon
