#include "core/run/pipeline.h"

#include "core/audit/log.h"
#include "core/base/logging.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/changes/reserve.h"
#include "core/run/execution.h"
#include "core/run/named_file_rules.h"
#include "core/run/old_placeholders.h"
#include "core/run/opened_folders.h"
#include "core/run/permission.h"
#include "core/sandbox/violation_record.h"
#include "core/session/session.h"
#include "core/session/workspace.h"
#include "core/workspace/context.h"
#include "core/workspace/first_start.h"

#include <QElapsedTimer>

#include <algorithm>
#include <fcntl.h>

namespace cordon {
namespace {

class Pipeline {
public:
    Pipeline(const Host &host, const Backend &backend, const RunRequest &request, const Executor &executor,
             const Session &session)
        : m_host(host), m_backend(backend), m_request(request), m_executor(executor), m_session(session),
          m_log(host, session.id(), session.workspace())
    {
        m_outcome.run = newRunId();
        m_outcome.session = session.id();
        m_outcome.workspace = session.workspace();
    }

    RunOutcome run()
    {
        trace("starts in the workspace " + m_outcome.workspace);
        if (const Result<> result = decideAndExecute(); !result) {
            m_outcome.kind = RunOutcome::Kind::Failed;
            m_outcome.message = result.error().message();
        }
        if (m_started.isValid())
            recordEnd();
        trace("ends as " + m_outcome.kindName() + " with status " + QString::number(m_outcome.status()));
        return m_outcome;
    }

private:
    // The trace is not redacted, so it must not hold the command, or a reason or rule that could quote it.
    void trace(const QString &step) const { qCDebug(logRun).noquote() << "Run" << m_outcome.run << visible(step); }

    Result<Context> contextOfRun() const
    {
        // No setting applies to a direct run, so it can be used to repair a settings file that does not load.
        if (m_request.mode == RunMode::Direct)
            return Context{{}, m_host, m_session.workspace(), {}, {}};
        const QString settingsFile =
            m_request.settingsFile.isEmpty() ? QString() : joinPath(m_request.currentFolder, m_request.settingsFile);
        Result<Context> context = loadContext(m_host, m_session.workspace(), settingsFile,
                                              {realPath(joinPath(m_request.currentFolder, m_request.folder))});
        if (context)
            m_request.adjustSettings(context->settings);
        return withUndoChecked(std::move(context), m_backend);
    }

    Result<> decideAndExecute()
    {
        if (m_request.mode != RunMode::Rehearsal)
            removeOldPlaceholders(m_host, m_session.workspace());
        const Result<Context> context = contextOfRun();
        if (!context)
            return giveUp(context.error());
        trace("has its settings");
        RunPlan plan = planRun(*context, m_backend, m_request);
        trace(plan.isSandboxed() ? "is planned for the sandbox" : "is planned for the host");
        m_folder = plan.review.folder;
        m_outcome.sandboxed = plan.isSandboxed();
        giveNotices(*context, plan);
        if (plan.isSandboxed() && plan.obstacle && plan.verdict.decision != Decision::Deny)
            return giveUp(*plan.obstacle);

        const RunPermission permission = obtainPermission(*context, m_session, m_request, plan);
        trace((permission.allowed ? "is allowed by: " : "is refused by: ") + nameOf(permission.decidedBy));
        if (permission.allowed && plan.isSandboxed()) {
            if (const Result<> renewed = renewPolicy(*context, plan, permission.tookTime); !renewed)
                return giveUp(renewed.error());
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
        trace("is on record, and its command starts");
        const auto handBack = [this] {
            recordEnd();
            m_started.invalidate();
            return bool(m_request.leavingProcesses(m_outcome));
        };
        return m_executor({*context, m_backend, m_session, m_log, m_request, plan, handBack}, m_outcome);
    }

    // Opens the closed folders that may be read. The disk may also have changed while somebody was being asked.
    Result<> renewPolicy(const Context &context, RunPlan &plan, bool tookTime) const
    {
        const QuestionContext asking{m_host,           context.settings, m_session,
                                     plan.review,      m_request.agent,  context.lostSettingsWithTrust(),
                                     m_request.notify, m_request.deputy};
        const FolderOpener opener = openFoldersFor(plan, asking, m_outcome.run);
        if (!tookTime && !opener.hasAsked() && opener.folders().isEmpty())
            return {};
        Result<FilePolicy> current = opener.policyFor(context, m_backend, plan.roots.mid(1));
        if (!current)
            return current.error();
        plan.files = std::move(*current);
        applyFileRules(plan);
        return {};
    }

    Error giveUp(const Error &error)
    {
        // The command does not run either way, and this error says more than one from the log would.
        std::ignore = recordDecision({false, DecidedBy::Error, {}, {}, error.message()});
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
        if (const Message first = m_request.agent.isEmpty() ? takeFirstStartNotice(context) : Message();
            !first.isEmpty())
            m_request.notify(first);
        if (!plan.whyNotExcluded.isEmpty())
            m_request.notify(plan.whyNotExcluded);
        if (plan.placement == Placement::Unavailable)
            m_request.notify(msg("Run", "This command runs without a sandbox. %1").arg(plan.obstacle->message()));
        if (m_request.leaveSandbox && plan.isSandboxed()) {
            m_request.notify(msg("Run", "This command stays in the sandbox, because "
                                        "sandbox.allowUnsandboxedCommands is false."));
        }
    }

    Result<> recordDecision(const RunPermission &permission) const
    {
        return m_log.append(CommandRecord{.run = m_outcome.run,
                                          .command = m_request.commandText(),
                                          .folder = m_folder.isEmpty() ? m_request.currentFolder : m_folder,
                                          .agent = m_request.agent,
                                          .decision = permission.allowed ? AuditDecision::Allow : AuditDecision::Deny,
                                          .decidedBy = permission.decidedBy,
                                          .rule = permission.rule,
                                          .source = permission.source,
                                          .reason = permission.reason,
                                          .sandboxed = m_outcome.sandboxed,
                                          .askedToLeave = m_request.leaveSandbox,
                                          .assignments = m_request.assignmentTexts(),
                                          .addedFolders = m_request.addedFolders,
                                          .settingsFile = m_request.settingsFile});
    }

    void recordEnd()
    {
        // The command may have filled the disk.
        std::ranges::for_each(keepRoomForRecords(m_host), m_request.notify);
        trace("has " + QString::number(m_outcome.violations.size()) + " violation(s)");
        m_outcome.rankViolations();
        // The window lists the newest record first, so the findings are written last.
        for (const bool refusals : {true, false}) {
            for (const Violation &violation : std::as_const(m_outcome.violations)) {
                if (isRefusal(violation.kind) == refusals)
                    recordAfterwards(recordOfRun(violation, m_outcome.run));
            }
        }
        recordAfterwards(
            ExitRecord{m_outcome.run, m_outcome.kind, m_outcome.status(), m_started.elapsed(), m_outcome.message});
    }

    void recordAfterwards(const AuditRecord &record) const
    {
        if (const Result<> recorded = m_log.append(record); !recorded)
            m_request.notify(recorded.error().message());
    }

    const Host &m_host;
    const Backend &m_backend;
    const RunRequest &m_request;
    const Executor &m_executor;
    const Session &m_session;
    AuditLog m_log;
    QString m_folder;
    QElapsedTimer m_started;
    RunOutcome m_outcome;
};

// Qt's event loop and the threads that copy streams would wait for ever on descriptors that they could not open.
Result<> checkDescriptors()
{
    constexpr int needed = 40;
    std::vector<UniqueFd> probes;
    for (probes.emplace_back(::open("/", O_RDONLY | O_CLOEXEC)); probes.back() && probes.size() < needed;)
        probes.emplace_back(::fcntl(probes.front().get(), F_DUPFD_CLOEXEC, 0));
    if (probes.back())
        return {};
    return Error{msg("Run", "A run needs %1 free file descriptors. Raise the limit with “ulimit -n”.").arg(needed)};
}

Result<Session> openSessionFor(const Host &host, const RunRequest &request)
{
    const Result<QString> workspace = findWorkspace(host, request.currentFolder, request.workspace);
    // This is checked before the session is written, since the workspace may have supplied the state folder.
    if (const Result<> outside = workspace ? checkStateIsOutside(host, *workspace) : Result<>(); !outside)
        return outside.error();
    for (const QString &folder : request.addedFolders + QStringList{request.folder}) {
        if (!isFolder(joinPath(request.currentFolder, folder)))
            return Error{msg("Run", "There is no such folder."), folder};
    }
    std::ranges::for_each(keepRoomForRecords(host), request.notify);
    Result<Session> session = Session::open(host, request.session, workspace);
    if (session && (!isFolder(session->workspace()) || realPath(session->workspace()) != session->workspace()))
        return Error{msg("Run", "This session's workspace has been moved or replaced. Start a new session."),
                     session->workspace()};
    return session;
}

} // namespace

RunOutcome runCommand(const Host &host, const Backend &backend, const RunRequest &request)
{
    return runCommand(host, backend, request, execute);
}

RunOutcome runCommand(const Host &host, const Backend &backend, const RunRequest &request, const Executor &executor)
{
    if (const Result<> enough = checkDescriptors(); !enough)
        return {RunOutcome::Kind::Failed, 0, enough.error().message()};
    const Result<Session> session = openSessionFor(host, request);
    if (!session && host.environment.contains("CORDON_SANDBOX")) {
        return {RunOutcome::Kind::Failed, 0,
                msg("Run", "“cordon run” cannot start inside the sandbox. Make it the whole command, and put any cd, "
                           "pipe or redirect into its --command.")};
    }
    if (!session)
        return {RunOutcome::Kind::Failed, 0, session.error().message()};
    return Pipeline(host, backend, request, executor, *session).run();
}

} // namespace cordon
