#include "core/trust/catalogue.h"

#include "core/base/text.h"
#include "core/settings/keys.h"

namespace cordon {
namespace {

ProtectedCatalogue readCatalogue()
{
    ProtectedCatalogue catalogue;
    for (const QString &line : builtInList("protected-content.txt")) {
        QStringList names = line.split(u' ');
        const QString role = names.takeFirst();
        for (const QString &name : names) {
            if (role.endsWith(u"-folder"))
                catalogue.folders[name.toUtf8()] = role;
            else if (name.startsWith(u'#'))
                catalogue.keys[name.sliced(1)] = role;
            else if (name.startsWith(u'%'))
                catalogue.flatKeys[name.sliced(1)] = role;
            else if (name.startsWith(u'/'))
                catalogue.rootPaths[name.sliced(1).toUtf8()] = role;
            else
                catalogue.agentNames[name.toUtf8()] = role;
        }
    }
    for (const SettingKey &key : settingKeys()) {
        for (const QString &spelling : key.project == ProjectRule::Trusted ? key.spellings() : QStringList())
            catalogue.keys[spelling] = "settings";
    }
    return catalogue;
}

} // namespace

QString ProtectedCatalogue::roleInAgentFolder(const QByteArray &name) const
{
    const qsizetype dot = name.lastIndexOf('.');
    return agentNames.value(name, dot < 0 ? QString() : agentNames.value('*' + name.sliced(dot)));
}

const ProtectedCatalogue &protectedCatalogue()
{
    static const ProtectedCatalogue catalogue = readCatalogue();
    return catalogue;
}

} // namespace cordon
