#include "core/approval/coverage.h"

#include "core/guard/review.h"
#include "core/settings/host_rules.h"
#include "core/settings/validation.h"

#include <QSet>
#include <algorithm>

namespace cordon {
namespace {

Message ruleProblem(RequestKind kind, const QString &rule)
{
    if (rule.trimmed().isEmpty())
        return msg("Approval", "A rule cannot be empty.");
    if (kind == RequestKind::Host) {
        if (const Result<HostRule> parsed = HostRule::parse({rule}); !parsed)
            return parsed.error().cause;
    }
    return itemProblem(*findSettingKey(settingKeyFor(kind)), rule, Layer::User);
}

// The segments that are not in question were allowed by that run's own settings, which are not known here.
bool rulesAllowCommand(const QStringList &rules, const ApprovalRequest &request, const QString &home)
{
    const auto isGiven = [&](const QString &rule) { return rules.contains(rule); };
    if (!request.proposedRules.isEmpty() && std::ranges::all_of(request.proposedRules, isGiven))
        return true;
    Settings settings;
    for (const QString &rule : rules)
        settings.guard.allowedCommands << Entry{rule};
    const Verdict verdict = review(settings, {.command = request.command,
                                              .folder = request.folder,
                                              .home = home,
                                              .sandboxed = request.sandboxed,
                                              .assignments = request.assignments});
    // Several segments can share a place, as those inside `sh -c` do.
    QHash<std::pair<qsizetype, qsizetype>, bool> isAllowed;
    for (const SegmentVerdict &segment : verdict.segments) {
        const std::pair place{segment.start, segment.length};
        isAllowed[place] = isAllowed.value(place, true) && segment.decision == Decision::Allow;
    }
    return !request.segments.isEmpty() && std::ranges::all_of(request.segments, [&](const QuestionedSegment &segment) {
        return isAllowed.value({segment.start, segment.length});
    });
}

} // namespace

QString settingKeyFor(RequestKind kind)
{
    return kind == RequestKind::Host ? "sandbox.network.allowedDomains" : "guard.allowed_commands";
}

Result<> checkAnswer(const ApprovalRequest &request, const ApprovalAnswer &answer)
{
    if (!request.offers(answer.scope))
        return Error{msg("Approval", "This request cannot be allowed for that long.")};
    if (answer.scope != AnswerScope::Session && answer.scope != AnswerScope::Always)
        return {};
    if (answer.rules.isEmpty() && (answer.scope == AnswerScope::Always || request.kind == RequestKind::Host))
        return Error{msg("Approval", "A rule cannot be empty.")};
    for (const QString &rule : answer.rules) {
        if (const Message problem = ruleProblem(request.kind, rule); !problem.isEmpty())
            return Error{problem};
    }
    return {};
}

bool covers(const ApprovalRequest &answered, const ApprovalAnswer &answer, const ApprovalRequest &other,
            const QString &home)
{
    const bool reaches = answer.scope == AnswerScope::Always
                             ? other.rulesFile == answered.rulesFile
                             : answer.scope == AnswerScope::Session && other.session == answered.session &&
                                   (other.sandboxed || !answered.sandboxed);
    if (!reaches || other.kind != answered.kind || !other.offers(AnswerScope::Session))
        return false;
    if (other.kind == RequestKind::Host) {
        return std::ranges::any_of(answer.rules,
                                   [&](const QString &rule) { return hostRuleAllows(rule, other.host, other.port); });
    }
    if (answer.rules.isEmpty()) {
        return other.command == answered.command && other.folder == answered.folder &&
               other.assignments == answered.assignments;
    }
    return rulesAllowCommand(answer.rules, other, home);
}

bool hostRuleAllows(const QString &rule, const QString &hostName, int port)
{
    const std::optional<Destination> destination = Destination::of(hostName, port);
    return destination && HostRules({.allowedDomains = {{rule}}}).decide(*destination).allows();
}

} // namespace cordon
