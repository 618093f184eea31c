#include "core/editing/typed_edit.h"

#include "core/settings/validation.h"

namespace cordon {
namespace {

/// The word as a settings file would hold it, so that it is checked and explained in the same way.
JsonNode nodeFor(const SettingKey &key, const QString &word)
{
    bool isNumber = false;
    word.toInt(&isNumber);
    JsonNode node;
    node.text = word;
    node.type = JsonNode::Type::String;
    if (key.type() == KeyType::Bool && (word == u"true" || word == u"false"))
        node.type = JsonNode::Type::Bool;
    else if (isNumber && (key.type() == KeyType::Integer || key.type() == KeyType::Ports))
        node.type = JsonNode::Type::Number;
    return node;
}

Error unknownSetting(const QString &name)
{
    const QString nearest = nearestSettingName(name);
    return {nearest.isEmpty() || nearest == name
                ? msg("Settings", "%1 is not a setting.").arg(name)
                : msg("Settings", "%1 is not a setting. Did you mean %2?").arg(name).arg(nearest)};
}

} // namespace

Result<SettingsEdit> typedEdit(SettingsEdit::Action action, const QString &name, const QStringList &values)
{
    const SettingKey *key = findSettingKey(name);
    if (!key)
        return unknownSetting(name);
    if (action == SettingsEdit::Action::Remove && values.isEmpty())
        return SettingsEdit::reset(key->name);
    if (key->isManagedOnly)
        return Error{msg("Settings", "%1 is up to the managed settings.").arg(key->name)};
    if (!key->isList()) {
        if (action != SettingsEdit::Action::Set || values.size() != 1)
            return Error{msg("Settings", "%1 is not a list. Give it one value with “set”, or remove it with no value.")
                             .arg(key->name)};
        const Result<QVariant> value = readScalar(*key, name, nodeFor(*key, values[0]));
        return value ? Result<SettingsEdit>(SettingsEdit::set(key->name, *value)) : value.error();
    }
    QStringList items;
    for (const QString &word : values) {
        const Result<QString> item = readItem(*key, name, nodeFor(*key, word));
        if (!item)
            return item.error();
        items << *item;
    }
    return SettingsEdit{action, key->name, items};
}

} // namespace cordon
