#include "core/git/git_triggers.h"

#include "core/base/folders.h"
#include "core/base/paths.h"
#include "core/git/git_layout.h"

#include <QFile>
#include <sys/stat.h>

namespace cordon {
namespace {

constexpr qsizetype maxFoldersSearched = 500;

void addHooks(QList<GitTrigger> &triggers, const QString &folder)
{
    const Result<QList<FolderEntry>> entries = listFolder(folder);
    if (!entries) // Git needs no listing to run a hook, so the folder itself is reported.
        triggers << GitTrigger{folder};
    for (const FolderEntry &entry : entries.valueOr({})) {
        // No hook has a dot in its name; git's samples all do.
        const QString file = joinPath(folder, entry.name);
        struct stat status {};
        if (!entry.name.contains(u'.') && ::stat(QFile::encodeName(file), &status) == 0 && S_ISREG(status.st_mode))
            triggers << GitTrigger{file, {}, status.st_ctime};
    }
}

void addSettings(QList<GitTrigger> &triggers, const GitConfig &config)
{
    for (const GitSetting &setting : config.settings) {
        if (setting.runsCode())
            triggers << GitTrigger{setting.file, setting.key + " = " + setting.value};
    }
}

} // namespace

Result<QList<GitTrigger>> findGitTriggers(const Host &host, const QStringList &places)
{
    const Result<GitConfig> global = places.isEmpty() ? GitConfig() : readGlobalGitConfig(host);
    if (!global)
        return global.error();
    QList<GitTrigger> triggers;
    for (const QString &place : places) {
        const Result<GitLayout> layout = readGitLayout(place, *global, host.home);
        if (!layout)
            return layout.error();
        for (const GitFolder &folder : layout->folders) {
            addSettings(triggers, folder.config);
            for (const QString &hooks : folder.hookFolders)
                addHooks(triggers, hooks);
        }
        // Git takes such a checkout itself for the repository as soon as its `.git` looks broken.
        if (isGitFolder(QFile::encodeName(place)) && pathExists(place + "/.git"))
            triggers << GitTrigger{place + "/HEAD", "core.bare = true"};
    }
    return triggers;
}

QStringList withNestedCheckouts(const QStringList &roots)
{
    QStringList places = roots;
    for (const QString &root : roots) {
        for (const FolderEntry &entry : listFolder(root, maxFoldersSearched).valueOr({})) {
            const QString folder = joinPath(root, entry.name);
            if (entry.type == FolderEntry::Type::Folder && pathExists(folder + "/.git"))
                places << folder;
        }
    }
    return places;
}

} // namespace cordon
