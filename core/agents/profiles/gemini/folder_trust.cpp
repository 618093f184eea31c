#include "core/agents/profiles/gemini/folder_trust.h"

#include "core/agents/setup/agent_files.h"
#include "core/base/json.h"
#include "core/base/paths.h"

#include <QDir>

namespace cordon::agents {
namespace {

struct TrustEntry {
    QString written;
    QString folder; ///< Real.
    bool isTrusted = false;
};

// A project's own settings do not count, since they are read only once it is trusted.
Result<bool> usesFolderTrust(const AgentFolders &folders)
{
    for (const QString &file : {folders.managed + "/settings.json", folders.user + "/settings.json",
                                folders.managed + "/system-defaults.json"}) {
        const Result<Json> settings = readConfiguration(file);
        if (!settings)
            return settings.error();
        const Json &enabled = memberAt(memberAt(memberAt(*settings, "security"), "folderTrust"), "enabled");
        if (enabled.is_boolean())
            return enabled.get<bool>();
    }
    return true;
}

Result<QList<TrustEntry>> trustEntriesIn(const QString &file)
{
    const Result<Json> levels = readConfiguration(file);
    if (!levels)
        return levels.error();
    QList<TrustEntry> entries;
    for (const auto &[key, level] : levels->items()) {
        const QString written = QString::fromStdString(key);
        if (level != "TRUST_FOLDER" && level != "TRUST_PARENT" && level != "DO_NOT_TRUST") {
            return Error{
                msg("Agents", "The entry for %1 must be TRUST_FOLDER, TRUST_PARENT or DO_NOT_TRUST.").arg(written),
                file};
        }
        const QString folder = QDir::cleanPath(written);
        entries << TrustEntry{folder, realPath(level == "TRUST_PARENT" ? parentOf(folder) : folder),
                              level != "DO_NOT_TRUST"};
    }
    return entries;
}

FolderTrust trustByEntries(const QList<TrustEntry> &entries, const QString &file, const QString &workspace)
{
    const TrustEntry *deciding = nullptr;
    QStringList distrusted; // In the workspace, or anywhere if there is none.
    for (const TrustEntry &entry : entries) {
        // The longest entry wins. Of two that are equally long, the doctor believes the one that says no.
        const auto rank = [](const TrustEntry &one) { return std::pair(one.written.size(), !one.isTrusted); };
        if (isWithin(workspace, entry.folder) && (!deciding || rank(entry) > rank(*deciding)))
            deciding = &entry;
        if (!entry.isTrusted && (workspace.isEmpty() || isWithin(entry.folder, workspace)))
            distrusted << entry.written;
    }
    if (deciding && !deciding->isTrusted) {
        return {.obstacle =
                    msg("Agents", "Gemini CLI loads no hook in a folder that it does not trust, and %1 marks %2 "
                                  "as such. Trust it with Gemini CLI's /permissions, or use no shell there.")
                        .arg(file)
                        .arg(deciding->written)};
    }
    if (!deciding && !workspace.isEmpty()) {
        return {.doubt = msg("Agents", "Gemini CLI will load the hook here only if you trust this folder when it asks. "
                                       "Otherwise its commands run without Cordon.")};
    }
    if (distrusted.isEmpty())
        return {};
    return {.doubt = msg("Agents", "Gemini CLI runs commands without Cordon in the folders that it does not trust: %1.")
                         .arg(distrusted.join(", "))};
}

} // namespace

FolderTrust geminiFolderTrust(const Host &host, const AgentFolders &folders, const QString &workspace)
{
    for (const auto &[name, value] :
         {std::pair<QString, QString>{"GEMINI_RESTRICTED_MODE", "true"}, {"GEMINI_CLI_TRUST_WORKSPACE", "false"}}) {
        if (host.environment.value(name) == value) {
            return {.obstacle = msg("Agents", "With %1, Gemini CLI trusts no folder and loads no hook. Unset it.")
                                    .arg(name + u'=' + value)};
        }
    }
    if (host.environment.value("GEMINI_CLI_TRUST_WORKSPACE") == u"true")
        return {};
    const Result<bool> isUsed = usesFolderTrust(folders);
    if (!isUsed)
        return {.obstacle = isUsed.error().message()};
    if (!*isUsed)
        return {};
    const QString moved = host.environment.value("GEMINI_CLI_TRUSTED_FOLDERS_PATH");
    const QString file = moved.isEmpty() ? folders.user + "/trustedFolders.json" : moved;
    const Result<QList<TrustEntry>> entries = trustEntriesIn(file);
    return entries ? trustByEntries(*entries, file, workspace) : FolderTrust{.obstacle = entries.error().message()};
}

} // namespace cordon::agents
