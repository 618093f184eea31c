#include "core/run/named_file_rules.h"

#include "core/base/paths.h"
#include "core/run/named_files.h"
#include "core/sandbox/file_rules.h"

#include <algorithm>

namespace cordon {
namespace {

void leaveToPerson(Verdict &verdict, const SegmentVerdict &question)
{
    const auto isSameSpan = [&](const SegmentVerdict &segment) {
        return segment.start == question.start && segment.length == question.length;
    };
    const auto isStronger = [](const auto &part) {
        return part.decision == Decision::Deny || (part.decision == Decision::Ask && part.basis == Basis::Rule);
    };
    if (const auto same = std::ranges::find_if(verdict.segments, isSameSpan); same == verdict.segments.end())
        verdict.segments << question;
    else if (!isStronger(*same) || !same->starterGroup.isEmpty()) // A grant can answer a starter rule, but not this.
        *same = question;
    std::ranges::stable_sort(verdict.segments, {}, &SegmentVerdict::start);
    if (!isStronger(verdict))
        verdict = {Decision::Ask, false, question.basis, question.rule, question.reason, verdict.segments};
}

void askAbout(RunPlan &plan, const NamedFile &file, const PathRule &rule, const Message &reason)
{
    leaveToPerson(plan.verdict, {file.start, file.length, plan.review.command.mid(file.start, file.length),
                                 Decision::Ask, Basis::Rule, rule.entry, reason});
}

void applyTo(RunPlan &plan, const NamedFile &file, PathEffect effect)
{
    const std::optional<PathRule> denial = fileRuleOn(plan.files, file.path, effect, FileRule::List::Deny);
    const std::optional<PathRule> rule =
        denial ? denial : fileRuleOn(plan.files, file.path, effect, FileRule::List::Ask);
    if (!rule)
        return;
    // Nobody is asked about a rehearsal, which keeps no change but does show what it reads.
    const bool isRehearsal = plan.placement == Placement::Rehearsal;
    if (denial && !plan.isSandboxed()) {
        askAbout(plan, file, *rule,
                 msg("Run", "It names %1, which the rule “%2” denies, and only a sandbox could enforce that.")
                     .arg(rule->path)
                     .arg(rule->entry.fileRule));
    } else if (!denial && !isRehearsal) {
        askAbout(plan, file, *rule, whyRuleAsks(*rule));
    } else if ((denial || effect == PathEffect::DenyRead) && !isWithin(plan.review.folder, rule->path)) {
        plan.files.add(*rule);
    }
}

} // namespace

void applyFileRules(RunPlan &plan)
{
    if (plan.files.fileRules.isEmpty())
        return;
    const NamedFiles named = namedFilesOf(plan.review);
    for (const NamedFile &file : named.files) {
        const bool exists = pathExists(file.path);
        if (exists || file.isRedirect)
            applyTo(plan, file, PathEffect::DenyRead);
        // A word with a blank that names nothing is a message, and no new file.
        if (file.mayBeWritten && (exists || file.isRedirect || !fileNameOf(file.path).contains(u' ')))
            applyTo(plan, file, PathEffect::DenyWrite);
    }
    const auto couldAsk = [&](const FileRule &rule) { return rule.list == FileRule::List::Ask || !plan.isSandboxed(); };
    if (!named.problem.isEmpty() && std::ranges::any_of(plan.files.fileRules, couldAsk)) {
        const QString &command = plan.review.command;
        leaveToPerson(plan.verdict, {0, command.size(), command, Decision::Ask, Basis::Unparsed, {}, named.problem});
    }
}

} // namespace cordon
