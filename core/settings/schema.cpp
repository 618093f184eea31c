#include "core/settings/schema.h"

#include "core/base/json.h"
#include "core/settings/keys.h"

namespace cordon {
namespace {

Json listSchema(const Json &items)
{
    return {{"type", "array"}, {"items", items}};
}

Json valueSchema(const SettingKey &key)
{
    Json number{{"type", "integer"}, {"minimum", key.minimum}, {"maximum", key.maximum}};
    Json text{{"type", "string"}};
    if (!key.choices.isEmpty())
        text["enum"] = key.choices;
    if (key.kind == TextKind::Variable)
        text["pattern"] = "^([A-Za-z_][A-Za-z0-9_]*)?$";
    switch (key.type()) {
    case KeyType::Bool:
        return {{"type", "boolean"}};
    case KeyType::Integer:
        return number;
    case KeyType::Choice:
    case KeyType::Text:
        return text;
    case KeyType::List:
        return listSchema(text);
    case KeyType::Ports:
        return listSchema(number);
    }
    return {};
}

std::string descriptionOf(const SettingKey &key)
{
    constexpr std::array project{" A project may only tighten it.", " A project's value applies once it is trusted.",
                                 " A project cannot set it."};
    return key.help.english().toStdString() +
           (key.isManagedOnly ? " Only the managed settings can set it." : project.at(size_t(key.project)));
}

// The schema of a dotted name, with the sections on the way to it.
Json &schemaAt(Json &root, const QString &name)
{
    Json *node = &root;
    for (const QString &part : name.split(u'.')) {
        if (node != &root) {
            (*node)["type"] = "object";
            (*node)["additionalProperties"] = false;
            (*node)["patternProperties"] = {{"^(\\$|//)", true}};
        }
        node = &(*node)["properties"][part.toStdString()];
    }
    return *node;
}

} // namespace

Json settingsSchema()
{
    // The top level stays open, because other tools keep their own keys in the same file.
    Json root{{"$schema", "http://json-schema.org/draft-07/schema#"},
              {"title", "Cordon settings"},
              {"type", "object"},
              {"allowComments", true},
              {"allowTrailingCommas", true}};
    for (const SettingKey &key : settingKeys()) {
        for (const QString &name : key.spellings()) {
            const bool isWord = name != key.name && !key.alias.words.isEmpty();
            Json &schema = schemaAt(root, name);
            schema = isWord ? Json{{"type", "string"}, {"enum", key.alias.words}} : valueSchema(key);
            schema["title"] = key.title.english();
            schema["description"] = descriptionOf(key);
            if (const QVariant value = key.defaultValue(); !key.isList())
                schema["default"] = isWord ? Json(key.alias.words.at(value.toBool())) : key.toJson(value);
        }
    }
    schemaAt(root, "version") = {{"type", "integer"}, {"minimum", 1}, {"maximum", settingsVersion}};
    schemaAt(root, "sandbox.type") = {{"const", "native"}};
    schemaAt(root, "sandbox.credentials") = {{"type", "object"}};
    schemaAt(root, "guard.type") = {{"const", "shell"}};
    for (const char *list : {"allow", "ask", "deny"})
        root["properties"]["permissions"]["properties"][list] = listSchema({{"type", "string"}});
    return root;
}

} // namespace cordon
