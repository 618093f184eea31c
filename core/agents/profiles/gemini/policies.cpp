#include "core/agents/profiles/gemini/policies.h"

#include "core/agents/setup/agent_flags.h"
#include "core/agents/setup/own_rules.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/guard/review.h"
#include "core/settings/permissions.h"

#include <QRegularExpression>
#include <algorithm>

namespace cordon::agents {
namespace {

enum class PolicyTier { Project, User, Administrator };

struct PolicyRule {
    QString file;
    PolicyTier tier = PolicyTier::User;
    Json fields;

    [[nodiscard]] QString decision() const { return stringAt(fields, "decision"); }
    // Of two rules with one priority, the stricter counts.
    [[nodiscard]] auto rank() const
    {
        return std::tuple(tier, integerAt(fields, "priority"), decision() != u"allow", decision() == u"deny");
    }
};

QStringList stringOrList(const Json &object, const char *key)
{
    return memberAt(object, key).is_string() ? QStringList{stringAt(object, key)} : stringsAt(object, key);
}

bool startsWithAny(const QString &command, const QStringList &prefixes)
{
    return std::ranges::any_of(prefixes, [&](const QString &prefix) {
        return command.startsWith(prefix) && (command.size() == prefix.size() || command[prefix.size()].isSpace());
    });
}

// The hook is not told the mode. A restriction counts unless it is only for planning, when no command runs anyway.
bool isAboutShell(const PolicyRule &rule)
{
    const Json &fields = rule.fields;
    const QStringList tools = stringOrList(fields, "toolName");
    const QStringList modes = stringsAt(fields, "modes");
    const bool holdsAlways =
        modes.isEmpty() || (rule.decision() == u"allow" ? modes.contains("default") : modes != QStringList{"plan"});
    return holdsAlways && !fields.contains("mcpName") &&
           !isRuleForHookedRuns(stringOrList(fields, "commandPrefix").join(u' ')) &&
           (fields.contains("commandRegex") || fields.contains("commandPrefix") ||
            tools.contains("run_shell_command") || tools.contains("*"));
}

QList<PolicyRule> policyRulesFor(RuleCollector &collector, const OwnCase &call)
{
    QList<std::pair<QString, PolicyTier>> places{{call.folders.project + "/policies", PolicyTier::Project},
                                                 {call.folders.user + "/policies", PolicyTier::User},
                                                 {call.folders.managed + "/policies", PolicyTier::Administrator}};
    for (const auto &[flag, tier] :
         {std::pair{"--policy", PolicyTier::User}, {"--admin-policy", PolicyTier::Administrator}}) {
        const QString list = AgentFlags(call.request.caller.arguments).values({flag}).join(u',');
        for (const QString &path : list.split(u',', Qt::SkipEmptyParts))
            places.emplaceBack(expandPath(path.trimmed(), call.command.home, call.request.startFolder), tier);
    }
    QList<PolicyRule> rules;
    for (const auto &[place, tier] : std::as_const(places)) {
        for (const QString &file : place.endsWith(u".toml") ? QStringList{place} : collector.files(place, ".toml")) {
            const Json policy = collector.configuration(file);
            for (const Json &fields : memberAt(policy, "rule"))
                rules << PolicyRule{file, tier, fields};
        }
    }
    rules.removeIf([](const PolicyRule &rule) { return !isAboutShell(rule); });
    return rules;
}

// `tools.core` can admit the shell for some commands only.
std::optional<Objection> objectionOfCoreTools(RuleCollector &collector, const OwnCase &call,
                                              const QStringList &commands)
{
    for (const QString &folder : {call.folders.managed, call.folders.project, call.folders.user}) {
        const QString file = folder + "/settings.json";
        const Json tools = memberAt(collector.configuration(file), "tools");
        if (!tools.contains("core"))
            continue;
        const QStringList listed = stringsAt(tools, "core");
        RuleCollector admitted;
        for (const char *tool : {"run_shell_command", "ShellTool"}) {
            if (listed.contains(tool))
                return std::nullopt;
            admitted.addCalls(file, listed, tool, false);
        }
        QStringList prefixes;
        for (const OwnRule &rule : admitted.rules())
            prefixes << rule.translations;
        const auto isAdmitted = [&](const QString &command) { return startsWithAny(command, prefixes); };
        return std::ranges::all_of(commands, isAdmitted) ? std::nullopt
                                                         : std::optional(Objection::ofRule(true, "tools.core", file));
    }
    return std::nullopt;
}

// Gemini CLI holds its expressions against the call's arguments, written as JSON.
bool ruleMatches(const PolicyRule &rule, const QString &command)
{
    const QStringList prefixes = stringOrList(rule.fields, "commandPrefix");
    if (!prefixes.isEmpty())
        return startsWithAny(command, prefixes);
    const QRegularExpression expression(rule.fields.contains("commandRegex")
                                            ? R"("command":")" + stringAt(rule.fields, "commandRegex")
                                            : stringAt(rule.fields, "argsPattern"));
    if (!expression.isValid())
        return rule.decision() != u"allow";
    return expression.match(QString::fromUtf8(dumpJson({{"command", command}}))).hasMatch();
}

} // namespace

Result<std::optional<Objection>> objectionOfGeminiPolicies(const OwnCase &call)
{
    RuleCollector collector;
    QList<PolicyRule> rules = policyRulesFor(collector, call);
    std::ranges::stable_sort(rules, std::greater(), &PolicyRule::rank);
    const QString &text = call.command.command;
    const QStringList commands = simpleCommandsIn(text);
    std::optional<Objection> strongest = objectionOfCoreTools(collector, call, commands);
    for (const QString &command : commands + QStringList{text.trimmed()}) {
        const auto rule = std::ranges::find_if(rules, [&](const PolicyRule &one) { return ruleMatches(one, command); });
        if (rule != rules.end() && rule->decision() != u"allow" && (!strongest || !strongest->denies))
            strongest =
                Objection::ofRule(rule->decision() == u"deny", QString::fromUtf8(dumpJson(rule->fields)), rule->file);
    }
    const Result<QList<OwnRule>> whole = collector.result();
    if (!whole && !strongest)
        return whole.error();
    return strongest;
}

} // namespace cordon::agents
