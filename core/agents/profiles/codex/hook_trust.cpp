#include "core/agents/profiles/codex/hook_trust.h"

#include "core/agents/setup/agent_files.h"
#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/formats/document.h"
#include "core/formats/toml.h"

#include <QMap>

namespace cordon::agents {
namespace {

// Codex files trust under the event's name in snake case.
QString eventKey(const QString &event)
{
    QString key;
    for (const QChar letter : event)
        key += (letter.isUpper() && !key.isEmpty() ? "_" : "") + QString(letter.toLower());
    return key;
}

QString trustedHash(const QString &event, Json identity)
{
    identity["event_name"] = eventKey(event);
    identity["hooks"][0]["async"] = false;
    return "sha256:" + sha256(dumpJson(identity));
}

struct TrustKeys {
    QMap<QString, QString> own; ///< From the key to the hash that Codex wants for it.
    QStringList others;
};

Result<TrustKeys> trustKeysIn(const HookListProfile &agent, const std::optional<QByteArray> &content,
                              const QString &file)
{
    const Result<JsonDocument> document = JsonDocument::parse(content.value_or(""), file);
    if (!document)
        return document.error();
    TrustKeys keys;
    const Json settings = document->root.toJson();
    for (const Handler &handler : agent.handlersIn(settings)) {
        const QString key =
            file + QString(":%1:%2:%3").arg(eventKey(handler.event)).arg(handler.group).arg(handler.index);
        if (handler.program.isEmpty())
            keys.others << key;
        else
            keys.own.insert(key,
                            trustedHash(handler.event, settings["hooks"][handler.event.toStdString()][handler.group]));
    }
    return keys;
}

// Edits the text and, beside it, the value that the text should then have.
class TrustEditor {
public:
    TrustEditor(const QByteArray &text, const Json &config) : m_editor(text), m_state(stateOf(config)) {}

    static Json stateOf(const Json &config)
    {
        const Json &state = memberAt(memberAt(config, "hooks"), "state");
        return state.is_object() ? state : Json::object();
    }

    void forget(const QString &key)
    {
        m_editor.removeTable({"hooks", "state", key});
        m_state.erase(key.toStdString());
    }

    void move(const QString &from, const QString &to)
    {
        if (from == to)
            return;
        forget(to);
        if (!m_state.contains(from.toStdString()))
            return;
        m_editor.renameTable({"hooks", "state", from}, {"hooks", "state", to});
        m_state[to.toStdString()] = m_state[from.toStdString()];
        m_state.erase(from.toStdString());
    }

    void trust(const QString &key, const QString &hash)
    {
        const Json &known = memberAt(m_state, key.toUtf8());
        if (stringAt(known, "trusted_hash") == hash && boolAt(known, "enabled", true))
            return;
        forget(key);
        m_editor.addToTable({"hooks", "state", key}, {"trusted_hash = " + tomlString(hash)});
        m_state[key.toStdString()] = {{"trusted_hash", hash}};
    }

    [[nodiscard]] QByteArray text() const { return m_editor.text(); }
    [[nodiscard]] const Json &state() const { return m_state; }

private:
    TomlEditor m_editor;
    Json m_state;
};

Json withoutTrust(Json config)
{
    if (memberAt(config, "hooks").is_object()) {
        config["hooks"].erase("state");
        if (config["hooks"].empty())
            config.erase("hooks");
    }
    return config;
}

Result<> editTrust(const HookListProfile &agent, FileChange &config, const FileChange &hooks)
{
    const Result<Json> before = parseToml(config.before.value_or(""), config.file);
    if (!before)
        return before.error();
    const Result<TrustKeys> oldKeys = trustKeysIn(agent, hooks.before, hooks.file);
    const Result<TrustKeys> newKeys = oldKeys ? trustKeysIn(agent, hooks.after, hooks.file) : oldKeys;
    if (!newKeys)
        return newKeys.error();

    TrustEditor editor(config.before.value_or(""), *before);
    for (const QString &key : oldKeys->own.keys()) {
        if (!newKeys->own.contains(key))
            editor.forget(key);
    }
    // Handlers only ever move up, so in this order no move lands on one that is still to come.
    for (qsizetype index = 0; index < oldKeys->others.size(); ++index)
        editor.move(oldKeys->others[index], newKeys->others.value(index));
    for (const QString &key : newKeys->own.keys())
        editor.trust(key, newKeys->own[key]);
    if (editor.state() == TrustEditor::stateOf(*before))
        return {};

    const Result<Json> after = parseToml(editor.text(), config.file);
    if (!after || TrustEditor::stateOf(*after) != editor.state() || withoutTrust(*after) != withoutTrust(*before)) {
        return Error{msg("Agents", "Cordon cannot edit hooks.state as it is written here. Write each of its entries as "
                                   "a [hooks.state.\"…\"] table, as Codex does."),
                     config.file};
    }
    config.after = editor.text();
    if (config.after->isEmpty() && linkTarget(config.file).isEmpty())
        config.after.reset();
    return {};
}

} // namespace

Result<ConnectionStep> codexTrustStep(const HookListProfile &agent, const QString &configFile, const FileChange &hooks,
                                      const QString &program)
{
    Result<FileChange> config = readForChange(
        configFile, program.isEmpty() ? msg("Agents", "Remove the trust in Cordon's hook.")
                                      : msg("Agents", "Mark the hook as trusted. Codex would skip it otherwise."));
    if (const Result<> edited = config ? editTrust(agent, *config, hooks) : config.error(); !edited)
        return edited.error();
    return ConnectionStep{*config,
                          msg("Agents", "Codex skips the hook, because %1 does not mark it as trusted. Run “%2”.")};
}

} // namespace cordon::agents
