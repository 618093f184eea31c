#include "core/settings/locations.h"

#include "core/base/paths.h"

namespace cordon {

QStringList otherToolFolders(const Host &host)
{
    QStringList folders{joinPath(host.home, ".claude"), joinPath(host.home, ".cusp"), joinPath(host.home, ".clarvis")};
    const QString moved = host.environment.value("CLAUDE_CONFIG_DIR");
    if (moved.startsWith(u'/') && !folders.contains(realPath(moved)))
        folders << realPath(moved);
    return folders;
}

QStringList projectSettingsFolders()
{
    return {".claude", ".cusp", ".clarvis", ".cordon"};
}

QStringList projectSettingsFiles(const QString &workspace)
{
    QStringList files;
    for (const QString &folder : workspace.isEmpty() ? QStringList() : projectSettingsFolders())
        files << joinPath(workspace, folder + "/settings.json") << joinPath(workspace, folder + "/settings.local.json");
    return files;
}

QList<Origin> settingsLocations(const Host &host, const QString &workspace, const QString &flagFile)
{
    QList<Origin> locations{{Layer::User, host.userSettingsFile()}};
    const QStringList toolFolders = otherToolFolders(host);
    for (const QString &folder : toolFolders)
        locations << Origin{Layer::OtherTool, folder + "/settings.json"};
    for (const QString &file : projectSettingsFiles(workspace)) {
        if (!toolFolders.contains(parentOf(file)))
            locations << Origin{Layer::Project, file};
    }
    if (!flagFile.isEmpty())
        locations << Origin{Layer::Flag, flagFile};
    return locations << Origin{Layer::Managed, host.managedSettingsFile};
}

QString judgePromptIn(const QString &folder)
{
    return joinPath(folder, "guard-judge.md");
}

QStringList userJudgePrompts(const Host &host)
{
    return {judgePromptIn(host.configFolder), judgePromptIn(joinPath(host.home, ".clarvis"))};
}

QStringList settingsAndPromptFiles(const Host &host, const QString &workspace)
{
    QStringList files = userJudgePrompts(host);
    for (const Origin &origin : settingsLocations(host, workspace, {})) {
        files << origin.file;
        if (origin.layer == Layer::Project)
            files << judgePromptIn(parentOf(origin.file));
    }
    files.removeDuplicates();
    return files;
}

} // namespace cordon
