#include "core/guard/review.h"

#include "core/guard/rules.h"

#include <algorithm>

namespace cordon {
namespace {

using guard::Step;

class Reviewer {
public:
    Reviewer(const Settings &settings, const ReviewRequest &request)
        : m_guard(settings.guard), m_allowed(m_guard.allowedCommands), m_denied(m_guard.deniedCommands),
          m_asked(m_guard.askCommands), m_autoAllows(request.sandboxed && settings.sandbox.autoAllowBashIfSandboxed)
    {
    }

    /// Nothing for a step that is of no interest.
    std::optional<SegmentVerdict> decide(const Step &step)
    {
        const auto verdict = [&](Decision decision, Basis basis, const Entry *rule, const Message &reason) {
            return SegmentVerdict{step.start,
                                  step.length,
                                  step.text,
                                  decision,
                                  basis,
                                  rule ? std::optional(*rule) : std::nullopt,
                                  rule ? reason.arg(ruleAsWritten(*rule)) : reason};
        };
        if (const Entry *rule = m_denied.matching(step.subjects))
            return verdict(Decision::Deny, Basis::Rule, rule, msg("Guard", "The rule “%1” denies it."));
        if (const Entry *rule = m_asked.matching(step.subjects))
            return verdict(Decision::Ask, Basis::Rule, rule, msg("Guard", "The rule “%1” leaves it to a person."));
        if (step.role == Step::Role::Silent)
            return std::nullopt;
        if (step.role == Step::Role::Harmless)
            return verdict(Decision::Allow, Basis::Harmless, nullptr, msg("Guard", "It runs no program."));

        const Message obstacle = obstacleFor(step);
        if (const Entry *rule = obstacle.isEmpty() ? m_allowed.covering(step.forms) : nullptr)
            return verdict(Decision::Allow, Basis::Rule, rule, msg("Guard", "The rule “%1” allows it."));
        const Message why = !obstacle.isEmpty()      ? obstacle
                            : !step.caveat.isEmpty() ? step.caveat
                                                     : msg("Guard", "No rule allows it.");
        SegmentVerdict segment = verdict(Decision::Ask, Basis::Undecided, nullptr, why);
        if (obstacle.isEmpty())
            segment.suggestedRule = step.suggestedRule;
        applyMode(segment);
        return segment;
    }

    [[nodiscard]] SegmentVerdict decideUnparsed(const QString &command, const Message &problem) const
    {
        SegmentVerdict segment{0, command.size(), command, Decision::Ask, Basis::Unparsed, {}, problem};
        if (!hasRefusingRules())
            applyMode(segment);
        return segment;
    }

    [[nodiscard]] bool judgeMayDecide(const SegmentVerdict &segment) const
    {
        return m_guard.mode == GuardMode::Auto &&
               (segment.decision == Decision::Allow || segment.basis == Basis::Undecided ||
                (segment.basis == Basis::Unparsed && !hasRefusingRules()));
    }

private:
    [[nodiscard]] bool hasRefusingRules() const
    {
        return !m_guard.deniedCommands.isEmpty() || !m_guard.askCommands.isEmpty();
    }

    Message obstacleFor(const Step &step)
    {
        if (!step.obstacle.isEmpty() || step.forms.isEmpty())
            return step.obstacle.isEmpty() ? step.caveat : step.obstacle;
        for (guard::RuleSet *rules : {&m_denied, &m_asked}) {
            if (const Entry *rule = rules->possiblyMatching(step.subjects))
                return msg("Guard", "A part is only known when the command runs, and could match the rule “%1”.")
                    .arg(ruleAsWritten(*rule));
        }
        return {};
    }

    void applyMode(SegmentVerdict &segment) const
    {
        const bool isOff = m_guard.mode == GuardMode::Off;
        if (!isOff && !m_autoAllows)
            return;
        segment.decision = Decision::Allow;
        segment.basis = isOff ? Basis::ModeOff : Basis::AutoAllow;
        segment.reason = isOff ? msg("Guard", "Review is off, and no rule refuses it.")
                               : msg("Guard", "Sandboxed commands skip review, and no rule refuses it.");
    }

    const GuardSettings &m_guard;
    guard::RuleSet m_allowed;
    guard::RuleSet m_denied;
    guard::RuleSet m_asked;
    bool m_autoAllows;
};

/// Among segments with the same decision, the one that says most about why.
std::pair<Decision, int> weightOf(const SegmentVerdict &segment)
{
    if (segment.decision == Decision::Allow)
        return {segment.decision, segment.basis == Basis::Harmless ? 0 : segment.basis == Basis::Rule ? 1 : 2};
    return {segment.decision, segment.basis == Basis::Undecided ? 0 : segment.basis == Basis::Unparsed ? 1 : 2};
}

} // namespace

Verdict review(const Settings &settings, const ReviewRequest &request)
{
    const guard::Analysis analysis = guard::analyse(request);
    Reviewer reviewer(settings, request);
    QList<SegmentVerdict> segments;
    if (!analysis.problem.isEmpty())
        segments << reviewer.decideUnparsed(request.command, analysis.problem);
    for (const Step &step : analysis.steps) {
        if (std::optional<SegmentVerdict> segment = reviewer.decide(step))
            segments << std::move(*segment);
    }
    if (segments.isEmpty())
        return {Decision::Allow, false, Basis::Harmless, {}, msg("Guard", "It runs no program.")};

    std::ranges::stable_sort(segments, {}, &SegmentVerdict::start);
    const SegmentVerdict &deciding = *std::ranges::max_element(std::as_const(segments), {}, weightOf);
    const bool consultJudge = deciding.decision == Decision::Ask &&
                              std::ranges::all_of(std::as_const(segments),
                                                  [&](const SegmentVerdict &s) { return reviewer.judgeMayDecide(s); });
    return {deciding.decision, consultJudge, deciding.basis, deciding.rule, deciding.reason, segments};
}

bool isExcluded(const Entries &excludedCommands, const ReviewRequest &request)
{
    if (excludedCommands.isEmpty())
        return false;
    Settings settings;
    settings.guard.allowedCommands = excludedCommands;
    const Verdict verdict = review(settings, request);
    return verdict.decision == Decision::Allow && verdict.basis == Basis::Rule;
}

bool excludesEverything(const Entries &excludedCommands)
{
    return isExcluded(excludedCommands, {"a-program-that-nobody-lists now", "/", "/"});
}

} // namespace cordon
