#include "core/editing/editor.h"

#include "core/audit/log.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/editing/editing_steps.h"
#include "core/formats/document_editor.h"
#include "core/settings/merge.h"
#include "core/settings/permissions.h"
#include "core/settings/presets.h"
#include "core/settings/settings_file.h"
#include "core/settings/validation.h"

#include <QFile>
#include <QSet>

namespace cordon {
namespace {

using EditAction = SettingsEdit::Action;

/// The spelling that the file already uses.
QString spellingIn(const DocumentEditor &editor, const SettingKey &key)
{
    const bool usesAlias = !key.alias.name.isEmpty() && editor.root().findAll(key.name).empty() &&
                           !editor.root().findAll(key.alias.name).empty();
    return usesAlias ? key.alias.name : key.name;
}

QStringList itemsNotIn(const DocumentEditor &editor, const QStringList &paths, QStringList items)
{
    QSet<QString> present;
    for (const QString &path : paths) {
        for (const JsonNode *list : editor.root().findAll(path)) {
            for (const JsonNode &item : list->children)
                present << item.text;
        }
    }
    items.removeDuplicates();
    items.removeIf([&](const QString &item) { return present.contains(item); });
    return items;
}

void removeEntries(DocumentEditor &editor, const SettingKey &key, const Origin &origin,
                   const std::function<bool(const QString &)> &matches)
{
    for (const QString &path : key.spellings())
        editor.removeItems(path, [&](const JsonNode &item) { return matches(item.text); });
    for (const QString list : {"allow", "ask", "deny"}) {
        editor.removeItems("permissions." + list, [&](const JsonNode &item) {
            const std::optional<Permission> rule = translatePermission(list, item.text, origin);
            return rule && rule->key == &key && !rule->needsImport && matches(rule->text);
        });
    }
}

Result<> editList(DocumentEditor &editor, const SettingKey &key, const SettingsEdit &edit, const SettingsFile &file)
{
    QStringList items = edit.value.toStringList();
    const QSet<QString> named(items.begin(), items.end());
    if (edit.action != EditAction::Add) {
        removeEntries(editor, key, file.origin,
                      [&](const QString &text) { return named.contains(text) == (edit.action == EditAction::Remove); });
    }
    if (edit.action == EditAction::Remove)
        return {};
    if (edit.action == EditAction::Set) {
        // A Bash(…) rule that stays must not come back as a plain rule too, which would match more.
        QSet<QString> asPermissions;
        for (const Assignment &assignment : file.assignments) {
            if (assignment.key == &key && !key.spellings().contains(assignment.spelling)) {
                for (const Entry &entry : assignment.entries)
                    asPermissions << entry.text;
            }
        }
        items.removeIf([&](const QString &item) { return asPermissions.contains(item); });
    }
    items = itemsNotIn(editor, key.spellings(), items);
    for (const QString &item : items) {
        if (const Message problem = newItemProblem(key, item, file.origin.layer); !problem.isEmpty())
            return Error{problem};
    }
    editor.append(spellingIn(editor, key), key.toJson(items));
    return {};
}

Result<> setScalar(DocumentEditor &editor, const SettingKey &key, const QVariant &value)
{
    bool isNumber = false;
    value.toInt(&isNumber);
    if ((key.type() == KeyType::Bool && value.typeId() != QMetaType::Bool) ||
        (key.type() == KeyType::Integer && !isNumber))
        return Error{msg("Settings", "“%1” is not a value for %2.").arg(value.toString()).arg(key.name)};
    if (spellingIn(editor, key) == key.name)
        editor.set(key.name, key.toJson(value));
    if (!key.alias.name.isEmpty() && !editor.root().findAll(key.alias.name).empty())
        editor.set(key.alias.name, key.alias.words.at(value.toBool() ? 1 : 0));
    return {};
}

Result<> applyEdit(DocumentEditor &editor, const SettingsEdit &edit, const SettingsFile &file)
{
    if (edit.action == EditAction::Add && edit.key.startsWith(u"permissions.")) {
        editor.append(edit.key, itemsNotIn(editor, {edit.key}, edit.value.toStringList()));
        return {};
    }
    const SettingKey *key = findSettingKey(edit.key);
    if (!key)
        return Error{msg("Settings", "%1 is not a setting.").arg(edit.key)};
    if (edit.action == EditAction::Reset) {
        for (const QString &path : key->spellings())
            editor.remove(path);
        return {};
    }
    if (key->isList())
        return editList(editor, *key, edit, file);
    if (edit.action != EditAction::Set)
        return Error{msg("Settings", "%1 is not a list.").arg(edit.key)};
    return setScalar(editor, *key, edit.value);
}

bool appliesTo(const SettingsEdit &edit, const SettingsFile &file)
{
    return !edit.onlyIfWritten ||
           std::ranges::find(file.assignments, findSettingKey(edit.key), &Assignment::key) != file.assignments.end();
}

Result<> checkUnlocked(const SettingsEdit &edit, const SettingsFile &managed)
{
    const SettingKey *key = findSettingKey(edit.key);
    if (key && edit.action == EditAction::Set && managed.contradicts(*key, edit.value))
        return Error{msg("Settings", "The managed settings lock %1.").arg(key->name), managed.origin.file};
    return {};
}

/// A project's stricter settings are left out: they would hide the danger to every other workspace.
const Preset *presetWith(const Host &host, const SettingsFile &file, const SettingsFile &managed)
{
    return presetOf(mergeSettings({file, managed}, host, {}, TrustState::Untrusted).settings);
}

Result<SettingsFile> fileToEdit(const Host &host, const QString &file)
{
    const QString real = realPath(file);
    if (real != realPath(host.userSettingsFile())) {
        const bool isProject = projectSettingsFolders().contains(fileNameOf(parentOf(file)));
        const Result<std::optional<QByteArray>> bytes = readFileIfPresent(file, maxSettingsBytes);
        if (!bytes)
            return bytes.error();
        return SettingsFile::parse(bytes->value_or(QByteArray()), {isProject ? Layer::Project : Layer::Flag, file});
    }
    const Origin origin{Layer::User, file};
    return pathExists(real) ? SettingsFile::read(origin) : SettingsFile::parse(starterSettings(), origin);
}

Json editsToJson(const QList<SettingsEdit> &edits)
{
    constexpr std::array actions{"set", "reset", "add", "remove"};
    Json json = Json::array();
    for (const SettingsEdit &edit : edits) {
        const SettingKey *key = findSettingKey(edit.key);
        json.push_back({{"action", actions.at(static_cast<size_t>(edit.action))},
                        {"key", edit.key},
                        {"value", key ? key->toJson(edit.value) : Json(edit.value.toStringList())}});
    }
    return json;
}

} // namespace

Result<SettingsFile> editedFile(const SettingsFile &file, const QList<SettingsEdit> &edits, const SettingsFile &managed)
{
    DocumentEditor editor(file.document);
    for (const SettingsEdit &edit : edits) {
        if (!appliesTo(edit, file))
            continue;
        if (const Result<> unlocked = checkUnlocked(edit, managed); !unlocked)
            return unlocked.error();
        if (const Result<> applied = applyEdit(editor, edit, file); !applied)
            return applied.error();
    }
    const Result<QByteArray> bytes = editor.result();
    if (!bytes)
        return bytes.error();
    Result<SettingsFile> edited = SettingsFile::parse(*bytes, file.origin);
    if (!edited)
        return Error{edited.error().cause}; // Its place is in a text that nobody will see.
    return edited;
}

Result<UniqueFd> lockSettings(const Host &host, const QString &file, int waitMilliseconds)
{
    const QString name = "settings-" + sha256(realPath(file).toUtf8()).left(16);
    return lockFile(host.dataFolder + "/locks/" + name, LockMode::Exclusive, waitMilliseconds);
}

Result<> recordAndSave(const Host &host, const QString &file, const SettingsChange &change, const QString &workspace)
{
    const AuditLog log(host, settingsAuditSession, workspace);
    const Json record{{"file", file}, {"changes", editsToJson(change.edits)}, {"preset", change.preset}};
    if (Result<> recorded = log.append("settings", record); !recorded)
        return recorded;
    Result<> saved = saveFile(file, change.after);
    if (!saved)
        std::ignore = log.append("settings", {{"file", file}, {"error", saved.error().cause.english()}});
    return saved;
}

Result<SettingsChange> previewSettings(const Host &host, const QString &file, const QList<SettingsEdit> &edits)
{
    const Result<SettingsFile> before = fileToEdit(host, file);
    const Result<SettingsFile> managed = SettingsFile::read({Layer::Managed, host.managedSettingsFile});
    if (!before || !managed)
        return (before ? managed : before).error();
    const Result<SettingsFile> after = editedFile(*before, edits, *managed);
    if (!after)
        return after.error();
    QList<SettingsEdit> made = edits;
    made.removeIf([&](const SettingsEdit &edit) { return !appliesTo(edit, *before); });
    const Preset *preset = presetWith(host, *after, *managed);
    const bool entersDanger = preset && preset->isDanger() && preset != presetWith(host, *before, *managed);
    return SettingsChange{before->document.bytes, after->document.bytes, made,
                          preset ? preset->name : QString("custom"), entersDanger ? preset : nullptr};
}

Result<> editSettings(const Host &host, const QString &file, const QList<SettingsEdit> &edits, Danger danger)
{
    const Result<UniqueFd> lock = lockSettings(host, file);
    if (!lock)
        return lock.error();
    const Result<SettingsChange> change = previewSettings(host, file, edits);
    if (!change)
        return change.error();
    if (change->dangerPreset && danger != Danger::Accept) {
        return Error{msg("Settings", "This would switch to the danger preset “%1”, which needs your confirmation.")
                         .arg(change->dangerPreset->name)};
    }
    if (change->after == change->before && pathExists(realPath(file)))
        return {};
    return recordAndSave(host, file, *change, {});
}

QList<SettingsEdit> presetEdits(const Preset &preset)
{
    QList<SettingsEdit> edits{
        SettingsEdit::set("sandbox.enabled", preset.isSandboxed),
        SettingsEdit::set("guard.mode", findSettingKey(u"guard.mode")->choices[static_cast<int>(preset.mode)])};
    if (preset.isSandboxed) {
        edits << SettingsEdit{EditAction::Set, "sandbox.failIfUnavailable", true, true}
              << SettingsEdit{EditAction::Set, "sandbox.autoAllowBashIfSandboxed", false, true};
    }
    return edits;
}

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
