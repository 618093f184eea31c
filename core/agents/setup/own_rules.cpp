#include "core/agents/setup/own_rules.h"

#include "core/agents/setup/agent_files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/workspace/context.h"

#include <QRegularExpression>

namespace cordon::agents {
namespace {

constexpr qsizetype maxTranslations = 64;

QStringList stringOrList(const Json &object, const char *key)
{
    return memberAt(object, key).is_string() ? QStringList{stringAt(object, key)} : stringsAt(object, key);
}

// Codex's pattern is a list of words, where a nested list gives alternatives.
QStringList prefixesOf(const Json &pattern)
{
    QStringList prefixes{QString()};
    for (const Json &position : pattern) {
        QStringList longer;
        for (const Json &word : position.is_array() ? position : Json::array({position})) {
            if (!word.is_string() || prefixes.size() > maxTranslations)
                return {};
            for (const QString &prefix : std::as_const(prefixes))
                longer << QString(prefix + u' ' + shellQuote(word.get<QString>())).trimmed();
        }
        prefixes = longer;
    }
    return pattern.is_array() && !pattern.empty() ? prefixes : QStringList();
}

// The calls of a Starlark file as lists of tokens, with strings in JSON's quotes.
QList<QStringList> prefixRuleCalls(const QString &source)
{
    static const QRegularExpression token(R"(#[^\n]*+|"(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'|\w++|\S)");
    QList<QStringList> calls;
    int depth = 0;
    bool isInCall = false;
    for (auto matches = token.globalMatch(source); matches.hasNext();) {
        QString text = matches.next().captured();
        if (text.startsWith(u'\'') && text.size() > 1)
            text = u'"' + text.sliced(1).chopped(1).replace("\\'", "'").replace(u'"', "\\\"") + u'"';
        if (!isInCall && text == u"prefix_rule") {
            calls.emplaceBack();
            isInCall = true;
        }
        if (!isInCall || text.startsWith(u'#'))
            continue;
        if (text == u"]" && calls.last().last() == u",")
            calls.last().removeLast();
        calls.last() << text;
        depth += text == u"(" ? 1 : text == u")" ? -1 : 0;
        isInCall = depth > 0 || text == u"prefix_rule";
    }
    return calls;
}

// Null unless the argument is a literal.
Json argumentOf(const QStringList &call, const QString &name)
{
    QString literal;
    int depth = 0;
    const qsizetype at = call.indexOf(name);
    for (const QString &text : at < 0 ? QStringList() : call.mid(at + 2)) {
        if (depth == 0 && (text == u"," || text == u")"))
            break;
        depth += text == u"[" ? 1 : text == u"]" ? -1 : 0;
        literal += text;
    }
    return parseJson(literal.toUtf8()).valueOr({});
}

class RuleCollector {
public:
    QList<OwnRule> rules;
    std::optional<Error> error;

    void codexRules(const QString &folder)
    {
        for (const QString &file : filesEndingIn(folder + "/rules", ".rules")) {
            for (const QStringList &call :
                 prefixRuleCalls(QString::fromUtf8(checked(readForChange(file)).before.value_or("")))) {
                const Json decision = argumentOf(call, "decision");
                if (decision == "allow" ||
                    (!call.contains("decision") && !call.contains("\"forbidden\"") && !call.contains("\"prompt\"")))
                    continue;
                const QStringList prefixes =
                    decision.is_string() ? prefixesOf(argumentOf(call, "pattern")) : QStringList();
                rules << OwnRule{file, call.join(QString()), decision != "prompt", prefixes};
            }
        }
    }

    void geminiRules(const QString &folder)
    {
        const QString settings = folder + "/settings.json";
        const Json content = checked(readConfiguration(settings));
        for (const char *tool : {"run_shell_command", "ShellTool"})
            calls(settings, stringsAt(memberAt(content, "tools"), "exclude") + stringsAt(content, "excludeTools"), tool,
                  true);
        for (const QString &file : filesEndingIn(folder + "/policies", ".toml")) {
            const Json policy = checked(readConfiguration(file));
            for (const Json &rule : memberAt(policy, "rule")) {
                const QStringList prefixes = stringOrList(rule, "commandPrefix");
                const QStringList tools = stringOrList(rule, "toolName");
                const bool coversShell = rule.contains("commandRegex") || !prefixes.isEmpty() ||
                                         tools.contains("run_shell_command") ||
                                         (tools.contains("*") && !rule.contains("mcpName"));
                if (const QString decision = stringAt(rule, "decision"); decision != u"allow" && coversShell)
                    rules << OwnRule{file, QString::fromUtf8(dumpJson(rule)), decision == u"deny", prefixes};
            }
        }
    }

    void permissions(const QString &file, const QString &tool)
    {
        const Json lists = memberAt(checked(readConfiguration(file)), "permissions");
        calls(file, stringsAt(lists, "deny"), tool, true);
        calls(file, stringsAt(lists, "ask"), tool, false);
    }

private:
    // Entries of the form TOOL(COMMAND).
    void calls(const QString &file, const QStringList &entries, const QString &tool, bool denies)
    {
        for (const QString &entry : entries) {
            if (!entry.startsWith(tool + u'(') || !entry.endsWith(u')'))
                continue;
            QString inside = entry.sliced(tool.size() + 1).chopped(1).trimmed();
            // Cursor parts the program from its arguments with a colon.
            if (const qsizetype colon = inside.indexOf(u':');
                tool == u"Shell" && colon > 0 && inside.sliced(colon) != u":*")
                inside[colon] = u' ';
            rules << OwnRule{file, entry, denies, inside.isEmpty() ? QStringList() : QStringList{inside}};
        }
    }

    template <typename T>
    T checked(const Result<T> &read)
    {
        if (!read && !error)
            error = read.error();
        return read.valueOr({});
    }
};

RuleCollector collectRules(const AgentSetup &setup, Agent agent, const QString &workspace)
{
    const QString user = agentFolder(setup.host, agent);
    const QString managed = filesOf(setup, agent, ConnectionScope::Managed).folder;
    QStringList folders{user, managed};
    if (!workspace.isEmpty())
        folders << workspace + "/." + nameOf(agent);

    RuleCollector collector;
    for (const QString &folder : std::as_const(folders)) {
        if (agent == Agent::Codex)
            collector.codexRules(folder);
        else if (agent == Agent::Gemini)
            collector.geminiRules(folder);
        else if (agent == Agent::Cursor)
            collector.permissions(folder + (folder == user ? "/cli-config.json" : "/cli.json"), "Shell");
    }
    // Claude Code's user and project rules are among Cordon's own layers.
    if (agent == Agent::Claude) {
        for (const QString &file :
             filesEndingIn(managed + "/managed-settings.d", ".json") + QStringList{managed + "/managed-settings.json"})
            collector.permissions(file, "Bash");
    }
    return collector;
}

} // namespace

Message OwnRule::lossNotice() const
{
    return msg("Agents", "The agent's own rule %1 in %2 does not see the commands that go through Cordon. To keep it, "
                         "add an equivalent to %3.")
        .arg(written)
        .arg(file)
        .arg(settingsKey());
}

Result<QList<OwnRule>> uncoveredRules(const AgentSetup &setup, Agent agent, const QString &workspace)
{
    RuleCollector found = collectRules(setup, agent, workspace);
    if (found.error)
        return *found.error;
    if (found.rules.isEmpty())
        return found.rules;
    const Result<Context> context = loadContext(setup.host, workspace);
    if (!context)
        return context.error();
    const GuardSettings &guard = context->settings.guard;
    QList<OwnRule> uncovered;
    for (OwnRule &rule : found.rules) {
        const Entries known = rule.denies ? guard.deniedCommands : guard.deniedCommands + guard.askCommands;
        const qsizetype covered = rule.translations.removeIf([&](const QString &text) {
            return std::ranges::any_of(known, [&](const Entry &entry) { return entry.text == text; });
        });
        if (covered == 0 || !rule.translations.isEmpty())
            uncovered << rule;
    }
    return uncovered;
}

} // namespace cordon::agents
