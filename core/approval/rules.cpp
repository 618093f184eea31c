#include "core/approval/rules.h"

#include "core/approval/question.h"
#include "core/guard/review.h"
#include "core/settings/host_rules.h"

#include <QHash>
#include <algorithm>

namespace cordon {
namespace {

Verdict reviewUnder(Entries GuardSettings::*list, const QStringList &rules, const ApprovalRequest &question,
                    const QString &home)
{
    Settings settings;
    for (const QString &rule : rules)
        settings.guard.*list << Entry{rule};
    return review(settings, {.command = question.command,
                             .folder = question.folder,
                             .home = home,
                             .sandboxed = question.sandboxed,
                             .assignments = question.assignments});
}

QString bracketed(const QString &hostName)
{
    return hostName.contains(u':') ? u'[' + hostName + u']' : hostName;
}

} // namespace

// The parts that are not in question were allowed by that run's own settings, which are not known here.
bool rulesAllowCommand(const QStringList &rules, const ApprovalRequest &question, const QString &home)
{
    const auto isGiven = [&](const QString &rule) { return rules.contains(rule); };
    if (!question.proposedRules.isEmpty() && std::ranges::all_of(question.proposedRules, isGiven))
        return true;
    if (question.isUnderStarterRule)
        return false;
    const Verdict verdict = reviewUnder(&GuardSettings::allowedCommands, rules, question, home);
    // Several segments can share a place, as those inside `sh -c` do.
    QHash<std::pair<qsizetype, qsizetype>, bool> isAllowed;
    for (const SegmentVerdict &segment : verdict.segments) {
        const std::pair place{segment.start, segment.length};
        isAllowed[place] = isAllowed.value(place, true) && segment.decision == Decision::Allow;
    }
    return !question.segments.isEmpty() &&
           std::ranges::all_of(question.segments, [&](const QuestionedSegment &segment) {
               return isAllowed.value({segment.start, segment.length});
           });
}

bool rulesRefuseCommand(const QStringList &rules, const ApprovalRequest &question, const QString &home)
{
    return reviewUnder(&GuardSettings::deniedCommands, rules, question, home).decision == Decision::Deny;
}

QStringList denyRulesFor(const Verdict &verdict, const ApprovalRequest &question, const QString &home)
{
    constexpr qsizetype maxRuleLength = 400;
    QStringList candidates;
    for (const SegmentVerdict &segment : verdict.segments) {
        if (segment.basis == Basis::Unparsed)
            return {};
        if (segment.decision == Decision::Allow)
            continue;
        const QString rule = segment.narrowRule.isEmpty() ? QString(segment.text).replace(u'*', "\\*")
                                                          : asRestriction(segment.narrowRule);
        if (rule.size() <= maxRuleLength && !rule.contains(u'\n'))
            candidates << rule;
    }
    // A rule that is made from a part's text need not match it, so only those that review confirms are proposed.
    QStringList rules;
    for (const SegmentVerdict &segment :
         reviewUnder(&GuardSettings::deniedCommands, candidates, question, home).segments) {
        if (segment.decision == Decision::Deny && segment.rule)
            rules << segment.rule->text;
    }
    rules.removeDuplicates();
    return rules;
}

QString asRestriction(const QString &allowRule)
{
    if (allowRule.endsWith(" **"))
        return allowRule.chopped(3);
    return allowRule.endsWith(" $") ? allowRule.chopped(2) : allowRule;
}

QString hostAndPort(const QString &hostName, int port)
{
    return bracketed(hostName) + u':' + QString::number(port);
}

QString hostRuleFor(const QString &hostName, int port)
{
    return port == 80 || port == 443 ? bracketed(hostName) : hostAndPort(hostName, port);
}

bool hostRuleMatches(const QString &rule, const QString &hostName, int port)
{
    const std::optional<Destination> destination = Destination::of(hostName, port);
    return destination && HostRules({.allowedDomains = {{rule}}}).decide(*destination).allows();
}

} // namespace cordon
