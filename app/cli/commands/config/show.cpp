#include "app/cli/commands/config/show.h"

#include "app/cli/output.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/guard/review.h"
#include "core/settings/dangers.h"
#include "core/settings/keys.h"
#include "core/settings/presets.h"
#include "core/settings/starter_groups.h"

namespace cordon::cli {
namespace {

Json originJson(const Origin &origin, bool isLocked)
{
    return {{"layer", layerName(origin.layer)}, {"file", origin.file}, {"locked", isLocked}};
}

QString originText(const Context &context, const Origin &origin)
{
    if (origin.layer == Layer::Default)
        return msg("Config", "default").text();
    const QString file = withTilde(origin.file, context.host.home);
    return origin.layer == Layer::Managed ? msg("Config", "%1 (locked)").arg(file).text() : file;
}

/// Items are grouped under their file, since a list can have hundreds.
void printList(const Context &context, const QString &name, const Entries &entries)
{
    printLine(QString());
    printLine(name);
    const Origin *current = nullptr;
    for (const Entry &entry : entries) {
        if (!current || *current != entry.origin)
            printLine("  " + visible(originText(context, entry.origin)));
        current = &entry.origin;
        printLine("    " + visible(ruleAsWritten(entry)));
    }
}

} // namespace

void printSettings(const Context &context)
{
    printLine(msg("Config", "Preset: %1").arg(presetName(context.settings)));
    if (const Preset *preset = presetOf(context.settings))
        printLine(preset->summary);
    if (context.awaitsUndo)
        printLine(
            msg("Config", "Review is on, because changes cannot be undone here and guard.off_needs_undo is set."));
    for (const Exposure &danger : dangersOf(context.settings, context.host))
        printLine(msg("Config", "Danger: %1").arg(danger.effect));
    if (!context.origins.contains("guard.starter_rules"))
        printLine(starterUpdateOffer());
    printLine(QString());
    QList<QStringList> rows;
    QList<const SettingKey *> lists;
    for (const SettingKey &key : settingKeys()) {
        if (!context.listEntries.value(key.name).isEmpty()) {
            lists << &key;
        } else {
            rows << QStringList{key.name, QString::fromUtf8(dumpJson(key.toJson(key.valueIn(context.settings)))),
                                originText(context, context.origins.value(key.name))};
        }
    }
    printTable(rows);
    for (const SettingKey *key : lists)
        printList(context, key->name, context.listEntries.value(key->name));
    const FilesystemSettings &files = context.settings.sandbox.filesystem;
    if (const Entries asked = files.askRead + files.askWrite; !asked.isEmpty())
        printList(context, "permissions.ask", asked);
    const QList<SettingsWarning> warnings = context.allWarnings();
    if (!warnings.isEmpty()) {
        printLine(QString());
        printLine(msg("Config", "Warnings:"));
    }
    for (const SettingsWarning &warning : warnings)
        printLine("  " + warning.message().text());
}

void printSettingsJson(const Context &context)
{
    Json origins;
    for (const SettingKey &key : settingKeys()) {
        Json &origin = origins[key.name.toStdString()];
        origin = originJson(context.origins.value(key.name), context.isLocked(key.name));
        if (key.isList())
            origin["entries"] = Json::array();
        for (const Entry &entry : context.listEntries.value(key.name)) {
            Json item = originJson(entry.origin, entry.origin.layer == Layer::Managed);
            item["value"] = entry.text;
            if (entry.isPermissionRule)
                item["permissionRule"] = true;
            if (!entry.fileRule.isEmpty())
                item["fileRule"] = entry.fileRule;
            origin["entries"].push_back(std::move(item));
        }
    }
    Json warnings = Json::array();
    for (const SettingsWarning &warning : context.allWarnings())
        warnings.push_back(warning.toJson());
    printJson({{"preset", presetName(context.settings)},
               {"workspace", context.workspace},
               {"settings", settingsToJson(context.settings)},
               {"origins", origins},
               {"warnings", warnings}});
}

} // namespace cordon::cli
