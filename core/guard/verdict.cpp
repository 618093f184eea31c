#include "core/base/json.h"
#include "core/guard/review.h"

namespace cordon {
namespace {

Json groundsJson(Decision decision, Basis basis, const std::optional<Entry> &rule, const Message &reason)
{
    return {{"decision", nameOf(decision)},
            {"basis", nameOf(basis)},
            {"rule", rule ? Json(ruleAsWritten(*rule)) : Json()},
            {"file", rule ? Json(rule->origin.file) : Json()},
            {"reason", reason.english()}};
}

} // namespace

QStringList Verdict::suggestedRules() const
{
    QStringList rules;
    for (const SegmentVerdict &segment : segments) {
        if (segment.decision == Decision::Allow)
            continue;
        if (segment.suggestedRule.isEmpty())
            return {};
        rules << segment.suggestedRule;
    }
    rules.removeDuplicates();
    return rules;
}

QString ruleAsWritten(const Entry &rule)
{
    if (!rule.fileRule.isEmpty())
        return rule.fileRule;
    return rule.isPermissionRule ? "Bash(" + rule.text + ')' : rule.text;
}

QString nameOf(Decision decision)
{
    static constexpr const char *names[] = {"allow", "ask", "deny"};
    return names[static_cast<int>(decision)];
}

QString nameOf(Basis basis)
{
    static constexpr const char *names[] = {"rule", "harmless", "mode-off", "auto-allow", "undecided", "unparsed"};
    return names[static_cast<int>(basis)];
}

Json toJson(const Verdict &verdict)
{
    Json json = groundsJson(verdict.decision, verdict.basis, verdict.rule, verdict.reason);
    json["consultJudge"] = verdict.consultJudge;
    Json &segments = json["segments"] = Json::array();
    for (const SegmentVerdict &segment : verdict.segments) {
        Json item = groundsJson(segment.decision, segment.basis, segment.rule, segment.reason);
        item["text"] = segment.text;
        item["start"] = segment.start;
        item["length"] = segment.length;
        item["suggestedRule"] = segment.suggestedRule.isEmpty() ? Json() : Json(segment.suggestedRule);
        item["starterGroup"] = segment.starterGroup.isEmpty() ? Json() : Json(segment.starterGroup);
        segments.push_back(std::move(item));
    }
    return json;
}

} // namespace cordon
