#include "core/run/permission.h"

#include "core/approval/grant_lookup.h"
#include "core/approval/requester.h"
#include "core/approval/wording.h"
#include "core/base/wait_for.h"
#include "core/guard/judge/judge.h"
#include "core/guard/judge/last_failure.h"
#include "core/run/masking.h"
#include "core/session/session.h"
#include "core/workspace/context.h"

#include <algorithm>

namespace cordon {
namespace {

DecidedBy decidedByBasis(Basis basis)
{
    switch (basis) {
    case Basis::Rule:
        return DecidedBy::Rule;
    case Basis::Harmless:
        return DecidedBy::Harmless;
    case Basis::ModeOff:
        return DecidedBy::ModeOff;
    case Basis::AutoAllow:
        return DecidedBy::AutoAllow;
    case Basis::Undecided:
        return DecidedBy::Undecided;
    case Basis::Unparsed:
        return DecidedBy::Unparsed;
    }
    return DecidedBy::Error;
}

RunPermission fromRules(const Verdict &verdict)
{
    RunPermission permission{
        verdict.decision == Decision::Allow, decidedByBasis(verdict.basis), {}, {}, verdict.reason};
    if (verdict.rule) {
        permission.rule = ruleAsWritten(*verdict.rule);
        permission.source = verdict.rule->origin.file;
    }
    return permission;
}

// Nothing that a rehearsal does lasts, so nobody is asked. Text that deny rules cannot be checked against is refused.
RunPermission permitRehearsal(const GuardSettings &guard, const Verdict &verdict)
{
    const auto unparsed = std::ranges::find(verdict.segments, Basis::Unparsed, &SegmentVerdict::basis);
    if (unparsed != verdict.segments.end() && !guard.deniedCommands.isEmpty())
        return {false, DecidedBy::Unparsed, {}, {}, msg("Run", "Refused. %1").arg(unparsed->reason)};
    return {true, DecidedBy::Rehearsal, {}, {}, msg("Rehearsal", "It is only rehearsed, and changes nothing.")};
}

JudgeAnswer consultJudge(const Context &context, const RunRequest &request, const ReviewRequest &command)
{
    Judge judge(context.settings.guard.judge, context.host);
    const JudgePrompt prompt = selectJudgePrompt(context.host, context.trust.judgePromptFile);
    if (prompt.problem)
        request.notify(prompt.problem->message());
    const JudgeQuestion question{command.command, command.folder, context.workspace, command.sandboxed,
                                 command.assignments};
    judge.ask(prompt, question);
    JudgeAnswer answer = waitFor(judge, &Judge::finished);
    // The doctor examines the prompt itself, and a long command is no fault of the judge's.
    if (!prompt.problem && !question.isTooLong()) {
        if (const Result<> noted = noteJudgeAnswer(context.host, context.settings.guard.judge, answer); !noted)
            request.notify(noted.error().message());
    }
    return answer;
}

ApprovalRequest startQuestion(const Context &context, const Session &session, const RunRequest &request,
                              const RunPlan &plan)
{
    ApprovalRequest question = plan.placement == Placement::Leaving
                                   ? leaveSandboxRequest(context.settings, session, plan.review, plan.verdict)
                                   : commandRequest(context.host, context.settings, session, plan.review, plan.verdict);
    question.agent = request.agent;
    question.effect = plan.effect;
    question.trustWithdrawn = context.lostSettingsWithTrust();
    return question;
}

RunPermission askPerson(const Context &context, const Session &session, const RunRequest &request, const RunPlan &plan,
                        const Message &judgeReason)
{
    ApprovalRequest question = startQuestion(context, session, request, plan);
    question.judgeReason = judgeReason;

    const ApprovalAnswer answer =
        askAndKeep(context.host, session, question, {request.agent.isEmpty(), {}, request.deputy}, request.notify);

    // An ask rule stays on record as the cause of the question.
    RunPermission permission = plan.verdict.decision == Decision::Ask ? fromRules(plan.verdict) : RunPermission();
    permission.allowed = answer.allows();
    permission.decidedBy = answer.decidedBy;
    permission.reason = answer.allows() ? msg("Run", "A person approved it.") : refusalMessage(question, answer);
    permission.tookTime = true;
    return permission;
}

// Nothing if the judge or a person must decide.
std::optional<RunPermission> permissionWithoutAsking(const Context &context, const Session &session,
                                                     const RunRequest &request, const RunPlan &plan)
{
    if (plan.placement == Placement::Direct)
        return RunPermission{true, DecidedBy::Direct, {}, {}, {}};
    const Verdict &verdict = plan.verdict;
    if (verdict.decision == Decision::Deny) {
        RunPermission refusal = fromRules(verdict);
        refusal.reason = msg("Run", "Refused. %1").arg(verdict.reason);
        return refusal;
    }
    const Message ofMask =
        refusalOfMask((plan.review.assignments + QStringList{plan.review.command}).join(u' ').toUtf8());
    if (isModel(request.agent) && !ofMask.isEmpty())
        return RunPermission{false, DecidedBy::Error, {}, {}, ofMask};
    if (plan.placement == Placement::Rehearsal)
        return permitRehearsal(context.settings.guard, verdict);
    if (plan.placement == Placement::Leaving)
        return std::nullopt;
    if (verdict.decision == Decision::Allow)
        return fromRules(verdict);
    if (const std::optional<Grant> grant =
            findCommandGrant(context.host, session, context.settings, plan.review, verdict))
        return RunPermission{true, DecidedBy::Grant, grant->rule, grant->file, reasonOf(*grant)};
    return std::nullopt;
}

} // namespace

std::optional<ApprovalRequest> questionBeforeStart(const Context &context, const Session &session,
                                                   const RunRequest &request, const RunPlan &plan)
{
    const bool goesToJudge = plan.verdict.consultJudge && plan.placement != Placement::Leaving;
    if ((plan.isSandboxed() && plan.obstacle) || goesToJudge ||
        permissionWithoutAsking(context, session, request, plan))
        return std::nullopt;
    return startQuestion(context, session, request, plan);
}

RunPermission obtainPermission(const Context &context, const Session &session, const RunRequest &request,
                               const RunPlan &plan)
{
    if (std::optional<RunPermission> settled = permissionWithoutAsking(context, session, request, plan))
        return *settled;
    if (plan.placement == Placement::Leaving)
        return askPerson(context, session, request, plan, {});
    const Verdict &verdict = plan.verdict;
    JudgeAnswer judged;
    if (verdict.consultJudge)
        judged = consultJudge(context, request, plan.review);
    if (judged.decision == Decision::Ask) {
        RunPermission permission = askPerson(context, session, request, plan, judged.reason);
        if (verdict.consultJudge && !judged.answered)
            permission.reason =
                msg("Run", "%1 The judge gave no verdict. %2").arg(permission.reason).arg(judged.reason);
        return permission;
    }
    const bool allowed = judged.decision == Decision::Allow;
    const Message reason = allowed ? judged.reason : msg("Run", "The judge refused the command: %1").arg(judged.reason);
    return {allowed, DecidedBy::Judge, {}, {}, reason, true};
}

} // namespace cordon
