#include "core/approval/answers.h"

#include "core/approval/denials.h"
#include "core/audit/redact.h"
#include "core/settings/config_command.h"
#include "core/settings/dangers.h"
#include "core/settings/validation.h"
#include <QMap>

namespace cordon {
namespace {

// Whether `other` was asked where an answer of this scope holds.
bool holdsFor(const ApprovalRequest &answered, AnswerScope scope, const ApprovalRequest &other)
{
    const bool fitsPlace = other.sandboxed || !answered.sandboxed || !other.traits().decidesStart;
    switch (scope) {
    case AnswerScope::Deny:
    case AnswerScope::Once:
        return false;
    case AnswerScope::Session:
        return fitsPlace && other.session == answered.session;
    case AnswerScope::Project:
        return fitsPlace && other.project == answered.project;
    case AnswerScope::Always:
    case AnswerScope::Never:
        return other.rulesFile == answered.rulesFile;
    }
    return false;
}

} // namespace

Result<> checkAnswer(const ApprovalRequest &question, const ApprovalAnswer &answer)
{
    if (!question.offers(answer.scope))
        return Error{msg("Approval", "This question does not take the answer “%1”.").arg(nameOf(answer.scope))};
    if (!question.canBeDeniedFor(answer.deniedFor))
        return Error{msg("Approval", "This question does not take the answer “%1”.").arg(nameOf(answer.deniedFor))};
    const KindTraits &traits = question.traits();
    const bool keepsDenialRules = isKept(answer.deniedFor) && traits.decidesStart && !answer.rules.isEmpty();
    if ((!isKept(answer.scope) && !keepsDenialRules) ||
        (answer.rules.isEmpty() && traits.keepsExactCommand && !isKeptInSettings(answer.scope)))
        return {};
    if (!traits.lists) {
        if (answer.rules != question.proposedRules)
            return Error{msg("Approval", "The answer to this question holds only for what it asks about.")};
        return {};
    }
    for (const QString &rule : answer.rules.isEmpty() ? QStringList{QString()} : answer.rules) {
        if (rule.trimmed().isEmpty())
            return Error{msg("Approval", "A rule cannot be empty.")};
        const SettingsItem item =
            answer.allows() ? traits.lists->allowingItem(rule.trimmed()) : SettingsItem{traits.lists->denyKey, rule};
        const SettingKey *key = findSettingKey(item.key);
        if (!key && answer.rules == question.proposedRules)
            continue;
        if (!key)
            return Error{
                msg("Approval", "A rule must have the same form as “%1”.").arg(question.proposedRules.value(0))};
        if (const Message problem = newItemProblem(*key, item.text, Layer::User); !problem.isEmpty())
            return Error{problem};
        if (!question.proposedRules.contains(rule) &&
            CommandSecrets(question.command, question.assignments).areIn(rule))
            return Error{msg("Approval", "This rule would store a secret from the command. Put * in its place.")};
    }
    return {};
}

Result<> checkEditedRules(const Host &host, const ApprovalRequest &question, const ApprovalAnswer &answer)
{
    const AnswerLists *lists = question.traits().lists;
    if (!lists || !answer.allows() || !isKept(answer.scope))
        return {};
    const auto settingsWith = [&](const QStringList &rules) {
        QMap<QString, Entries> entries;
        for (const QString &rule : rules) {
            const SettingsItem item = lists->allowingItem(rule.trimmed());
            entries[item.key] << Entry{item.text};
        }
        Settings settings;
        for (const auto &[name, items] : entries.asKeyValueRange()) {
            if (const SettingKey *key = findSettingKey(name))
                key->store(settings, items);
        }
        return settings;
    };
    const Exposures dangers = newDangers(settingsWith(question.proposedRules), settingsWith(answer.rules), host);
    if (dangers.isEmpty())
        return {};
    return Error{msg("Approval", "%1 An answer cannot keep that. If you mean it, run: %2")
                     .arg(dangers[0].effect)
                     .arg(configCommandFor(dangers[0].key, {dangers[0].value}))};
}

bool settles(const ApprovalRequest &answered, const ApprovalAnswer &answer, const ApprovalRequest &other,
             const QString &home)
{
    if (answer.scope == AnswerScope::Deny) {
        const auto covers = [&](const Grant &denial) { return denialCovers(denial, other, home); };
        return holdsFor(answered, answer.deniedFor, other) &&
               std::ranges::any_of(denialsFor(answered, answer.rules), covers);
    }
    if (other.kind != answered.kind || !holdsFor(answered, answer.scope, other))
        return false;
    const KindTraits &traits = other.traits();
    if (!answer.allows())
        return traits.lists && traits.lists->rulesRefuse(answer.rules, other, home);
    if (!other.offers(answer.scope == AnswerScope::Project ? AnswerScope::Project : AnswerScope::Session))
        return false;
    if (answer.rules.isEmpty()) {
        return traits.keepsExactCommand && other.command == answered.command && other.folder == answered.folder &&
               other.assignments == answered.assignments;
    }
    return traits.rulesAllow(answer.rules, other, home);
}

} // namespace cordon
