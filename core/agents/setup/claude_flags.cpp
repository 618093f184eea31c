#include "core/agents/setup/claude_flags.h"

#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/settings/permissions.h"
#include "core/settings/settings_file.h"

namespace cordon::agents {
namespace {

/// Commas and blanks separate the rules, except inside brackets.
QStringList splitToolList(const QString &list)
{
    QStringList rules{QString()};
    int depth = 0;
    for (const QChar character : list) {
        depth = std::max(0, depth + (character == u'(' ? 1 : character == u')' ? -1 : 0));
        if (depth == 0 && (character == u',' || character.isSpace()))
            rules << QString();
        else
            rules.last() += character;
    }
    return rules;
}

void addCommandRules(Entries &entries, const QStringList &rules, const QString &flag)
{
    const Origin origin{Layer::Flag, flag};
    for (const QString &written : rules) {
        if (const std::optional<Permission> rule = translatePermission(u"deny", written, origin);
            rule && rule->isCommandRule)
            entries << Entry{rule->text, origin, true};
    }
}

Result<> addSettingsFlag(GuardSettings &guard, const QString &value, const QString &folder)
{
    const QString flag = "--settings";
    const Result<JsonDocument> document = value.trimmed().startsWith(u'{')
                                              ? JsonDocument::parse(value.toUtf8(), flag)
                                              : readSettingsDocument({Layer::Flag, joinPath(folder, value)});
    if (!document)
        return document.error();
    const Json lists = memberAt(document->root.toJson(), "permissions");
    addCommandRules(guard.deniedCommands, stringsAt(lists, "deny"), flag);
    addCommandRules(guard.askCommands, stringsAt(lists, "ask"), flag);
    return {};
}

} // namespace

Result<GuardSettings> rulesInClaudeFlags(const QStringList &arguments, const QString &folder)
{
    GuardSettings guard;
    QString flag; // The one to which the next value belongs.
    for (const QString &argument : arguments.mid(1)) {
        QString value = argument;
        if (argument.startsWith(u'-')) {
            flag = argument.section(u'=', 0, 0);
            if (!argument.contains(u'='))
                continue;
            value = argument.section(u'=', 1);
        }
        if (flag == u"--disallowedTools" || flag == u"--disallowed-tools") {
            addCommandRules(guard.deniedCommands, splitToolList(value), flag);
        } else if (std::exchange(flag, {}) == u"--settings") {
            if (const Result<> added = addSettingsFlag(guard, value, folder); !added)
                return added.error();
        }
    }
    return guard;
}

} // namespace cordon::agents
