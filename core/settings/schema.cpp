#include "core/settings/schema.h"

#include "core/base/json.h"
#include "core/settings/keys.h"

namespace cordon {
namespace {

/// Lets null stand for the value and for everything below it, since null means unset.
void allowNull(Json &schema)
{
    if (schema.contains("type"))
        schema["type"] = Json::array({schema["type"], "null"});
    if (schema.contains("enum"))
        schema["enum"].push_back(nullptr);
    if (schema.contains("items"))
        allowNull(schema["items"]);
    if (schema.contains("properties")) {
        for (Json &property : schema["properties"])
            allowNull(property);
    }
}

Json listSchema(const Json &items)
{
    return {{"type", "array"}, {"items", items}};
}

Json valueSchema(const SettingKey &key)
{
    Json number{{"type", "integer"}, {"minimum", key.minimum}, {"maximum", key.maximum}};
    Json text{{"type", "string"}};
    if (!key.choices.isEmpty())
        text["enum"] = key.choiceNames();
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
    const std::string help = key.help.english().toStdString();
    if (key.isManagedOnly)
        return help + " Only the managed settings can set it.";
    switch (key.project) {
    case ProjectRule::Tighten:
        return help + " A project may only tighten it.";
    case ProjectRule::Trusted:
        return help + " A project's value applies once it is trusted.";
    case ProjectRule::Never:
        return help + " A project cannot set it.";
    }
    Q_UNREACHABLE();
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
    schemaAt(root, "sandbox.type") = {{"enum", Json::array({"native"})}};
    schemaAt(root, "sandbox.credentials.files") = {{"type", "array"}};
    schemaAt(root, "guard.type") = {{"enum", Json::array({"shell"})}};
    for (const char *list : {"allow", "ask", "deny"})
        root["properties"]["permissions"]["properties"][list] = listSchema({{"type", "string"}});
    for (Json &property : root["properties"])
        allowNull(property);
    return root;
}

} // namespace cordon
