#include "core/agents/profiles/claude/permissions.h"

#include "core/agents/setup/agent_files.h"
#include "core/agents/setup/agent_flags.h"
#include "core/agents/setup/own_rules.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/guard/review.h"
#include "core/settings/permissions.h"
#include "core/settings/settings_file.h"

namespace cordon::agents {
namespace {

/// The value of `permissions` in one file or option.
struct PermissionLists {
    QString source;
    Json lists;
};

QList<PermissionLists> listsInFiles(RuleCollector &collector, const QStringList &files)
{
    QList<PermissionLists> found;
    for (const QString &file : files)
        found << PermissionLists{file, memberAt(collector.configuration(file), "permissions")};
    return found;
}

QList<PermissionLists> listsOfAdministrator(RuleCollector &collector, const AgentFolders &folders)
{
    const Result<QStringList> managed = claudeManagedFiles(folders);
    if (!managed)
        collector.fail(managed.error());
    return listsInFiles(collector, managed.valueOr({}) << folders.user + "/remote-settings.json");
}

QList<PermissionLists> listsInFlags(RuleCollector &collector, const HookRequest &request)
{
    const AgentFlags flags(request.caller.arguments);
    QList<PermissionLists> found{
        {"--disallowedTools", {{"deny", flags.toolRules({"--disallowedTools", "--disallowed-tools"})}}},
        {"--allowedTools", {{"allow", flags.toolRules({"--allowedTools", "--allowed-tools"})}}}};
    const QString flag = "--settings";
    for (const QString &value : flags.values({flag})) {
        const Result<JsonDocument> document =
            value.trimmed().startsWith(u'{')
                ? JsonDocument::parse(value.toUtf8(), flag)
                : readSettingsDocument({Layer::Flag, joinPath(request.startFolder, value)});
        if (document)
            found << PermissionLists{flag, memberAt(document->root.toJson(), "permissions")};
        else
            collector.fail(document.error());
    }
    return found;
}

void addFileRule(RuleCollector &collector, const Permission &rule, const Origin &origin)
{
    const Result<QStringList> paths = readingsOf(rule, origin);
    if (!paths)
        return collector.fail(paths.error());
    FilesystemSettings &files = collector.fileRules;
    Entries &entries = rule.key->name.endsWith(u"Read") ? (rule.asks ? files.askRead : files.denyRead)
                                                        : (rule.asks ? files.askWrite : files.denyWrite);
    for (Entry &earlier : entries) {
        if (rule.isException && earlier.origin == origin && hasRelativePath(earlier.fileRule))
            earlier.exceptions << rule.text;
    }
    for (const QString &path : rule.isException ? QStringList() : *paths)
        entries << Entry{path, origin, false, rule.fileRule};
}

void addRestrictions(RuleCollector &collector, const QList<PermissionLists> &sources)
{
    for (const auto &[source, lists] : sources) {
        const Origin origin{Layer::Flag, source};
        for (const QString list : {"deny", "ask"}) {
            for (const QString &written : stringsAt(lists, qPrintable(list))) {
                const std::optional<Permission> rule = translatePermission(list, written, origin);
                if (rule && rule->isCommandRule)
                    collector.add({source, written, list == u"deny", {rule->text}, true});
                else if (rule && !rule->fileRule.isEmpty())
                    addFileRule(collector, *rule, origin);
            }
        }
    }
}

} // namespace

Result<QStringList> claudeManagedFiles(const AgentFolders &folders)
{
    Result<QStringList> files = filesEndingIn(folders.managed + "/managed-settings.d", ".json");
    if (files)
        *files << folders.managed + "/managed-settings.json";
    return files;
}

void collectClaudeManagedRules(RuleCollector &collector, const AgentFolders &folders)
{
    addRestrictions(collector, listsOfAdministrator(collector, folders));
}

void collectClaudeFlagRules(RuleCollector &collector, const HookRequest &request)
{
    addRestrictions(collector, listsInFlags(collector, request));
}

Result<std::optional<Objection>> objectionOfClaudeMode(const OwnCase &call)
{
    const bool denies = call.request.mode == u"dontAsk";
    if (!denies && call.request.mode != u"plan")
        return std::nullopt;
    RuleCollector collector;
    const AgentFolders &folders = call.folders;
    const QStringList files{folders.user + "/settings.json", folders.project + "/settings.json",
                            folders.project + "/settings.local.json"};
    Settings settings;
    settings.sandbox.autoAllowBashIfSandboxed = false;
    settings.guard.starterRules = {{"inspect"}, {"git-read"}};
    for (const auto &[source, lists] : listsInFiles(collector, files) + listsOfAdministrator(collector, folders) +
                                           listsInFlags(collector, call.request)) {
        const Origin origin{Layer::Flag, source};
        for (const QString &written : stringsAt(lists, "allow")) {
            const std::optional<Permission> rule = translatePermission(u"allow", written, origin);
            if (rule && rule->isCommandRule && rule->text == u"*")
                return std::nullopt;
            if (rule && rule->isCommandRule)
                settings.guard.allowedCommands << Entry{rule->text, origin, true};
        }
    }
    // An allow rule that could not be read only holds more back.
    if (review(settings, call.command).decision == Decision::Allow)
        return std::nullopt;
    return std::optional(
        Objection{denies, msg("Hook", "Claude Code is in the mode “%1”, and this command does more than look around.")
                              .arg(call.request.mode)});
}

} // namespace cordon::agents
