#include "core/base/json.h"
#include "core/formats/document_editor.h"
#include "core/settings/merge.h"
#include "core/settings/settings_file.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/world.h"

namespace cordon::fuzz {
namespace {

QByteArrayList settingsSeeds()
{
    return {"",
            "// nothing yet\n",
            R"({"guard": {"mode": "auto", "allowed_commands": ["ls", /* why */ "git status",], "judge": {}}})",
            "\xef\xbb\xbf{\r\n\t\"sandbox\": {\r\n\t\t\"enabled\": false // off\r\n\t},\r\n}\r\n",
            R"json({"permissions": {"deny": ["Bash(rm:*)", "Read(~/.ssh/**)", "WebFetch(domain:a.example)"]}})json",
            R"({"sandbox": {"network": {"allowedDomains": ["*.a.example:443", "[::1]"], "allowLocalPorts": [80]},
  "filesystem": {"denyRead": ["~/**/.env"], "readScope": "minimal"}}, "v": 1})",
            R"({"guard": {"allowed_commands": null, "ask_commands": ["a{1..3} {b,{c, d}}", null]}, "sandbox": null})",
            R"({"guard.mode": "off", "guard": {"mode": "on"}, "guard": {"allowed_commands": []}, "x": [1e3, null]})"};
}

QString checkEdits(const JsonDocument &document)
{
    DocumentEditor editor(document);
    editor.set("guard.mode", "auto");
    editor.append("guard.allowed_commands", Json::array({"new \"rule\""}));
    editor.removeItems("guard.allowed_commands", [](const JsonNode &item) { return item.text == u"ls"; });
    editor.remove("sandbox.enabled");
    const Result<QByteArray> bytes = editor.result();
    if (!bytes)
        return {};
    const Result<JsonDocument> edited = JsonDocument::parse(*bytes, "edited");
    if (!edited)
        return "an edit broke the file: " + edited.error().text();
    const std::vector<const JsonNode *> modes = edited->root.findAll(u"guard.mode");
    if (modes.empty() || modes.back()->text != u"auto" || !edited->root.findAll(u"sandbox.enabled").empty())
        return "an edit had no effect";
    const auto others = [](const JsonNode &root) {
        Json kept = Json::array();
        for (const JsonNode &member : root.children) {
            if (!member.key.startsWith(u"guard") && !member.key.startsWith(u"sandbox"))
                kept.push_back({member.key, member.toJson()});
        }
        return kept;
    };
    return others(edited->root) == others(document.root) ? QString() : "an edit changed another value";
}

QString checkSettings(const QByteArray &input)
{
    const Result<JsonDocument> document = JsonDocument::parse(input, "settings.json");
    if (!document)
        return document.error().file.isEmpty() ? "an error does not name the file" : QString();
    static const Host host = world().host();
    for (const Layer layer : {Layer::User, Layer::OtherTool, Layer::Project, Layer::Managed}) {
        const Result<SettingsFile> file = SettingsFile::fromDocument(*document, layer);
        if (!file)
            continue;
        const Settings merged = mergeSettings({*file}, host, world().workspace, TrustState::Untrusted).settings;
        const bool isWeakened = !merged.sandbox.enabled || merged.guard.mode != GuardMode::On ||
                                !merged.sandbox.filesystem.allowWrite.isEmpty() ||
                                !merged.sandbox.network.allowedDomains.isEmpty();
        if (layer == Layer::Project && isWeakened)
            return "an untrusted project weakened the policy";
    }
    return checkEdits(*document);
}

} // namespace

Target settingsTarget()
{
    return {"settings", settingsSeeds, checkSettings};
}

} // namespace cordon::fuzz
