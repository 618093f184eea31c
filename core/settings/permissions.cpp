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
    if (inside.isEmpty() || (!denies && !allows))
        return std::nullopt;
    if (tool == u"Read" && denies)
        return Permission{findSettingKey(u"sandbox.filesystem.denyRead"), permissionPath(inside, origin), false, false,
                          inside};
    if (tool == u"Edit" || tool == u"Write") {
        const SettingKey *key =
            findSettingKey(denies ? u"sandbox.filesystem.denyWrite" : u"sandbox.filesystem.allowWrite");
        return Permission{key, permissionPath(inside, origin), false, allows, inside};
    }
    const QString label = inside.section(u':', 0, 0);
    if (tool == u"WebFetch" && inside.contains(u':') && (allows ? label : label.trimmed()) == u"domain") {
        const SettingKey *key =
            findSettingKey(denies ? u"sandbox.network.deniedDomains" : u"sandbox.network.allowedDomains");
        return Permission{key, inside.section(u':', 1).trimmed(), false, allows};
    }
    return std::nullopt;
}

Result<QStringList> readingsOf(const Permission &rule, const Origin &origin)
{
    if (rule.writtenPath.isEmpty())
        return readingsOf(*rule.key, rule.text);
    Result<QStringList> paths = readingsOf(*rule.key, rule.writtenPath);
    if (paths) {
        for (QString &path : *paths)
            path = permissionPath(path, origin);
    }
    return paths;
}

} // namespace cordon
