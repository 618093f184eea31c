#include "core/settings/permissions.h"

#include "core/base/paths.h"
#include "core/settings/readings.h"

namespace cordon {
namespace {

/// In these rules "//x" is absolute, and "/x" starts at the project's root or beside the user's own file.
QString permissionPath(const QString &written, const Origin &origin)
{
    if (written.startsWith(u"//"))
        return written.sliced(1);
    if (written.startsWith(u'/'))
        return (origin.layer == Layer::OtherTool ? parentOf(origin.file) : QString(".")) + written;
    return written;
}

/// In a rule that denies or asks, one name counts at any depth, whether it stands alone or before "/" or "/**".
QString restrictedPath(const QString &written, const Origin &origin)
{
    const QString name = written.section(u'/', 0, 0);
    const QString rest = written.mid(name.size());
    const bool isBare = !name.isEmpty() && name != u"." && name != u".." && name != u"~" && name != u"**" &&
                        !name.startsWith(u'$') && (rest.isEmpty() || rest == u"/" || rest == u"/**");
    return isBare ? "**/" + written : permissionPath(written, origin);
}

Permission fileRestriction(const SettingKey *key, const QString &whole, const QString &inside, bool asks,
                           const Origin &origin)
{
    const bool isException = inside.size() > 1 && inside.startsWith(u'!');
    QString path = inside.mid(isException ? 1 : 0);
    if (isException && (path.startsWith(u'/') || path.startsWith(u'~')))
        path.prepend(path.startsWith(u'/') ? "." : "./");
    return {key, restrictedPath(path, origin), false, false, path, whole, asks, isException};
}

} // namespace

std::optional<Permission> translatePermission(QStringView list, const QString &rule, const Origin &origin)
{
    const QStringView whole = QStringView(rule).trimmed();
    const qsizetype open = whole.endsWith(u')') ? whole.indexOf(u'(') : -1;
    const QString inside = open < 0 ? QString() : whole.sliced(open + 1).chopped(1).trimmed().toString();
    const bool denies = list == u"deny";
    const bool allows = list == u"allow";
    // A space before the bracket is forgiven only where the rule restricts.
    const QStringView written = open < 0 ? whole : whole.first(open);
    const QStringView tool = allows ? written : written.trimmed();
    if (tool == u"Bash" && (open < 0 || !inside.isEmpty())) {
        const SettingKey *key = findSettingKey(denies   ? u"guard.denied_commands"
                                               : allows ? u"guard.allowed_commands"
                                                        : u"guard.ask_commands");
        return Permission{key, open < 0 ? QString("*") : inside, true};
    }
    if (inside.isEmpty())
        return std::nullopt;
    const bool edits = tool == u"Edit" || tool == u"Write";
    // Claude Code ignores Write(…) rules. As restrictions they still say what the user wants.
    if (tool == u"Edit" && allows)
        return Permission{findSettingKey(u"sandbox.filesystem.allowWrite"), permissionPath(inside, origin), false, true,
                          inside};
    if ((edits || tool == u"Read") && !allows) {
        const SettingKey *key =
            findSettingKey(edits ? u"sandbox.filesystem.denyWrite" : u"sandbox.filesystem.denyRead");
        return fileRestriction(key, whole.toString(), inside, !denies, origin);
    }
    if (!denies && !allows)
        return std::nullopt;
    const QString label = inside.section(u':', 0, 0);
    if (tool == u"WebFetch" && inside.contains(u':') && (allows ? label : label.trimmed()) == u"domain") {
        const SettingKey *key =
            findSettingKey(denies ? u"sandbox.network.deniedDomains" : u"sandbox.network.allowedDomains");
        return Permission{key, inside.section(u':', 1).trimmed(), false, allows};
    }
    return std::nullopt;
}

bool isRuleForHookedRuns(const QString &rule)
{
    return rule.contains(u"cordon") && rule.contains(u"--from-hook");
}

bool hasRelativePath(const QString &fileRule)
{
    const QString path = fileRule.section(u'(', 1).trimmed();
    return !path.startsWith(u'/') && !path.startsWith(u'~');
}

Result<QStringList> portableFileRules(const Permission &rule, const Origin &origin)
{
    if (!rule.writtenPath.startsWith(u'/') && !rule.writtenPath.startsWith(u'{'))
        return QStringList{rule.fileRule};
    Result<QStringList> rules = readingsOf(rule, origin);
    const QString head = rule.fileRule.section(u'(', 0, 0) + (rule.isException ? "(!" : "(");
    for (qsizetype index = 0; rules && index < rules->size(); ++index) {
        QString &text = (*rules)[index];
        text.prepend(text.startsWith(u'/') ? head + u'/' : head).append(u')');
    }
    return rules;
}

Result<QStringList> readingsOf(const Permission &rule, const Origin &origin)
{
    if (rule.writtenPath.isEmpty())
        return readingsOf(*rule.key, rule.text);
    Result<QStringList> paths = readingsOf(*rule.key, rule.writtenPath);
    if (paths) {
        for (QString &path : *paths)
            path = rule.fileRule.isEmpty() ? permissionPath(path, origin) : restrictedPath(path, origin);
    }
    return paths;
}

} // namespace cordon
