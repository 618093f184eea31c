#include "core/guard/review.h"

#include <algorithm>

namespace cordon {
namespace {

/// An exclusion is an allow rule for the host.
Verdict reviewForHost(Entries GuardSettings::*list, const Entries &rules, ReviewRequest request)
{
    Settings settings;
    settings.guard.*list = rules;
    request.sandboxed = false;
    return review(settings, request);
}

} // namespace

bool isExcluded(const Entries &excludedCommands, const ReviewRequest &request)
{
    if (excludedCommands.isEmpty())
        return false;
    const Verdict verdict = reviewForHost(&GuardSettings::allowedCommands, excludedCommands, request);
    return verdict.decision == Decision::Allow && verdict.basis == Basis::Rule;
}

Message whyNotExcluded(const Entries &excludedCommands, const ReviewRequest &request)
{
    if (excludedCommands.isEmpty())
        return {};
    const Verdict named = reviewForHost(&GuardSettings::askCommands, excludedCommands, request);
    const Verdict verdict = reviewForHost(&GuardSettings::allowedCommands, excludedCommands, request);
    if (!named.rule || verdict.decision != Decision::Ask)
        return {};

    const SegmentVerdict &blocking = *std::ranges::find(verdict.segments, Decision::Ask, &SegmentVerdict::decision);
    const bool isNamed =
        blocking.basis == Basis::Unparsed || std::ranges::any_of(named.segments, [&](const SegmentVerdict &segment) {
            return segment.rule && segment.start == blocking.start && segment.length == blocking.length;
        });
    const QString rule = ruleAsWritten(*named.rule);
    if (isNamed)
        return msg("Guard", "This command stays in the sandbox, although “%1” is in sandbox.excludedCommands. %2")
            .arg(rule)
            .arg(blocking.reason);
    return msg("Guard",
               "This command stays in the sandbox: “%1” is in sandbox.excludedCommands, but “%2” is not, and every part must be. Run the excluded part alone, with no cd or pipe.")
        .arg(rule)
        .arg(blocking.text.left(80));
}

} // namespace cordon
