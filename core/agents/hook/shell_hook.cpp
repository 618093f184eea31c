#include "core/agents/hook/shell_hook.h"

#include "core/agents/hook/common_format.h"
#include "core/agents/hook/own_review.h"
#include "core/agents/hook/wrapped_run.h"
#include "core/agents/hook/wrapping.h"
#include "core/approval/grants.h"
#include "core/approval/listing.h"
#include "core/approval/requester.h"
#include "core/approval/wording.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/run/permission.h"
#include "core/workspace/context.h"
#include "core/workspace/first_start.h"

#include <QEventLoop>
#include <algorithm>

namespace cordon::agents {
namespace {

// One argument of a program holds 128 KiB on Linux, and the agent passes the wrapped text to its shell as one.
constexpr qsizetype maxWrappedBytes = 127LL * 1024;

QString shellPromptText(const QList<ApprovalRequest> &questions, const QString &command)
{
    // The agent shows the wrapped command, which is hard to read.
    return promptText(questions) + u'\n' + visible("$ " + command, Layout::KeepLines);
}

class ShellHook {
public:
    ShellHook(const HookScope &scope, const AgentTool &tool, Session session, ShellCall call)
        : m_scope(scope), m_session(std::move(session)), m_call(std::move(call)), m_terms(scope.terms()),
          m_prompt(scope.agent.promptFor(scope.request, scope.host))
    {
        m_terms.hasPrompt = m_prompt != AgentPrompt::None;
        const QString named = stringAt(scope.input(), tool.pathKeys.value(0).toUtf8());
        const ShellFolder kept = scope.request.shellFolder;
        m_call.startsHere = kept == ShellFolder::Apart || (kept != ShellFolder::Forgotten && !named.isEmpty());
        m_call.tellsFolder = kept == ShellFolder::Kept && !m_call.startsHere && mayChangeFolder(m_call.text);
        m_folder = realPath(joinPath(absoluteOr(scope.request.currentFolder, m_session.workspace()), named));
        if (kept != ShellFolder::Forgotten && !m_call.startsHere)
            m_folder = lastFolderOf(m_session, m_folder);
    }

    Result<Json> answer()
    {
        if (const Result<> kept = m_terms.keepFor(m_session); !kept)
            return kept.error();
        const std::optional<Objection> objection = ownObjection(m_scope, m_session.workspace(), command());
        if (objection && objection->denies)
            return refuse(objection->reason, msg("Hook", "Do not work around this: tell the user."));

        // If the settings do not load, the run says so and records it.
        Result<Context> context =
            withUndoChecked(loadContext(m_scope.host, m_session.workspace(), {}, {m_folder}), m_scope.backend);
        if (!context)
            return objection ? context.error() : rewrite();
        m_terms.narrow(context->settings);
        std::optional<ApprovalRequest> question = questionOfRun(*context);
        if (objection && question)
            question->segments << QuestionedSegment{0, m_call.text.size(), objection->reason};
        else if (objection)
            question = questionFor(*objection, *context);

        if (!m_call.parked.isEmpty())
            return promptForParked(question);
        if (!question)
            return rewrite();
        return objection ? settleObjection(*question) : settle(*question);
    }

private:
    [[nodiscard]] ReviewRequest command() const { return {m_call.text, m_folder, m_scope.host.home}; }
    [[nodiscard]] bool promptsAtOnce() const { return m_prompt >= AgentPrompt::ForCommands; }

    [[nodiscard]] Json refuse(const Message &reason, const Message &advice = {}) const
    {
        return m_scope.refuse(m_session, {.kind = ViolationKind::Policy,
                                          .target = m_call.text,
                                          .summary = msg("Hook", "Cordon refused this command."),
                                          .rule = reason,
                                          .advice = advice});
    }

    // A question that this misses is asked by the run.
    [[nodiscard]] std::optional<ApprovalRequest> questionOfRun(const Context &context) const
    {
        const FilesystemSettings &files = context.settings.sandbox.filesystem;
        ReviewRequest quick = command();
        quick.sandboxed = context.settings.sandbox.enabled;
        // Most commands end here, before the file policy is built.
        if (!m_call.leaveSandbox && files.askRead.isEmpty() && files.askWrite.isEmpty() &&
            review(context.settings, quick).decision != Decision::Ask)
            return std::nullopt;
        const RunRequest run{.text = m_call.text.toUtf8(),
                             .currentFolder = m_folder,
                             .addedFolders = m_terms.usableFolders(m_scope.host.home),
                             .session = m_session.id(),
                             .agent = m_scope.agent.name(),
                             .leaveSandbox = m_call.leaveSandbox};
        return questionBeforeStart(context, m_session, run, planRun(context, m_scope.backend, run));
    }

    [[nodiscard]] ApprovalRequest questionFor(const Objection &objection, const Context &context) const
    {
        ReviewRequest reviewed = command();
        const SandboxSettings &sandbox = context.settings.sandbox;
        reviewed.sandboxed = sandbox.enabled && !isExcluded(sandbox.excludedCommands, reviewed);
        ApprovalRequest question = commandRequest(m_scope.host, context.settings, m_session, reviewed,
                                                  {.basis = Basis::Rule, .reason = objection.reason});
        question.agent = m_scope.agent.name();
        return question;
    }

    // Nothing if the hook's time ends first, as it can while the person has paused the countdown.
    [[nodiscard]] std::optional<ApprovalAnswer> waitForAnswer(const ApprovalRequest &question) const
    {
        std::optional<ApprovalAnswer> given;
        QEventLoop loop;
        ApprovalRequester requester(m_scope.host, question);
        QObject::connect(&requester, &ApprovalRequester::notice, &loop,
                         [this](const Message &notice) { m_scope.showWaiting(notice); });
        QObject::connect(&requester, &ApprovalRequester::answered, &loop, [&](const ApprovalAnswer &reply) {
            given = reply;
            loop.quit();
        });
        QTimer::singleShot(std::chrono::seconds(m_scope.secondsLeft()), Qt::PreciseTimer, &loop, &QEventLoop::quit);
        requester.start();
        loop.exec();
        requester.cancel();
        return given;
    }

    [[nodiscard]] bool isAnyoneThere() const
    {
        return m_scope.host.hasDisplay() || !listWaitingQuestions(m_scope.host).valueOr({}).approver.isEmpty();
    }

    // The run would ask this too, so it may be left to it.
    Result<Json> settle(const ApprovalRequest &question)
    {
        if (!m_scope.request.showsWaitingHook)
            return promptsAtOnce() && !isAnyoneThere() ? prompt({question}) : rewrite();
        const std::optional<ApprovalAnswer> given = waitForAnswer(question);
        if (given && given->decidedBy != DecidedBy::Nobody)
            return rewriteWith({question, *given});
        return given && promptsAtOnce() ? prompt({question}) : rewrite();
    }

    // The run knows nothing of the agent's rules, so it must not start without a yes.
    Result<Json> settleObjection(ApprovalRequest question)
    {
        if (promptsAtOnce())
            return prompt({question});
        question.limitWaitTo(m_scope.secondsLeft());
        const ApprovalAnswer given = waitForAnswer(question).value_or(ApprovalAnswer{.decidedBy = DecidedBy::Timeout});
        if (given.allows())
            return rewriteWith({question, given});
        if (const Result<> kept = applyAnswer(m_scope.host, m_session, question, given); !kept)
            return kept.error();
        Message advice = refusalMessage(question, given);
        if (given.decidedBy == DecidedBy::Nobody && m_terms.hasPrompt) {
            const Result<QString> id = parkQuestions(m_session, {question});
            advice = id ? howToAsk(m_scope.agent, *id) : id.error().message();
        }
        return refuse(question.segments.last().reason, advice);
    }

    Result<Json> promptForParked(const std::optional<ApprovalRequest> &ofStart)
    {
        if (!m_terms.hasPrompt)
            return refuse(msg("Hook", "%1 cannot ask the user in this mode.").arg(m_scope.agent.title()));
        Result<QList<ApprovalRequest>> questions = parkedQuestions(m_session, m_call.parked);
        if (!questions)
            return refuse(questions.error().message());
        questions->removeIf([&](const ApprovalRequest &parked) {
            return parked.traits().decidesStart && (ofStart || parked.command != m_call.text);
        });
        if (ofStart)
            questions->prepend(*ofStart);
        return questions->isEmpty() ? rewrite() : prompt(*questions);
    }

    Result<Json> prompt(const QList<ApprovalRequest> &questions)
    {
        QList<AnsweredQuestion> yeses;
        for (const ApprovalRequest &question : questions)
            yeses << AnsweredQuestion{question, yesAtPrompt(question)};
        return reply(issueTicket(m_session, Ticket::Kind::Approved, m_call.text, yeses),
                     shellPromptText(questions, m_call.text));
    }

    Result<Json> rewriteWith(const AnsweredQuestion &answered)
    {
        return reply(issueTicket(m_session, Ticket::Kind::Answered, m_call.text, {answered}));
    }

    Result<Json> rewrite() { return reply(Ticket()); }

    Result<Json> reply(const Result<Ticket> &ticket, const QString &question = {})
    {
        if (!ticket)
            return ticket.error();
        m_call.ticket = *ticket;
        const AgentProfile &agent = m_scope.agent;
        const QString program = agent.programSpelling(m_scope.host, m_session.workspace(), m_scope.call.program);
        const QString wrapped = wrapCall(m_call, agent, m_session.id(), program);
        if (wrapped.toUtf8().size() > maxWrappedBytes)
            return agent.denyReply(msg("Hook", "The command is too long to run. Write it to a script first.").text());
        Json input = m_scope.input();
        input["command"] = wrapped;
        return question.isEmpty() ? agent.rewriteReply(m_scope.request, input)
                                  : agent.askReply(m_scope.request, question, input);
    }

    const HookScope &m_scope;
    Session m_session;
    ShellCall m_call;
    SessionTerms m_terms;
    AgentPrompt m_prompt;
    QString m_folder; ///< Where the command starts.
};

} // namespace

Result<Json> answerShellCall(const HookScope &scope, const AgentTool &tool, const QString &command)
{
    const Result<Session> session = scope.openSession();
    if (!session)
        return session.error();
    const Result<ShellCall> call = unwrapCall({command, scope.request.leavesSandbox});
    if (!call)
        return scope.refuse(*session, {ViolationKind::Policy, command, call.error().cause});
    return ShellHook(scope, tool, *session, *call).answer();
}

Result<Json> answerShellCheck(const HookScope &scope, const QString &command)
{
    const AgentProfile &agent = scope.agent;
    const Result<Session> session = scope.openSession();
    if (!session)
        return session.error();
    const Result<ShellCall> call = unwrapCall({command});
    if (!call || wrapCall(*call, agent, session->id(), scope.call.program) != command) {
        return agent.checkReply(
            scope.request,
            msg("Hook", "This command was not sent through Cordon. Run “cordon connect %1”.").arg(agent.name()).text());
    }
    if (call->ticket.id.isEmpty() || call->ticket.kind != Ticket::Kind::Approved)
        return agent.checkReply(scope.request, {});
    const Result<QList<AnsweredQuestion>> yeses = readTicket(*session, call->ticket, call->text);
    if (!yeses)
        return yeses.error();
    QList<ApprovalRequest> questions;
    for (const AnsweredQuestion &yes : *yeses)
        questions << yes.question;
    return agent.askReply(scope.request, shellPromptText(questions, call->text), nullptr);
}

} // namespace cordon::agents
