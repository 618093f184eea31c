#include "app/center/preferences.h"

#include "app/i18n/language.h"
#include "core/base/files.h"
#include "core/base/json.h"

namespace cordon::center {
namespace {

constexpr int preferencesVersion = 1;
constexpr qsizetype recentWorkspacesKept = 10;

QStringList themeNames()
{
    return {"system", "light", "dark"};
}

QString preferencesFile(const Host &host)
{
    return host.dataFolder + "/window.json";
}

Result<Json> readPreferences(const Host &host)
{
    const auto content = readFileIfPresent(preferencesFile(host), 1 << 20);
    if (!content)
        return content.error();
    Result<Json> json = parseJson(content->value_or("{}"));
    if (!json || !json->is_object() || integerAt(*json, "v") > preferencesVersion) {
        return Error{msg("Window", "The window’s preferences are not saved, because this file is damaged or comes from "
                                   "a newer Cordon."),
                     preferencesFile(host)};
    }
    return json;
}

} // namespace

Preferences Preferences::load(const Host &host)
{
    const Json json = readPreferences(host).valueOr(nullptr);
    Preferences loaded;
    loaded.theme = static_cast<Theme>(std::max<qsizetype>(themeNames().indexOf(stringAt(json, "theme")), 0));
    if (const QString code = stringAt(json, "language"); isLanguage(code))
        loaded.language = code;
    loaded.staysInTray = boolAt(json, "tray");
    loaded.recentWorkspaces = stringsAt(json, "recent").mid(0, recentWorkspacesKept);
    loaded.windowSize = QSize(static_cast<int>(integerAt(json, "width", loaded.windowSize.width())),
                              static_cast<int>(integerAt(json, "height", loaded.windowSize.height())));
    for (const Json &missed : memberAt(json, "missed")) {
        loaded.missed << MissedRequest{QDateTime::fromString(stringAt(missed, "time"), Qt::ISODate),
                                       stringAt(missed, "who"), stringAt(missed, "about")};
    }
    return loaded;
}

Result<> Preferences::save(const Host &host) const
{
    Result<Json> json = readPreferences(host);
    if (!json)
        return json.error();
    Json &list = (*json)["missed"] = Json::array();
    for (const auto &[time, who, about] : missed)
        list.push_back({{"time", time.toString(Qt::ISODate)}, {"who", who}, {"about", about}});
    json->update({{"v", preferencesVersion},
                  {"theme", themeNames().at(static_cast<int>(theme))},
                  {"language", language},
                  {"tray", staysInTray},
                  {"recent", recentWorkspaces},
                  {"width", windowSize.width()},
                  {"height", windowSize.height()}});
    return saveFile(preferencesFile(host), dumpJson(*json, 2).append('\n'));
}

void Preferences::noteWorkspace(const QString &workspace)
{
    if (workspace.isEmpty())
        return;
    recentWorkspaces.removeAll(workspace);
    recentWorkspaces = QStringList{workspace} + recentWorkspaces.mid(0, recentWorkspacesKept - 1);
}

} // namespace cordon::center
