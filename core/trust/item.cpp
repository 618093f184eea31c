#include "core/trust/item.h"

#include "core/base/json.h"

#include <QMap>

namespace cordon {
namespace {

QStringList formNames()
{
    return {"text", "link", "binary", "large", "outside", "unreadable", "special", "loop", "over-limit"};
}

bool isSameItem(const TrustItem &left, const TrustItem &right)
{
    return left.form == right.form && left.isExecutable == right.isExecutable && left.stamp == right.stamp &&
           left.digest == right.digest && left.content == right.content;
}

bool isCodexHookSwitch(const QByteArray &line)
{
    const QByteArray setting = line.split('#').first().simplified().replace(' ', "").replace('"', "");
    return setting.contains("hooks=false");
}

QByteArray comparedText(const std::optional<TrustItem> &item)
{
    if (!item || item->blocksApproval())
        return {};
    if (item->form == TrustItem::Form::Text)
        return item->content;
    if (item->form == TrustItem::Form::Link)
        return "-> " + item->content + '\n';
    return "sha256:" + item->digest.toLatin1() + " size:" + QByteArray::number(item->size) + '\n';
}

} // namespace

QByteArray TrustItem::id() const
{
    // No file name holds a NUL, so none can pass for another item.
    if (form == Form::Link)
        return path + '\0';
    return key.isEmpty() ? path : path + '\0' + key.toUtf8();
}

QString TrustItem::name() const
{
    if (form == Form::Link)
        return QString::fromUtf8(path) + " -> " + QString::fromUtf8(content);
    return QString::fromUtf8(path) + (key.isEmpty() ? QString() : u'#' + key);
}

bool TrustItem::switchesHooksOff() const
{
    if (path == ".codex/config.toml")
        return std::ranges::any_of(content.split('\n'), isCodexHookSwitch);
    if (role != u"hook-switch")
        return false;
    const Json value = parseJson(content).valueOr(nullptr);
    if (key == u"hooksConfig" && value.is_object())
        return !boolAt(value, "enabled", true) || !memberAt(value, "disabled").empty();
    return value != Json(key != u"disableAllHooks");
}

bool TrustItem::runsCode() const
{
    static const QStringList roles{"hooks", "mcp-servers", "plugins", "helper", "tasks", "container"};
    return isExecutable || roles.contains(role);
}

QStringList TrustItem::namedPrograms() const
{
    QStringList programs;
    const Json whole = parseJson(content).valueOr(nullptr);
    for (std::vector<const Json *> left{&whole}; !left.empty();) {
        const Json &json = *left.back();
        left.pop_back();
        if (const QString program = stringAt(json, "command"); !program.isEmpty())
            programs.prepend((QStringList{program} + stringsAt(json, "args")).join(u' '));
        else if (const QString address = stringAt(json, "url"); !address.isEmpty())
            programs.prepend(address);
        for (auto inner = json.begin(); json.is_structured() && inner != json.end(); ++inner)
            left.push_back(&*inner);
    }
    return programs;
}

Message TrustItem::roleTitle() const
{
    const QMap<QString, Message> titles{{"settings", msg("Trust", "Settings")},
                                        {"judge-prompt", msg("Trust", "Judge prompt")},
                                        {"hooks", msg("Trust", "Hooks")},
                                        {"hook-switch", msg("Trust", "Switch for hooks")},
                                        {"mcp-servers", msg("Trust", "MCP servers")},
                                        {"plugins", msg("Trust", "Plugins")},
                                        {"helper", msg("Trust", "Helper")},
                                        {"skill", msg("Trust", "Skill")},
                                        {"command", msg("Trust", "Command")},
                                        {"agent", msg("Trust", "Agent definition")},
                                        {"instructions", msg("Trust", "Instructions")},
                                        {"tasks", msg("Trust", "Editor tasks")},
                                        {"environment", msg("Trust", "Environment")},
                                        {"container", msg("Trust", "Development container")},
                                        {"agent-folder", msg("Trust", "Agent's folder")},
                                        {"editor-folder", msg("Trust", "Editor's folder")}};
    return titles.value(role, Message::verbatim(role));
}

Message TrustItem::formNote() const
{
    switch (form) {
    case Form::Text:
    case Form::Link:
        break;
    case Form::Binary:
        return msg("Trust", "Binary, so it is not shown. Check it yourself: an approval covers its checksum.");
    case Form::Large:
        return msg("Trust", "Too large to show. Check it yourself: an approval covers its checksum.");
    case Form::Outside:
        return msg("Trust", "Outside the workspace, so it is not shown. Check it yourself: an approval covers its "
                            "checksum.");
    case Form::Unreadable:
        return msg("Trust", "It cannot be read, so the workspace cannot be approved.");
    case Form::Special:
        return msg("Trust", "It is a pipe or a device, so the workspace cannot be approved.");
    case Form::Loop:
        return msg("Trust", "Its links form a loop, so the workspace cannot be approved.");
    case Form::OverLimit:
        return msg("Trust",
                   "Protected content passes %1 files, %2 links, %3 MiB or %4 levels here, so the workspace cannot be approved.")
            .arg(maxProtectedFiles)
            .arg(maxProtectedLinks)
            .arg(maxProtectedBytes / 1024 / 1024)
            .arg(maxProtectedDepth);
    }
    return {};
}

Json TrustItem::toJson() const
{
    Json json{{"path", QString::fromUtf8(path)}, {"role", role}, {"form", formNames().at(static_cast<int>(form))},
              {"executable", isExecutable},      {"size", size}, {"sha256", digest}};
    if (!key.isEmpty())
        json["key"] = key;
    if (form == Form::Link)
        json["target"] = content.toStdString();
    if (switchesHooksOff())
        json["switchesHooksOff"] = true;
    if (const Message note = formNote(); !note.isEmpty())
        json["note"] = note.english();
    return json;
}

Json TrustItem::toSnapshot() const
{
    Json json = toJson();
    json["path"] = path.toPercentEncoding("/").toStdString();
    json["content"] = content.toBase64().toStdString();
    return json;
}

TrustItem TrustItem::fromSnapshot(const Json &json)
{
    return {QByteArray::fromPercentEncoding(stringAt(json, "path").toLatin1()),
            stringAt(json, "key"),
            stringAt(json, "role"),
            static_cast<Form>(std::max<qsizetype>(formNames().indexOf(stringAt(json, "form")), 0)),
            boolAt(json, "executable"),
            integerAt(json, "size"),
            QByteArray::fromBase64(stringAt(json, "content").toLatin1()),
            stringAt(json, "sha256"),
            {}};
}

QString TrustChange::kind() const
{
    return !before ? "added" : !after ? "removed" : "changed";
}

Message TrustChange::summary() const
{
    if (!before)
        return msg("Trust", "%1 is new.").arg(after->name());
    if (!after)
        return msg("Trust", "%1 was removed.").arg(before->name());
    if (before->isExecutable == after->isExecutable)
        return msg("Trust", "%1 changed.").arg(after->name());
    return (after->isExecutable ? msg("Trust", "%1 changed, and is now executable.")
                                : msg("Trust", "%1 changed, and is no longer executable."))
        .arg(after->name());
}

TextDiff TrustChange::diff(int context) const
{
    return diffTexts(comparedText(before), comparedText(after), context);
}

QList<TrustChange> compareItems(const TrustItems &before, const TrustItems &after)
{
    QList<TrustChange> changes;
    auto old = before.begin();
    for (const TrustItem &item : after) {
        const QByteArray id = item.id();
        for (; old != before.end() && old->id() < id; ++old)
            changes << TrustChange{*old, std::nullopt};
        if (old == before.end() || old->id() != id)
            changes << TrustChange{std::nullopt, item};
        else if (const TrustItem &earlier = *old++; !isSameItem(earlier, item))
            changes << TrustChange{earlier, item};
    }
    for (; old != before.end(); ++old)
        changes << TrustChange{*old, std::nullopt};
    return changes;
}

} // namespace cordon
