#include "core/approval/credential_rule.h"

#include "core/approval/question.h"
#include "core/approval/rules.h"

#include <algorithm>

namespace cordon {
namespace {

bool rulesCoverAct(const QStringList &rules, const ApprovalRequest &question, const QString &)
{
    const std::optional<CredentialRule> asked = CredentialRule::parse(question.proposedRules.value(0));
    return asked && std::ranges::any_of(rules, [&](const QString &text) {
               const std::optional<CredentialRule> rule = CredentialRule::parse(text);
               return rule && rule->covers(*asked);
           });
}

} // namespace

std::optional<CredentialRule> CredentialRule::parse(const QString &text)
{
    if (text == nameOf(CredentialUse::Sign))
        return CredentialRule{CredentialUse::Sign, {}};
    const std::optional<CredentialScope> scope = CredentialScope::parse(text.section(u' ', 1));
    for (const CredentialUse use : {CredentialUse::Read, CredentialUse::Write}) {
        if (scope && text.section(u' ', 0, 0) == nameOf(use))
            return CredentialRule{use, *scope};
    }
    return std::nullopt;
}

bool CredentialRule::covers(const CredentialRule &other) const
{
    switch (other.use) {
    case CredentialUse::Read:
        return (use == CredentialUse::Read || use == CredentialUse::Write) && scope.covers(other.scope);
    case CredentialUse::Write:
        return use == CredentialUse::Write && scope.covers(other.scope);
    case CredentialUse::Sign:
        return use == CredentialUse::Sign;
    case CredentialUse::Irreversible:
        break;
    }
    return false;
}

QString CredentialRule::text() const
{
    return use == CredentialUse::Sign ? nameOf(use) : nameOf(use) + u' ' + scope.text();
}

SettingsItem CredentialRule::inSettings() const
{
    switch (use) {
    case CredentialUse::Read:
        return {"sandbox.credentials.read", scope.text()};
    case CredentialUse::Write:
        return {"sandbox.credentials.write", scope.text()};
    case CredentialUse::Irreversible:
    case CredentialUse::Sign:
        break;
    }
    return {};
}

const KindTraits &credentialRow()
{
    static const AnswerLists lists{
        .allowKey = "sandbox.credentials.read",
        .denyKey = "sandbox.network.deniedDomains",
        .denial = msg("Approval", "Never allow a connection to “%1”."),
        .rulesRefuse =
            [](const QStringList &rules, const ApprovalRequest &question, const QString &) {
                return std::ranges::any_of(
                    rules, [&](const QString &rule) { return hostRuleMatches(rule, question.host, question.port); });
            },
        .itemOfRule =
            [](const QString &text) {
                const std::optional<CredentialRule> rule = CredentialRule::parse(text);
                return rule ? rule->inSettings() : SettingsItem();
            },
    };
    static const KindTraits row{
        .name = "credential",
        .noun = msg("Approval", "use of a credential"),
        .icon = "lock",
        .heading = [](const ApprovalRequest &) { return msg("Approval", "May this command act as you?"); },
        .sentence =
            [](const ApprovalRequest &question) {
                return msg("Approval", "May this command act as you? %1").arg(question.act);
            },
        .risk = [](const ApprovalRequest &question) { return question.risk; },
        .subject = [](const ApprovalRequest &question) { return question.act.text(); },
        .subjectLabel = msg("Approval", "Act"),
        .onceLabel = msg("Approval", "Allow once"),
        .waiting =
            [](const ApprovalRequest &) {
                return plural("Approval", "Waiting up to %n second(s) for approval to use your credential, in Cordon’s "
                                          "window or “cordon approvals watch”.");
            },
        .refusal = [](const ApprovalRequest &) { return msg("Approval", "Refused by the user."); },
        .isDanger = false,
        .decidesStart = false,
        .keepsForSession = true,
        .keepsForProject = true,
        .keepsExactCommand = false,
        .lists = &lists,
        .rulesAllow = rulesCoverAct,
    };
    return row;
}

} // namespace cordon
