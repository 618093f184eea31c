#include "core/settings/config_command.h"

#include "core/base/text.h"
#include "core/settings/keys.h"

#include <algorithm>

namespace cordon {

QString configCommandFor(const QString &key, const QStringList &values)
{
    const SettingKey *known = findSettingKey(key);
    QString command = (known && known->isList() ? "cordon config add " : "cordon config set ") + key;
    if (std::ranges::any_of(values, [](const QString &value) { return value.startsWith(u'-'); }))
        command += " --";
    for (const QString &value : values)
        command += u' ' + shellQuote(value);
    return command;
}

Message onlyForPeople()
{
    return msg("Settings",
               "Only a person can change Cordon's settings. Ask the user to run this command in their own terminal.");
}

} // namespace cordon
