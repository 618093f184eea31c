#include "core/agents/setup/agent_files.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/formats/document.h"
#include "core/formats/toml.h"

namespace cordon::agents {
namespace {

QString managedFolder(const AgentSetup &setup, Agent agent)
{
#ifdef Q_OS_MACOS
    constexpr std::array folders{"Library/Application Support/ClaudeCode", "etc/codex",
                                 "Library/Application Support/GeminiCli", "Library/Application Support/Cursor"};
#else
    constexpr std::array folders{"etc/claude-code", "etc/codex", "etc/gemini-cli", "etc/cursor"};
#endif
    return joinPath(setup.systemRoot, folders[static_cast<size_t>(agent)]);
}

} // namespace

AgentFiles filesOf(const AgentSetup &setup, Agent agent, ConnectionScope scope)
{
    const bool managed = scope == ConnectionScope::Managed;
    const QString folder = managed ? managedFolder(setup, agent) : agentFolder(setup.host, agent);
    switch (agent) {
    case Agent::Claude:
        return {folder, folder + (managed ? "/managed-settings.d/cordon.json" : "/settings.json")};
    case Agent::Codex:
        return {folder, folder + (managed ? "/requirements.toml" : "/hooks.json"),
                managed ? QString() : folder + "/config.toml", folder + "/rules/cordon.rules"};
    case Agent::Gemini:
        return {folder, folder + "/settings.json", {}, folder + "/policies/cordon.toml"};
    case Agent::Cursor:
        break;
    }
    return {folder, folder + "/hooks.json"};
}

Result<FileChange> readForChange(const QString &file, const Message &purpose)
{
    const auto content = readFileIfPresent(file, maxSettingsBytes);
    if (!content)
        return content.error();
    return FileChange{file, *content, *content, purpose};
}

Result<Json> readConfiguration(const QString &file)
{
    const Result<FileChange> read = readForChange(file);
    if (!read)
        return read.error();
    if (file.endsWith(u".toml"))
        return parseToml(read->before.value_or(""), file);
    const Result<JsonDocument> document = JsonDocument::parse(read->before.value_or(""), file);
    if (!document)
        return document.error();
    return document->root.toJson();
}

QStringList filesEndingIn(const QString &folder, const QString &suffix)
{
    QStringList files;
    for (const FolderEntry &entry : listFolder(folder).valueOr({})) {
        if (entry.name.endsWith(suffix))
            files << joinPath(folder, entry.name);
    }
    files.sort();
    return files;
}

} // namespace cordon::agents
