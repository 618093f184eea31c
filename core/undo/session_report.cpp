#include "core/undo/session_report.h"

#include "core/approval/grants.h"
#include "core/audit/log.h"
#include "core/audit/reader.h"
#include "core/audit/reason.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/violation_kind.h"
#include "core/changes/restore/reversal.h"
#include "core/session/holder_files.h"
#include "core/session/session.h"
#include "core/undo/session_list.h"

#include <QFile>
#include <QFileInfo>
#include <QHash>
#include <algorithm>
#include <map>

namespace cordon {
namespace {

Error unknownSession(const QString &id)
{
    return {msg("Sessions", "There is no session “%1”. See “cordon sessions”.").arg(id)};
}

bool countsAsRefusal(const Json &line)
{
    const std::optional<AuditEvent> event = Recorded<AuditEvent>::named(stringAt(line, "event")).known();
    const std::optional<ViolationKind> kind = violationKindNamed(stringAt(line, "kind"));
    if (event == AuditEvent::Violation && kind && !isRefusal(*kind))
        return false;
    const CountsAsBlocked blocked = event ? countsAsBlocked(*event) : CountsAsBlocked::Never;
    return blocked == CountsAsBlocked::Always ||
           (blocked == CountsAsBlocked::IfDenied && stringAt(line, "decision") == nameOf(AuditDecision::Deny));
}

/// Gathers reports. What several sessions share is read once.
class SessionReporter {
public:
    SessionReporter(const Host &host, AuditSnapshot logs)
        : m_logs(std::move(logs)), m_store(host), m_running(listRuns(host))
    {
    }

    SessionReport report(const QString &id, SessionFiles files = SessionFiles::Included)
    {
        SessionReport report{id};
        const AuditRows found = m_logs.find({.session = id});
        report.problems = found.problems;
        QHash<QString, qsizetype> runs;
        for (auto row = found.rows.rbegin(); row != found.rows.rend(); ++row) {
            if (const Result<Json> line = m_logs.record(*row))
                add(report, runs, *line);
            else
                report.problems << line.error();
        }
        for (const RunInfo &run : std::as_const(m_running)) {
            if (run.session == id)
                report.processes << run;
        }
        if (files == SessionFiles::Included)
            addFiles(report);
        report.agents.removeAll(QString());
        report.agents.removeDuplicates();
        return report;
    }

private:
    static void noteTime(SessionReport &report, const QString &time)
    {
        report.firstTime = report.firstTime.isEmpty() ? time : std::min(report.firstTime, time);
        report.lastTime = std::max(report.lastTime, time);
    }

    static void add(SessionReport &report, QHash<QString, qsizetype> &runs, const Json &line)
    {
        const QString time = stringAt(line, "time");
        noteTime(report, time);
        if (report.workspace.isEmpty())
            report.workspace = stringAt(line, "workspace");
        if (const QString agent = stringAt(line, "agent"); !report.agents.contains(agent))
            report.agents << agent;
        const bool isRefusal = countsAsRefusal(line);
        if (isRefusal)
            report.refusals << SessionReport::Refusal{time, stringAt(line, "event"), summaryOf(line), reasonOf(line)};

        const std::optional<AuditRecord> record = readRecord(line);
        if (!record)
            return;
        if (const auto *command = std::get_if<CommandRecord>(&*record); command && !isRefusal) {
            runs.insert(command->run, report.runs.size());
            report.runs << SessionReport::Run{command->run, time, command->command, command->sandboxed};
        } else if (const auto *exit = std::get_if<ExitRecord>(&*record); exit && runs.contains(exit->run)) {
            report.runs[runs.value(exit->run)].status = exit->status;
        } else if (const auto *connection = std::get_if<NetworkRecord>(&*record)) {
            const QString name = connection->summary();
            auto host = std::ranges::find(report.hosts, name, &SessionReport::Destination::name);
            if (host == report.hosts.end())
                host = report.hosts.insert(host, {name});
            ++(isRefusal ? host->refused : host->allowed);
        } else if (const auto *use = std::get_if<CredentialRecord>(&*record)) {
            auto credential = std::ranges::find(report.credentials, use->act, &SessionReport::Credential::act);
            if (credential == report.credentials.end())
                credential = report.credentials.insert(credential, {use->act});
            ++(isRefusal ? credential->refused : credential->lent);
        } else if (std::holds_alternative<EditRecord>(*record)) {
            ++report.edits;
        }
    }

    void addFiles(SessionReport &report)
    {
        if (report.workspace.isEmpty()) {
            const Result<ChangeHistory> found = ChangeHistory::of(m_store, ChangeSelection{.session = report.id});
            report.workspace = found ? found->workspace() : QString();
        }
        if (report.workspace.isEmpty())
            return;
        if (!m_histories.contains(report.workspace))
            m_histories.emplace(report.workspace, ChangeHistory::of(m_store, report.workspace));
        const Result<ChangeHistory> &history = m_histories.at(report.workspace);
        if (!history) {
            report.problems << history.error();
            return;
        }
        report.files = reportChangesOfSession(m_store, *history, report.id);
        for (const ChangeRecord &record : history->records()) {
            if (record.author.session == report.id) {
                noteTime(report, record.startTime());
                report.agents << record.author.agent;
            }
        }
    }

    AuditSnapshot m_logs;
    ChangeStore m_store;
    QList<RunInfo> m_running;
    std::map<QString, Result<ChangeHistory>> m_histories;
};

} // namespace

Json SessionReport::toJson(bool whole) const
{
    Json json{{"id", id},
              {"workspace", workspace},
              {"agents", agents},
              {"started", firstTime},
              {"lastActive", lastTime},
              {"runs", Json::array()},
              {"hosts", Json::array()},
              {"credentials", Json::array()},
              {"refusals", Json::array()},
              {"processes", Json::array()}};
    json["counts"] = {
        {"runs", runs.size()},          {"files", files.changes.size()},     {"edits", edits},
        {"hosts", hosts.size()},        {"credentials", credentials.size()}, {"refusals", refusals.size()},
        {"processes", processes.size()}};
    for (const Destination &host : hosts)
        json["hosts"].push_back({{"name", host.name}, {"allowed", host.allowed}, {"refused", host.refused}});
    for (const Credential &use : credentials)
        json["credentials"].push_back({{"act", use.act.english()}, {"lent", use.lent}, {"refused", use.refused}});
    for (const RunInfo &process : processes)
        json["processes"].push_back(process.toJson());
    if (!whole) {
        json.erase("runs");
        json.erase("refusals");
        return json;
    }
    json["files"] = files.toJson({});
    for (const Run &run : runs) {
        json["runs"].push_back({{"id", run.id},
                                {"time", run.time},
                                {"command", run.command},
                                {"sandboxed", run.sandboxed},
                                {"status", run.status ? Json(*run.status) : Json()}});
    }
    for (const Refusal &refusal : refusals) {
        json["refusals"].push_back({{"time", refusal.time},
                                    {"event", refusal.event},
                                    {"subject", refusal.subject},
                                    {"reason", refusal.reason.english()}});
    }
    return json;
}

Result<QList<SessionReport>> reportSessions(const Host &host, qsizetype limit)
{
    const Result<AuditSnapshot> logs = AuditSnapshot::take(host);
    if (!logs)
        return logs.error();
    QStringList ids;
    for (const SessionHead &head : listSessionHeads(*logs).mid(0, limit))
        ids << head.id;
    return reportSessions(host, *logs, ids, SessionFiles::Included);
}

QList<SessionReport> reportSessions(const Host &host, const AuditSnapshot &logs, const QStringList &ids,
                                    SessionFiles files)
{
    SessionReporter reporter(host, logs);
    QList<SessionReport> reports;
    for (const QString &id : ids)
        reports << reporter.report(id, files);
    return reports;
}

Result<SessionSteps> findSessionSteps(const Host &host, const ChangeSelection &session, const SessionSteps &known,
                                      const IsCancelled &cancelled)
{
    const Result<ChangeHistory> history = ChangeHistory::of(ChangeStore(host), session.workspace);
    if (!history)
        return history.error();
    const std::optional<ChangeRecord> undo = history->latestUndo();
    SessionSteps steps{.canRedo = undo && undo->author.session == session.session};
    for (const ChangeRecord &record : history->records()) {
        if (record.author.session != session.session || record.isReversal() || cancelled())
            continue;
        SessionSteps::Step step = known.byRun.value(record.id());
        if (!step.isSettled) {
            const ChangeReport report = reportRecords(*history, {record.id()});
            step = {report.changes.size(), !report.git.isEmpty(), false, record.phase != ChangeRecord::Phase::Open};
        }
        step.isUndone = record.isUndone;
        if (step.files > 0 || step.changedGit)
            steps.byRun.insert(record.id(), step);
    }
    return steps;
}

Result<SessionReport> reportSession(const Host &host, const QString &id)
{
    const Result<AuditSnapshot> logs = AuditSnapshot::take(host);
    if (!logs)
        return logs.error();
    const SessionReport report = id.isEmpty() ? SessionReport() : SessionReporter(host, *logs).report(id);
    if (report.workspace.isEmpty())
        return report.problems.value(0, unknownSession(id));
    return report;
}

Result<EndedSession> endSession(const Host &host, const QString &id)
{
    if (Result<> outside = checkOutsideSandbox(host); !outside)
        return outside.error();
    if (id.isEmpty() ||
        (!pathExists(auditFile(host, id)) && std::ranges::count(Session::active(host), id, &Session::id) == 0))
        return unknownSession(id);
    EndedSession ended;
    Result<> whole;
    // All are asked first, so that they end side by side. One failure does not keep the rest alive.
    for (const RunInfo &run : listRuns(host)) {
        if (run.session == id) {
            ended.stoppedRuns << run.id;
            std::ignore = requestStop(host, run.id);
        }
    }
    for (const QString &run : std::as_const(ended.stoppedRuns)) {
        if (const Result<> stopped = stopRun(host, run); !stopped)
            whole = stopped;
    }
    QFile::remove(sessionHolderSocket(host, id));
    const Result<QList<Grant>> grants = listGrants(host);
    if (!grants)
        return grants.error();
    for (const Grant &grant : *grants) {
        if (grant.scope != AnswerScope::Session || grant.session != id)
            continue;
        if (const Result<Grant> revoked = revokeGrant(host, grant.id))
            ended.endedGrants << grant.id;
        else
            whole = revoked.error();
    }
    return whole ? Result<EndedSession>(ended) : whole.error();
}

} // namespace cordon
