#include "core/approval/proposal.h"

#include "core/approval/coverage.h"
#include "core/audit/reader.h"
#include "core/base/json.h"
#include "core/guard/review.h"
#include "core/settings/keys.h"

namespace cordon {
namespace {

// An allow rule never outweighs the deny or ask rule that such a record names.
bool wasRefusedByRule(const Json &record)
{
    return stringAt(record, "decision") == u"deny" && !stringAt(record, "rule").isEmpty();
}

RuleProposal proposalForCommand(const Json &record, const QString &home)
{
    const Verdict verdict = review({}, {stringAt(record, "command"), stringAt(record, "folder"), home});
    RuleProposal proposal{verdict.suggestedRules(), {}, {"guard.ask_commands", "guard.denied_commands"}};
    if (proposal.items.isEmpty()) {
        for (const SegmentVerdict &segment : verdict.segments)
            proposal.items << segment.text;
    } else if (!wasRefusedByRule(record) && stringAt(record, "decidedBy") != u"error" &&
               !boolAt(record, "askedToLeave")) {
        proposal.allowingKey = settingKeyFor(RequestKind::Command);
    }
    proposal.items.removeDuplicates();
    return proposal;
}

RuleProposal proposalForConnection(const Json &record)
{
    if (stringAt(record, "host").isEmpty())
        return {};
    // Someone who allows a web site does not mean its database or its ssh server.
    const qint64 port = integerAt(record, "port");
    const QString destination = summaryOf(record);
    return {{port == 80 || port == 443 ? destination.section(u':', 0, -2) : destination},
            wasRefusedByRule(record) ? QString() : settingKeyFor(RequestKind::Host),
            {"sandbox.network.deniedDomains"}};
}

RuleProposal proposalForViolation(const Json &record)
{
    const Json &setting = memberAt(record, "setting");
    const SettingKey *key = findSettingKey(stringAt(setting, "key"));
    if (!key || !key->isList())
        return {};
    return {{stringAt(setting, "value")}, key->name, {}};
}

} // namespace

QStringList RuleProposal::itemsFor(const QString &key) const
{
    QStringList suited = items;
    for (QString &item : suited) {
        if (key != allowingKey && item.endsWith(" $"))
            item.chop(2);
    }
    return suited;
}

RuleProposal proposeRule(const Json &record, const QString &home)
{
    const QString event = stringAt(record, "event");
    if (event == u"command")
        return proposalForCommand(record, home);
    if (event == u"network")
        return proposalForConnection(record);
    return event == u"violation" ? proposalForViolation(record) : RuleProposal();
}

} // namespace cordon
