#include "core/editing/starter.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/editing/saving.h"
#include "core/settings/keys.h"

#include <QFile>

namespace cordon {

Result<> createUserSettings(const Host &host)
{
    const QString file = host.userSettingsFile();
    if (QFile::exists(file))
        return {};
    const Result<UniqueFd> lock = lockSettings(host, file);
    if (!lock)
        return lock.error();
    return QFile::exists(file) ? Result<>() : saveFile(file, starterSettings());
}

QByteArray starterSettings()
{
    const Json settings{{"version", settingsVersion}, {"guard", {{"allowed_commands", starterRules()}}}};
    return dumpJson(settings, 2) + '\n';
}

QStringList starterRules()
{
    return builtInList("starter-rules.txt");
}

} // namespace cordon
