#include "core/run/run_plan.h"

#include "core/base/paths.h"
#include "core/guard/effect.h"
#include "core/run/direct_request.h"
#include "core/run/named_file_rules.h"
#include "core/sandbox/backend.h"
#include "core/sandbox/file_rules.h"
#include "core/workspace/context.h"

#include <algorithm>

namespace cordon {
namespace {

QString startFolder(const RunRequest &request, const QStringList &roots)
{
    const QString folder = realPath(joinPath(request.currentFolder, request.folder));
    const bool isInside =
        std::ranges::any_of(roots, [&](const QString &root) { return isWithin(folder, realPath(root)); });
    return isInside || !request.folder.isEmpty() || request.workspace.isEmpty() ? folder : roots.first();
}

std::optional<Error> backendObstacle(const Context &context, const Backend &backend, bool tryIt)
{
    const SandboxSettings &settings = context.settings.sandbox;
    if (const auto programs = backend.programs(context.host, settings, context.workspace); !programs)
        return Error{withDoctorHint(programs.error().message())};
    if (const Result<> probed = tryIt ? backend.probe(context.host, settings, context.workspace) : Result<>(); !probed)
        return Error{withDoctorHint(probed.error().message())};
    return std::nullopt;
}

void place(RunPlan &plan, const Context &context, const Backend &backend, const RunRequest &request)
{
    const SandboxSettings &settings = context.settings.sandbox;
    const bool mayLeave = settings.allowUnsandboxedCommands;
    if (request.mode == RunMode::Rehearsal) {
        plan.placement = Placement::Rehearsal;
        if (std::optional<Error> obstacle = backendObstacle(context, backend, false))
            plan.obstacle = std::move(obstacle);
    } else if (!settings.enabled) {
        plan.placement = Placement::SandboxOff;
    } else if (mayLeave && request.leaveSandbox) {
        plan.placement = Placement::Leaving;
    } else if (mayLeave && !settings.excludedCommands.isEmpty() && isExcluded(settings.excludedCommands, plan.review)) {
        plan.placement = Placement::Excluded;
    } else {
        if (mayLeave)
            plan.whyNotExcluded = whyNotExcluded(settings.excludedCommands, plan.review);
        // Review depends on the place, so an optional sandbox is tried first. A start that fails later is a failure.
        const bool isOptional = settings.isOptional();
        if (std::optional<Error> obstacle = backendObstacle(context, backend, isOptional)) {
            plan.obstacle = std::move(obstacle);
            plan.placement = isOptional ? Placement::Unavailable : Placement::Sandbox;
        }
    }
}

} // namespace

QStringList agentWorktreeAround(const QString &folder, const QString &workspace)
{
    const QString parent = workspace + "/.claude/worktrees";
    const QString worktree = parent + u'/' + folder.mid(parent.size() + 1).section(u'/', 0, 0);
    return isWithin(parentOf(folder), parent) && pathExists(worktree + "/.git") ? QStringList{worktree} : QStringList();
}

bool RunPlan::isSandboxed() const
{
    switch (placement) {
    case Placement::Sandbox:
    case Placement::Rehearsal:
        break;
    case Placement::SandboxOff:
    case Placement::Excluded:
    case Placement::Leaving:
    case Placement::Unavailable:
    case Placement::Direct:
        return false;
    }
    return true;
}

Result<FilePolicy> filePolicyFor(const Context &context, const Backend &backend, const QStringList &addedFolders,
                                 const QStringList &openedFolders)
{
    const SandboxSettings &settings = context.settings.sandbox;
    QStringList programs = backend.programs(context.host, settings, context.workspace).valueOr({});
    programs << siblingProgram("cordon") << siblingProgram("cordon-center") << siblingProgram("cordon-screen")
             << directProgram();
    programs.removeIf([](const QString &program) { return !pathExists(program); });
    return buildFilePolicy(context.host, settings,
                           {context.workspace, addedFolders, context.settingsFile, programs, openedFolders});
}

RunPlan planRun(const Context &context, const Backend &backend, const RunRequest &request)
{
    RunPlan plan;
    plan.roots = {context.workspace};
    for (const QString &folder : request.addedFolders)
        plan.roots << joinPath(request.currentFolder, folder);
    plan.review = {request.commandText(), startFolder(request, plan.roots), context.host.home};
    plan.roots << agentWorktreeAround(plan.review.folder, context.workspace);
    plan.review.assignments = request.assignmentTexts();
    plan.review.inherits = [environment = context.host.environment](const QString &name) {
        return environment.contains(name);
    };
    if (request.mode == RunMode::Direct) {
        plan.placement = Placement::Direct;
        plan.review.sandboxed = false;
        return plan;
    }

    if (Result<FilePolicy> files = filePolicyFor(context, backend, plan.roots.mid(1))) {
        plan.files = std::move(*files);
        plan.review.mayWrite = [policy = plan.files](const QString &path) {
            return policy.access(path) == Access::Write;
        };
        if (const PathVerdict start = plan.files.judge(plan.review.folder); start.access < Access::Read)
            plan.obstacle =
                Error{msg("Run", "A sandboxed command cannot start here. %1").arg(start.reason()), plan.review.folder};
        else if (const PathVerdict shell = plan.files.judge(realPath("/bin/sh")); shell.access == Access::Denied)
            plan.obstacle = Error{
                msg("Run",
                    "A sandboxed command cannot start, because the system's programs are hidden. %1 To close what lies outside the project, set sandbox.filesystem.readScope to “minimal” instead.")
                    .arg(shell.reason())};
    } else {
        plan.obstacle = files.error();
        // A command on the host goes on without a policy, and is still held to the rules for the files that it names.
        const FilesystemSettings &filesystem = context.settings.sandbox.filesystem;
        if (const Result<QList<FileRule>> rules = fileRulesOf(filesystem, context.host.home, context.workspace))
            plan.files.fileRules = *rules;
    }
    place(plan, context, backend, request);
    plan.review.sandboxed = plan.isSandboxed();
    plan.verdict = review(context.settings, plan.review);
    applyFileRules(plan);
    if (plan.verdict.decision == Decision::Ask && plan.placement != Placement::Leaving) {
        const bool canUndo = bool(backend.checkGate(context.host, context.settings.sandbox, context.workspace));
        plan.effect = effectOf(plan.review, plan.verdict, canUndo);
    }
    return plan;
}

} // namespace cordon
