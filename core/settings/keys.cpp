#include "core/settings/keys.h"

#include "core/base/json.h"

namespace cordon {
namespace {

template <typename T>
bool fieldHolds(const SettingKey &key)
{
    static Settings sample;
    return std::holds_alternative<T *>(key.field(sample));
}

QList<int> portNumbers(const QStringList &texts)
{
    QList<int> ports;
    for (const QString &text : texts)
        ports << text.toInt();
    return ports;
}

} // namespace

KeyType SettingKey::type() const
{
    if (fieldHolds<bool>(*this))
        return KeyType::Bool;
    if (fieldHolds<Entries>(*this) || intersects())
        return KeyType::List;
    if (fieldHolds<int>(*this))
        return KeyType::Integer;
    if (fieldHolds<QString>(*this))
        return KeyType::Text;
    return fieldHolds<QList<int>>(*this) ? KeyType::Ports : KeyType::Choice;
}

bool SettingKey::intersects() const
{
    return fieldHolds<std::optional<QStringList>>(*this);
}

QStringList SettingKey::choiceNames() const
{
    QStringList names;
    for (const KeyChoice &choice : choices)
        names << choice.name;
    return names;
}

QStringList SettingKey::spellings() const
{
    return alias.name.isEmpty() ? QStringList{name} : QStringList{name, alias.name};
}

QVariant SettingKey::valueIn(const Settings &settings) const
{
    const auto read = [this]<typename T>(const T *value) -> QVariant {
        if constexpr (std::is_enum_v<T>) {
            return choices[static_cast<int>(*value)].name;
        } else if constexpr (std::is_same_v<T, Entries>) {
            return entryTexts(*value);
        } else if constexpr (std::is_same_v<T, QList<int>>) {
            QStringList ports;
            for (const int port : *value)
                ports << QString::number(port);
            return ports;
        } else if constexpr (std::is_same_v<T, std::optional<QStringList>>) {
            return *value ? QVariant(**value) : QVariant();
        } else {
            return *value;
        }
    };
    return std::visit(read, field(const_cast<Settings &>(settings))); // One accessor serves reading and writing.
}

void SettingKey::store(Settings &settings, const QVariant &scalar) const
{
    const auto write = [&]<typename T>(T *value) {
        if constexpr (std::is_enum_v<T>)
            *value = static_cast<T>(choiceNames().indexOf(scalar.toString()));
        else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, QString>)
            *value = scalar.value<T>();
    };
    std::visit(write, field(settings));
}

void SettingKey::store(Settings &settings, const Entries &entries) const
{
    const Field target = field(settings);
    if (const auto *list = std::get_if<Entries *>(&target)) {
        **list = entries;
        return;
    }
    QStringList texts = entryTexts(entries);
    texts.removeDuplicates();
    if (intersects())
        *std::get<std::optional<QStringList> *>(target) = texts;
    else
        *std::get<QList<int> *>(target) = portNumbers(texts);
}

bool SettingKey::isLooser(const QVariant &value, const QVariant &than) const
{
    if (type() == KeyType::Bool)
        return value != than && value.toBool() == falseIsStricter;
    return choiceNames().indexOf(value.toString()) < choiceNames().indexOf(than.toString());
}

Json SettingKey::toJson(const QVariant &value) const
{
    if (!value.isValid())
        return nullptr;
    switch (type()) {
    case KeyType::Bool:
        return value.toBool();
    case KeyType::Integer:
        return value.toInt();
    case KeyType::List:
        return value.toStringList();
    case KeyType::Ports:
        return portNumbers(value.toStringList());
    case KeyType::Choice:
    case KeyType::Text:
        return value.toString();
    }
    Q_UNREACHABLE();
}

const SettingKey *findSettingKey(QStringView name)
{
    for (const SettingKey &key : settingKeys()) {
        if (key.name == name || (!name.isEmpty() && key.alias.name == name))
            return &key;
    }
    return nullptr;
}

Json settingsToJson(const Settings &settings)
{
    Json json;
    for (const SettingKey &key : settingKeys()) {
        const Json::json_pointer place('/' + QString(key.name).replace(u'.', u'/').toStdString());
        json[place] = key.toJson(key.valueIn(settings));
    }
    return json;
}

QStringList entryTexts(const Entries &entries)
{
    QStringList texts;
    texts.reserve(entries.size());
    for (const Entry &entry : entries)
        texts << entry.text;
    return texts;
}

QString layerName(Layer layer)
{
    switch (layer) {
    case Layer::Default:
        return "default";
    case Layer::User:
        return "user";
    case Layer::OtherTool:
        return "other-tool";
    case Layer::Project:
        return "project";
    case Layer::Flag:
        return "flag";
    case Layer::Managed:
        return "managed";
    }
    Q_UNREACHABLE();
}

} // namespace cordon
