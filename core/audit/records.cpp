#include "core/audit/records.h"

#include "core/audit/chain.h"
#include "core/audit/reason.h"
#include "core/base/destination.h"
#include "core/base/json.h"

namespace cordon {
namespace {

// Calls `use` with the std::type_identity of the event's record.
template <typename Use>
auto withTypeOf(AuditEvent event, Use use) -> std::optional<decltype(use(std::type_identity<ExitRecord>()))>
{
    switch (event) {
    case AuditEvent::Command:
        return use(std::type_identity<CommandRecord>());
    case AuditEvent::Exit:
        return use(std::type_identity<ExitRecord>());
    case AuditEvent::Network:
        return use(std::type_identity<NetworkRecord>());
    case AuditEvent::Credential:
        return use(std::type_identity<CredentialRecord>());
    case AuditEvent::Read:
        return use(std::type_identity<ReadRecord>());
    case AuditEvent::Write:
        return use(std::type_identity<WriteRecord>());
    case AuditEvent::Violation:
        return use(std::type_identity<ViolationRecord>());
    case AuditEvent::Trust:
        return use(std::type_identity<TrustRecord>());
    case AuditEvent::Settings:
        return use(std::type_identity<SettingsRecord>());
    case AuditEvent::Undo:
        return use(std::type_identity<UndoRecord>());
    case AuditEvent::Edit:
        return use(std::type_identity<EditRecord>());
    }
    return std::nullopt;
}

template <typename Enum>
Recorded<Enum> recordedAt(const Json &json, const char *key)
{
    return Recorded<Enum>::named(stringAt(json, key));
}

template <typename Value>
void putUnlessEmpty(Json &json, const char *key, const Value &value)
{
    if (!value.isEmpty())
        json[key] = value;
}

// "name=value" for each field, without those that every record has.
QString listOfFields(const Json &json)
{
    QStringList parts;
    const QStringList common{"time", "session", "workspace", "event", "run"};
    for (const auto &[key, value] : json.items()) {
        if (const QString name = QString::fromStdString(key); !common.contains(name) && !isBookkeeping(key))
            parts << name + u'=' + (value.is_string() ? value.get<QString>() : QString::fromUtf8(dumpJson(value)));
    }
    return parts.join(u' ');
}

Json fieldsOfChange(const SettingsRecord::Edited &change)
{
    Json edits = Json::array();
    for (const auto &[action, key, text] : change.edits) {
        // A value that is not JSON stays on record as text.
        edits.push_back({{"action", action}, {"key", key}, {"value", parseJson(text).valueOr(text.toStdString())}});
    }
    Json json{{"file", change.file}, {"changes", edits}, {"preset", change.preset}};
    if (change.isDanger)
        json["danger"] = true;
    return json;
}

Json fieldsOfChange(const SettingsRecord::Pruned &change)
{
    return {{"pruned", change.logs}};
}

Json fieldsOfChange(const SettingsRecord::NotSaved &change)
{
    return {{"file", change.file}, {"error", change.error}};
}

Json fieldsOfChange(const SettingsRecord::AgentFiles &change)
{
    Json files = Json::array();
    for (const auto &[file, purpose] : change.files)
        files.push_back({{"file", file}, {"purpose", purpose}});
    return {{"agent", change.agent}, {"changes", files}};
}

Json fieldsOfChange(const SettingsRecord::GrantChanged &change)
{
    return {{"action", change.action.name()},
            {"grant", change.id},
            {"kind", change.kind},
            {"scope", change.scope},
            {"rule", change.rule}};
}

} // namespace

Json CommandRecord::fields() const
{
    Json json{{"run", run},
              {"command", command},
              {"decision", decision.name()},
              {"decidedBy", decidedBy.name()},
              {"sandboxed", sandboxed}};
    if (rehearsal.isEmpty())
        json.update({{"folder", folder}, {"agent", agent}, {"rule", rule}, {"source", source}});
    putReason(json, reason);
    putUnlessEmpty(json, "env", assignments);
    putUnlessEmpty(json, "addedFolders", addedFolders);
    putUnlessEmpty(json, "settingsFile", settingsFile);
    putUnlessEmpty(json, "rehearsal", rehearsal);
    if (askedToLeave)
        json["askedToLeave"] = true;
    return json;
}

CommandRecord CommandRecord::read(const Json &json)
{
    return {.run = stringAt(json, "run"),
            .command = stringAt(json, "command"),
            .folder = stringAt(json, "folder"),
            .agent = stringAt(json, "agent"),
            .decision = recordedAt<AuditDecision>(json, "decision"),
            .decidedBy = recordedAt<DecidedBy>(json, "decidedBy"),
            .rule = stringAt(json, "rule"),
            .source = stringAt(json, "source"),
            .reason = reasonOf(json),
            .sandboxed = boolAt(json, "sandboxed", true),
            .askedToLeave = boolAt(json, "askedToLeave"),
            .assignments = stringsAt(json, "env"),
            .addedFolders = stringsAt(json, "addedFolders"),
            .settingsFile = stringAt(json, "settingsFile"),
            .rehearsal = stringAt(json, "rehearsal")};
}

Json ExitRecord::fields() const
{
    Json json{{"run", run}, {"status", status}, {"outcome", outcome.name()}, {"milliseconds", milliseconds}};
    if (!reason.isEmpty())
        putReason(json, reason);
    return json;
}

ExitRecord ExitRecord::read(const Json &json)
{
    return {.run = stringAt(json, "run"),
            .outcome = recordedAt<OutcomeKind>(json, "outcome"),
            .status = static_cast<int>(integerAt(json, "status")),
            .milliseconds = integerAt(json, "milliseconds"),
            .reason = reasonOf(json)};
}

QString ExitRecord::summary() const
{
    return outcome.name() + u' ' + QString::number(status);
}

Json EditRecord::fields() const
{
    return {{"run", run}, {"agent", agent}, {"description", description}, {"paths", paths}};
}

EditRecord EditRecord::read(const Json &json)
{
    return {stringAt(json, "run"), stringAt(json, "agent"), stringAt(json, "description"), stringsAt(json, "paths")};
}

Json NetworkRecord::fields() const
{
    Json json{{"run", run}, {"decision", decision.name()}, {"via", via.name()}, {"decidedBy", decidedBy.name()}};
    putUnlessEmpty(json, "host", host);
    putUnlessEmpty(json, "path", path);
    putUnlessEmpty(json, "rule", rule);
    putUnlessEmpty(json, "source", source);
    if (!reason.isEmpty())
        putReason(json, reason);
    if (port != 0)
        json["port"] = port;
    return json;
}

NetworkRecord NetworkRecord::read(const Json &json)
{
    return {.run = stringAt(json, "run"),
            .decision = recordedAt<AuditDecision>(json, "decision"),
            .decidedBy = recordedAt<DecidedBy>(json, "decidedBy"),
            .via = recordedAt<NetworkVia>(json, "via"),
            .host = stringAt(json, "host"),
            .port = static_cast<int>(integerAt(json, "port")),
            .path = stringAt(json, "path"),
            .rule = stringAt(json, "rule"),
            .source = stringAt(json, "source"),
            .reason = reasonOf(json)};
}

QString NetworkRecord::summary() const
{
    if (!path.isEmpty())
        return path;
    return host.isEmpty() ? reason.english() : Destination{host, port}.text();
}

Json WriteRecord::fields() const
{
    Json json{{"run", run}, {"decision", decision.name()}, {"decidedBy", decidedBy.name()}, {"path", path}};
    putReason(json, reason);
    return json;
}

WriteRecord WriteRecord::read(const Json &json)
{
    return {.run = stringAt(json, "run"),
            .decision = recordedAt<AuditDecision>(json, "decision"),
            .decidedBy = recordedAt<DecidedBy>(json, "decidedBy"),
            .path = stringAt(json, "path"),
            .reason = reasonOf(json)};
}

Json CredentialRecord::fields() const
{
    Json json{{"run", run}, {"decision", decision.name()}, {"decidedBy", decidedBy.name()}, {"use", use.name()}};
    putReason(json["act"], act);
    putUnlessEmpty(json, "agent", agent);
    putUnlessEmpty(json, "path", path);
    putUnlessEmpty(json, "credential", credential);
    putUnlessEmpty(json, "rule", rule);
    putUnlessEmpty(json, "source", source);
    if (!host.isEmpty())
        json.update({{"host", host}, {"port", port}});
    if (!reason.isEmpty())
        putReason(json, reason);
    return json;
}

CredentialRecord CredentialRecord::read(const Json &json)
{
    return {.run = stringAt(json, "run"),
            .agent = stringAt(json, "agent"),
            .decision = recordedAt<AuditDecision>(json, "decision"),
            .decidedBy = recordedAt<DecidedBy>(json, "decidedBy"),
            .use = recordedAt<CredentialUse>(json, "use"),
            .host = stringAt(json, "host"),
            .port = static_cast<int>(integerAt(json, "port")),
            .path = stringAt(json, "path"),
            .act = reasonOf(memberAt(json, "act")),
            .credential = stringAt(json, "credential"),
            .rule = stringAt(json, "rule"),
            .source = stringAt(json, "source"),
            .reason = reasonOf(json)};
}

Json ViolationRecord::fields() const
{
    Json json{{"kind", kind.name()}, {"target", target}, {"rule", rule}, {"likely", likely}};
    putReason(json, reason, "summary");
    putUnlessEmpty(json, "run", run);
    putUnlessEmpty(json, "agent", agent);
    putUnlessEmpty(json, "tool", tool);
    putUnlessEmpty(json, "advice", advice);
    if (!settingKey.isEmpty())
        json["setting"] = {{"key", settingKey}, {"value", settingValue}};
    return json;
}

ViolationRecord ViolationRecord::read(const Json &json)
{
    const Json &setting = memberAt(json, "setting");
    return {.run = stringAt(json, "run"),
            .agent = stringAt(json, "agent"),
            .tool = stringAt(json, "tool"),
            .kind = recordedAt<ViolationKind>(json, "kind"),
            .target = stringAt(json, "target"),
            .reason = reasonOf(json),
            .rule = stringAt(json, "rule"),
            .likely = boolAt(json, "likely"),
            .settingKey = stringAt(setting, "key"),
            .settingValue = stringAt(setting, "value"),
            .advice = stringAt(json, "advice")};
}

QString ViolationRecord::summary() const
{
    return kind.name() + u' ' + target;
}

Json UndoRecord::fields() const
{
    Json json{{"run", run}, {"action", action.name()}, {"runs", runs}, {"forced", forced}};
    putUnlessEmpty(json, "paths", paths);
    putUnlessEmpty(json, "error", error);
    putReason(json, reason);
    return json;
}

UndoRecord UndoRecord::read(const Json &json)
{
    return {.run = stringAt(json, "run"),
            .action = recordedAt<UndoAction>(json, "action"),
            .runs = stringsAt(json, "runs"),
            .paths = stringsAt(json, "paths"),
            .forced = boolAt(json, "forced"),
            .reason = reasonOf(json),
            .error = stringAt(json, "error")};
}

QString UndoRecord::summary() const
{
    return (QStringList{action.name()} + (action == UndoAction::Forget ? paths : runs)).join(u' ');
}

Json TrustRecord::fields() const
{
    Json json{{"action", action.name()}};
    if (!fingerprint.isEmpty())
        json.update({{"fingerprint", fingerprint}, {"items", items}});
    putUnlessEmpty(json, "error", error);
    return json;
}

TrustRecord TrustRecord::read(const Json &json)
{
    return {.action = recordedAt<TrustAction>(json, "action"),
            .fingerprint = stringAt(json, "fingerprint"),
            .items = integerAt(json, "items"),
            .error = stringAt(json, "error")};
}

QString TrustRecord::summary() const
{
    return listOfFields(fields());
}

Json SettingsRecord::fields() const
{
    return std::visit([](const auto &what) { return fieldsOfChange(what); }, change);
}

SettingsRecord SettingsRecord::read(const Json &json)
{
    if (json.contains("error"))
        return {NotSaved{stringAt(json, "file"), stringAt(json, "error")}};
    if (json.contains("pruned"))
        return {Pruned{stringsAt(json, "pruned")}};
    if (json.contains("grant")) {
        return {GrantChanged{recordedAt<GrantAction>(json, "action"), stringAt(json, "grant"), stringAt(json, "kind"),
                             stringAt(json, "scope"), stringAt(json, "rule")}};
    }
    if (json.contains("agent")) {
        AgentFiles changed{stringAt(json, "agent"), {}};
        for (const Json &file : memberAt(json, "changes"))
            changed.files << AgentFiles::File{stringAt(file, "file"), stringAt(file, "purpose")};
        return {changed};
    }
    Edited edited{stringAt(json, "file"), {}, stringAt(json, "preset"), boolAt(json, "danger")};
    for (const Json &edit : memberAt(json, "changes"))
        edited.edits << Edited::Edit{stringAt(edit, "action"), stringAt(edit, "key"),
                                     dumpJson(memberAt(edit, "value"))};
    return {edited};
}

QString SettingsRecord::summary() const
{
    return listOfFields(fields());
}

std::optional<AuditRecord> readRecord(const Json &line)
{
    const std::optional<AuditEvent> event = recordedAt<AuditEvent>(line, "event").known();
    if (!event)
        return std::nullopt;
    return withTypeOf(*event, [&](auto type) { return AuditRecord(decltype(type)::type::read(line)); });
}

QString summaryOf(const Json &line)
{
    const std::optional<AuditRecord> record = readRecord(line);
    return record ? std::visit([](const auto &known) { return known.summary(); }, *record) : listOfFields(line);
}

CountsAsBlocked countsAsBlocked(AuditEvent event)
{
    return withTypeOf(event, [](auto type) { return decltype(type)::type::blocked; })
        .value_or(CountsAsBlocked::IfDenied);
}

} // namespace cordon
