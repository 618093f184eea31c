#include "core/editing/edited_file.h"

#include "core/base/json.h"
#include "core/formats/document_editor.h"
#include "core/settings/permissions.h"
#include "core/settings/validation.h"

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
            for (const JsonNode &item : list->children) {
                if (!item.isNull())
                    present << item.text;
            }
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
            return rule && rule->key == &key && rule->isItem() && matches(rule->text);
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

Result<> checkUnlocked(const SettingsEdit &edit, const SettingsFile &managed)
{
    const SettingKey *key = findSettingKey(edit.key);
    if (key && edit.action == EditAction::Set && managed.contradicts(*key, edit.value))
        return Error{msg("Settings", "The managed settings lock %1.").arg(key->name), managed.origin.file};
    return {};
}

} // namespace

bool appliesTo(const SettingsEdit &edit, const SettingsFile &file)
{
    return !edit.onlyIfWritten ||
           std::ranges::find(file.assignments, findSettingKey(edit.key), &Assignment::key) != file.assignments.end();
}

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

} // namespace cordon
