#include "core/run/pipeline.h"

#include "core/audit/log.h"
#include "core/audit/reason.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/run/execution.h"
#include "core/run/permission.h"
#include "core/session/session.h"
#include "core/session/workspace.h"
#include "core/workspace/context.h"

#include <QElapsedTimer>

namespace cordon {
namespace {

constexpr qsizetype maxViolationsKept = 100;

class Pipeline {
public:
    Pipeline(const Host &host, const Backend &backend, const RunRequest &request, const Session &session)
        : m_host(host), m_backend(backend), m_request(request), m_session(session),
          m_log(host, session.id(), session.workspace())
    {
        m_outcome.run = newRunId();
        m_outcome.session = session.id();
        m_outcome.workspace = session.workspace();
    }

    RunOutcome run()
    {
        if (const Result<> result = decideAndExecute(); !result) {
            m_outcome.kind = RunOutcome::Kind::Failed;
            m_outcome.message = result.error().message();
        }
        if (m_started.isValid())
            recordEnd();
        return m_outcome;
    }

private:
    Result<> decideAndExecute()
    {
        const QString settingsFile =
            m_request.settingsFile.isEmpty() ? QString() : joinPath(m_request.currentFolder, m_request.settingsFile);
        const Result<Context> context = loadContext(m_host, m_session.workspace(), settingsFile);
        if (!context)
            return giveUp(context.error());
        RunPlan plan = planRun(*context, m_backend, m_request);
        m_folder = plan.review.folder;
        m_outcome.sandboxed = plan.isSandboxed();
        giveNotices(*context, plan);
        if (plan.isSandboxed() && plan.obstacle && plan.verdict.decision != Decision::Deny)
            return giveUp(*plan.obstacle);

        const RunPermission permission = obtainPermission(*context, m_session, m_request, plan);
        if (permission.allowed && permission.tookTime && plan.isSandboxed()) {
            Result<FilePolicy> current = filePolicyFor(*context, m_backend, plan.roots.mid(1));
            if (!current)
                return giveUp(current.error());
            plan.files = std::move(*current);
        }
        if (Result<> recorded = recordDecision(permission); !recorded)
            return Error{msg("Run", "The command did not run, because it could not be recorded. %1")
                             .arg(recorded.error().message())};
        if (!permission.allowed) {
            m_outcome.kind = RunOutcome::Kind::Refused;
            m_outcome.message = permission.reason;
            return {};
        }
        m_started.start();
        if (Result<> ready = m_request.starting(m_outcome); !ready)
            return ready;
        return execute({*context, m_backend, m_session, m_log, m_request, plan}, m_outcome);
    }

    Error giveUp(const Error &error)
    {
        // The command does not run either way, and this error says more than one from the log would.
        std::ignore = recordDecision({false, "error", {}, {}, error.message()});
        return error;
    }

    void giveNotices(const Context &context, const RunPlan &plan) const
    {
        QList<Message> warnings = plan.isSandboxed() ? plan.files.warnings : QList<Message>();
        for (const SettingsWarning &warning : context.warnings)
            warnings << warning.message();
        for (const Message &warning : std::as_const(warnings)) {
            if (m_session.isFirstTime(warning.english()))
                m_request.notify(warning);
        }
        if (plan.placement == Placement::Unavailable)
            m_request.notify(msg("Run", "This command runs without a sandbox. %1").arg(plan.obstacle->message()));
        if (m_request.leaveSandbox && plan.isSandboxed()) {
            m_request.notify(msg("Run", "This command stays in the sandbox, because "
                                        "sandbox.allowUnsandboxedCommands is false."));
        }
    }

    Result<> recordDecision(const RunPermission &permission) const
    {
        Json record{{"run", m_outcome.run},
                    {"command", m_request.commandText()},
                    {"folder", m_folder.isEmpty() ? m_request.currentFolder : m_folder},
                    {"agent", m_request.agent},
                    {"decision", permission.allowed ? "allow" : "deny"},
                    {"rule", permission.rule},
                    {"source", permission.source},
                    {"decidedBy", permission.decidedBy},
                    {"sandboxed", m_outcome.sandboxed}};
        putReason(record, permission.reason);
        for (const QByteArray &assignment : m_request.assignments)
            record["env"].push_back(QString::fromUtf8(assignment));
        if (m_request.leaveSandbox)
            record["askedToLeave"] = true;
        if (!m_request.addedFolders.isEmpty())
            record["addedFolders"] = m_request.addedFolders;
        if (!m_request.settingsFile.isEmpty())
            record["settingsFile"] = m_request.settingsFile;
        return m_log.append("command", record);
    }

    void recordEnd()
    {
        m_outcome.violations = m_outcome.violations.mid(0, maxViolationsKept);
        for (const Violation &violation : std::as_const(m_outcome.violations)) {
            Json record = violation.toJson();
            putReason(record, violation.summary, "summary");
            recordAfterwards("violation", record);
        }
        Json end{
            {"status", m_outcome.status()}, {"outcome", m_outcome.kindName()}, {"milliseconds", m_started.elapsed()}};
        if (!m_outcome.message.isEmpty())
            putReason(end, m_outcome.message);
        recordAfterwards("exit", end);
    }

    void recordAfterwards(const QString &event, Json fields) const
    {
        fields["run"] = m_outcome.run;
        if (const Result<> recorded = m_log.append(event, fields); !recorded)
            m_request.notify(recorded.error().message());
    }

    const Host &m_host;
    const Backend &m_backend;
    const RunRequest &m_request;
    const Session &m_session;
    AuditLog m_log;
    QString m_folder;
    QElapsedTimer m_started;
    RunOutcome m_outcome;
};

Result<Session> openSessionFor(const Host &host, const RunRequest &request)
{
    const Result<QString> workspace = findWorkspace(host, request.currentFolder, request.workspace);
    // Before the session is written to a state folder that the workspace may have supplied.
    if (const Result<> outside = workspace ? checkStateIsOutside(host, *workspace) : Result<>(); !outside)
        return outside.error();
    for (const QString &folder : request.addedFolders + QStringList{request.folder}) {
        if (!isFolder(joinPath(request.currentFolder, folder)))
            return Error{msg("Run", "There is no such folder."), folder};
    }
    Result<Session> session = Session::open(host, request.session, workspace);
    if (session && (!isFolder(session->workspace()) || realPath(session->workspace()) != session->workspace()))
        return Error{msg("Run", "This session's workspace has been moved or replaced. Start a new session."),
                     session->workspace()};
    return session;
}

} // namespace

RunOutcome runCommand(const Host &host, const Backend &backend, const RunRequest &request)
{
    const Result<Session> session = openSessionFor(host, request);
    if (!session && host.environment.contains("CORDON_SANDBOX")) {
        return {RunOutcome::Kind::Failed, 0,
                msg("Run", "“cordon run” cannot start inside the sandbox. Make it the whole command, and put any cd, "
                           "pipe or redirect into its --command.")};
    }
    if (!session)
        return {RunOutcome::Kind::Failed, 0, session.error().message()};
    return Pipeline(host, backend, request, *session).run();
}

} // namespace cordon
