#include "core/approval/proposal.h"

#include "core/approval/kinds.h"
#include "core/approval/rules.h"
#include "core/audit/records.h"
#include "core/guard/review.h"
#include "core/settings/keys.h"

namespace cordon {
namespace {

// An allow rule never outweighs the deny or ask rule that such a record names.
template <typename Record>
bool wasRefusedByRule(const Record &record)
{
    return record.decision == AuditDecision::Deny && !record.rule.isEmpty();
}

RuleProposal proposalFor(const CommandRecord &record, const QString &home)
{
    const AnswerLists *lists = traitsOf(QuestionKind::Command).lists;
    const Verdict verdict = review({}, {record.command, record.folder, home, false});
    RuleProposal proposal{verdict.suggestedRules(), {}, {"guard.ask_commands", lists->denyKey}};
    if (proposal.items.isEmpty()) {
        for (const SegmentVerdict &segment : verdict.segments)
            proposal.items << segment.text;
    } else if (!wasRefusedByRule(record) && record.decidedBy != DecidedBy::Error && !record.askedToLeave) {
        proposal.allowingKey = lists->allowKey;
    }
    proposal.items.removeDuplicates();
    return proposal;
}

RuleProposal proposalFor(const NetworkRecord &record)
{
    if (record.host.isEmpty())
        return {};
    const AnswerLists *lists = traitsOf(QuestionKind::Host).lists;
    RuleProposal proposal{{hostRuleFor(record.host, record.port)}};
    if (!wasRefusedByRule(record))
        proposal.allowingKey = lists->allowKey;
    proposal.restrictingKeys.append(lists->denyKey);
    return proposal;
}

RuleProposal proposalFor(const ViolationRecord &record)
{
    const SettingKey *key = findSettingKey(record.settingKey);
    if (!key || !key->isList())
        return {};
    return {{record.settingValue}, key->name, {}};
}

} // namespace

QStringList RuleProposal::itemsFor(const QString &key) const
{
    QStringList suited = items;
    for (QString &item : suited) {
        if (key != allowingKey)
            item = asRestriction(item);
    }
    return suited;
}

RuleProposal proposeRule(const nlohmann::json &record, const QString &home)
{
    if (const auto command = readRecordAs<CommandRecord>(record))
        return proposalFor(*command, home);
    if (const auto connection = readRecordAs<NetworkRecord>(record))
        return proposalFor(*connection);
    const auto violation = readRecordAs<ViolationRecord>(record);
    return violation ? proposalFor(*violation) : RuleProposal();
}

} // namespace cordon
