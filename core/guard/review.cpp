#include "core/guard/review.h"

#include "core/guard/rules.h"
#include "core/guard/starter_rules.h"
#include "core/settings/config_command.h"

#include <algorithm>

namespace cordon {
namespace {

using guard::Step;

SegmentVerdict verdictOn(const Step &step, Decision decision, Basis basis, const Message &reason)
{
    return {step.start, step.length, step.text, decision, basis, std::nullopt, reason};
}

/// `reason` gets the rule as %1.
SegmentVerdict verdictByRule(const Step &step, Decision decision, const Entry &rule, const Message &reason)
{
    SegmentVerdict segment = verdictOn(step, decision, Basis::Rule, reason.arg(ruleAsWritten(rule)));
    segment.rule = rule;
    return segment;
}

/// The plainest rule for the step's kind that covers it.
QString ruleForKind(const Step &step, bool hasObstacle)
{
    if (step.kind.isEmpty())
        return {};
    for (const QString &rule : {step.kind, QString(step.kind + u' ' + step.kindOption).trimmed()}) {
        if (const Entries entries{{rule}}; !hasObstacle && guard::RuleSet(entries).covering(step.forms))
            return rule;
    }
    const Entries open{{step.kind + guard::openEnding}};
    return guard::RuleSet(open).coveringOpenly(step.openKey) ? open[0].text : QString();
}

/// The calls of `cordon config` that change the settings. No setting lets a reviewed command make one.
const Entries &settingsCommands()
{
    static const Entries rules{{"cordon config* set *"},           {"cordon config* add *"},
                               {"cordon config* remove *"},        {"cordon config* preset *"},
                               {"cordon config* exclude *"},       {"cordon config* import *"},
                               {"cordon config* starter* update*"}};
    return rules;
}

class Reviewer {
public:
    Reviewer(const Settings &settings, const ReviewRequest &request, const QList<Step> &steps)
        : m_guard(settings.guard), m_sandboxed(request.sandboxed),
          m_autoAllows(request.sandboxed && settings.sandbox.autoAllowBashIfSandboxed),
          m_allowed(m_guard.allowedCommands), m_denied(m_guard.deniedCommands), m_asked(m_guard.askCommands),
          m_settingsCommands(settingsCommands()),
          m_starterAllowed(m_guard.starterRules, steps,
                           [this](const StarterGroup &group) { return needsToAllow(group); }),
          m_starterAsked(m_guard.starterRules, steps,
                         [](const StarterGroup &group) { return group.effect == StarterGroup::Effect::Asks; })
    {
    }

    /// None for a step that is of no interest, and two if a starter rule asks about a step that needs an allow rule
    /// too.
    QList<SegmentVerdict> decide(const Step &step)
    {
        if (const Entry *rule = m_denied.matching(step.subjects))
            return {verdictByRule(step, Decision::Deny, *rule, msg("Guard", "The rule “%1” denies it."))};
        if (m_settingsCommands.matching(step.subjects))
            return {verdictOn(step, Decision::Deny, Basis::Rule, onlyForPeople())};
        if (const Entry *rule = m_asked.matching(step.subjects))
            return {verdictByRule(step, Decision::Ask, *rule, msg("Guard", "The rule “%1” leaves it to a person."))};

        QList<SegmentVerdict> segments;
        if (const Entry *rule = m_starterAsked.matching(step.subjects))
            segments << decideByStarterRule(step, *rule);
        if (step.role == Step::Role::Silent)
            return segments;
        SegmentVerdict usual = decideByAllowRules(step);
        // The rule that is kept for a dry run must not lift the starter rule for the real one.
        if (segments.isEmpty() && m_sandboxed && m_starterAsked.has(usual.suggestedRule))
            usual.suggestedRule += guard::openEnding;
        if (segments.isEmpty() ||
            (usual.decision != Decision::Allow &&
             (segments[0].decision == Decision::Allow || usual.suggestedRule != segments[0].suggestedRule)))
            segments << usual;
        return segments;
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
        return !m_guard.deniedCommands.isEmpty() || !m_guard.askCommands.isEmpty() || m_starterAsked.hasGroups();
    }

    /// Where the mode allows a command anyway, the groups that allow are not even read.
    [[nodiscard]] bool needsToAllow(const StarterGroup &group) const
    {
        return m_guard.mode != GuardMode::Off && !m_autoAllows &&
               (group.effect == StarterGroup::Effect::Allows ||
                (group.effect == StarterGroup::Effect::AllowsInSandbox && m_sandboxed));
    }

    /// Only an allow rule with the very same text lifts a starter rule, so that `npm` does not cover `npm publish`.
    [[nodiscard]] SegmentVerdict decideByStarterRule(const Step &step, const Entry &rule) const
    {
        const Entries &allowed = m_guard.allowedCommands;
        if (const auto lifting = std::ranges::find(allowed, rule.text, &Entry::text); lifting != allowed.end())
            return verdictByRule(step, Decision::Allow, *lifting, msg("Guard", "The rule “%1” allows it."));
        SegmentVerdict segment =
            verdictByRule(step, Decision::Ask, rule, msg("Guard", "The starter rule “%1” leaves it to a person."));
        segment.suggestedRule = segment.narrowRule = rule.text;
        segment.starterGroup = m_starterAsked.groupOf(rule);
        return segment;
    }

    SegmentVerdict decideByAllowRules(const Step &step)
    {
        if (step.role == Step::Role::Harmless)
            return verdictOn(step, Decision::Allow, Basis::Harmless, msg("Guard", "It runs no program."));
        const Message obstacle = step.obstacle.isEmpty() && step.forms.isEmpty() ? step.caveat : step.obstacle;
        const Message doubt = doubtAbout(step);
        if (doubt.isEmpty()) {
            if (std::optional<SegmentVerdict> allowed = allowByRule(step, !obstacle.isEmpty()))
                return *allowed;
        }

        const Message why = !obstacle.isEmpty()      ? obstacle
                            : !doubt.isEmpty()       ? doubt
                            : !step.caveat.isEmpty() ? step.caveat
                                                     : msg("Guard", "No rule allows it.");
        SegmentVerdict segment = verdictOn(step, Decision::Ask, Basis::Undecided, why);
        if (doubt.isEmpty()) {
            segment.narrowRule = obstacle.isEmpty() ? step.narrowRule : QString();
            segment.suggestedRule = m_sandboxed ? ruleForKind(step, !obstacle.isEmpty()) : segment.narrowRule;
        }
        applyMode(segment);
        return segment;
    }

    std::optional<SegmentVerdict> allowByRule(const Step &step, bool hasObstacle)
    {
        const Entry *own = hasObstacle ? nullptr : m_allowed.covering(step.forms);
        if (const Entry *rule = own ? own : m_allowed.coveringOpenly(step.openKey))
            return verdictByRule(step, Decision::Allow, *rule, msg("Guard", "The rule “%1” allows it."));
        const Entry *rule = hasObstacle ? nullptr : m_starterAllowed.covering(step.forms);
        if (!rule)
            return std::nullopt;
        SegmentVerdict segment =
            verdictByRule(step, Decision::Allow, *rule, msg("Guard", "The starter rule “%1” allows it."));
        segment.starterGroup = m_starterAllowed.groupOf(*rule);
        return segment;
    }

    /// No allow rule covers a step that may turn out to match one of the user's deny or ask rules.
    Message doubtAbout(const Step &step)
    {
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
    bool m_sandboxed;
    bool m_autoAllows;
    guard::RuleSet m_allowed;
    guard::RuleSet m_denied;
    guard::RuleSet m_asked;
    guard::RuleSet m_settingsCommands;
    guard::StarterRules m_starterAllowed;
    guard::StarterRules m_starterAsked;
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
    Reviewer reviewer(settings, request, analysis.steps);
    QList<SegmentVerdict> segments;
    if (!analysis.problem.isEmpty())
        segments << reviewer.decideUnparsed(request.command, analysis.problem);
    for (const Step &step : analysis.steps)
        segments += reviewer.decide(step);
    if (segments.isEmpty())
        return {Decision::Allow, false, Basis::Harmless, {}, msg("Guard", "It runs no program.")};

    std::ranges::stable_sort(segments, {}, &SegmentVerdict::start);
    const SegmentVerdict &deciding = *std::ranges::max_element(std::as_const(segments), {}, weightOf);
    const bool consultJudge = deciding.decision == Decision::Ask &&
                              std::ranges::all_of(std::as_const(segments),
                                                  [&](const SegmentVerdict &s) { return reviewer.judgeMayDecide(s); });
    return {deciding.decision, consultJudge, deciding.basis, deciding.rule, deciding.reason, segments};
}

} // namespace cordon
