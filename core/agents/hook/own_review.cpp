#include "core/agents/hook/own_review.h"

#include "core/agents/setup/own_rules.h"
#include "core/base/paths.h"
#include "core/guard/review.h"
#include "core/run/named_files.h"
#include "core/sandbox/file_rules.h"

namespace cordon::agents {
namespace {

std::optional<Objection> objectionByCommandRules(const QList<OwnRule> &rules, const ReviewRequest &command)
{
    Settings settings;
    GuardSettings &guard = settings.guard;
    guard.mode = GuardMode::Off;
    for (const OwnRule &rule : rules) {
        for (const QString &text : rule.translations)
            (rule.denies ? guard.deniedCommands : guard.askCommands)
                << Entry{text, {Layer::Flag, rule.file}, rule.isPermission};
    }
    if (guard.deniedCommands.isEmpty() && guard.askCommands.isEmpty())
        return std::nullopt;
    const Verdict verdict = review(settings, command);
    if (verdict.decision == Decision::Allow)
        return std::nullopt;
    const bool denies = verdict.decision == Decision::Deny;
    if (!verdict.rule || verdict.basis != Basis::Rule)
        return Objection{denies, verdict.reason};
    return Objection::ofRule(denies, ruleAsWritten(*verdict.rule), verdict.rule->origin.file);
}

Result<std::optional<Objection>> objectionByFileRules(const FilesystemSettings &settings, const QString &workspace,
                                                      const ReviewRequest &command)
{
    FilePolicy policy;
    const Result<QList<FileRule>> rules = fileRulesOf(settings, command.home, workspace);
    if (!rules)
        return rules.error();
    policy.fileRules = *rules;
    const NamedFiles named = rules->isEmpty() ? NamedFiles() : namedFilesOf(command);
    for (const FileRule::List list : {FileRule::List::Deny, FileRule::List::Ask}) {
        for (const NamedFile &file : named.files) {
            const bool isThere = file.isRedirect || pathExists(file.path);
            std::optional<PathRule> rule =
                isThere ? fileRuleOn(policy, file.path, PathEffect::DenyRead, list) : std::nullopt;
            if (!rule && file.mayBeWritten && (isThere || !fileNameOf(file.path).contains(u' ')))
                rule = fileRuleOn(policy, file.path, PathEffect::DenyWrite, list);
            if (rule)
                return std::optional(
                    Objection::ofRule(list == FileRule::List::Deny, rule->entry.fileRule, rule->entry.origin.file));
        }
    }
    return named.problem.isEmpty() ? std::nullopt : std::optional(Objection{false, named.problem});
}

} // namespace

std::optional<Objection> ownObjection(const HookScope &scope, const QString &workspace, const ReviewRequest &command)
{
    const AgentFolders folders = AgentFolders::of({scope.host, scope.call.program}, scope.agent, workspace);
    RuleCollector collector;
    scope.agent.collectOwnRules(collector, folders);
    scope.agent.collectSessionRules(collector, scope.request);

    // The rules that could be read count even if others could not.
    std::optional<Objection> strongest = objectionByCommandRules(collector.rules(), command);
    const Result<QList<OwnRule>> whole = collector.result();
    for (const Result<std::optional<Objection>> &found :
         {objectionByFileRules(collector.fileRules, workspace, command),
          scope.agent.objectionTo({scope.request, folders, workspace, command}),
          whole ? Result<std::optional<Objection>>(std::nullopt) : whole.error()}) {
        const std::optional<Objection> objection =
            found ? *found
                  : Objection{false,
                              msg("Hook", "Cordon cannot read the agent's own rules. %1").arg(found.error().message())};
        if (objection && (!strongest || (objection->denies && !strongest->denies)))
            strongest = objection;
    }
    return strongest;
}

} // namespace cordon::agents
