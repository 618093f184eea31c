#include "core/git/git_triggers.h"

#include "core/base/folders.h"
#include "core/base/paths.h"
#include "core/git/git_layout.h"

#include <QFile>
#include <sys/stat.h>

namespace cordon {
namespace {

constexpr qsizetype maxFoldersSearched = 500;
constexpr qsizetype maxTriggersReported = 500;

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

Result<QList<GitTrigger>> triggersOf(const QStringList &roots, const Host &host)
{
    const Result<GitConfig> global = readGlobalGitConfig(host);
    if (!global)
        return global.error();
    QList<GitTrigger> triggers;
    for (const QString &root : roots) {
        const Result<GitLayout> layout = readGitLayout(root, *global, host.home);
        if (!layout)
            return layout.error();
        for (const GitFolder &folder : layout->folders) {
            addSettings(triggers, folder.config);
            for (const QString &hooks : folder.hookFolders)
                addHooks(triggers, hooks);
        }
        // With these, git takes the root itself for a repository as soon as `.git` looks broken.
        if (pathExists(root + "/HEAD") && (isFolder(root + "/objects") || pathExists(root + "/commondir"))) {
            triggers << GitTrigger{root + "/HEAD", "core.bare = true"};
            addHooks(triggers, root + "/hooks");
        }
    }
    return triggers;
}

QStringList nestedRepositories(const QStringList &roots)
{
    QStringList nested;
    for (const QString &root : roots) {
        for (const FolderEntry &entry : listFolder(root, maxFoldersSearched).valueOr({})) {
            const QString folder = joinPath(root, entry.name);
            if (entry.type == FolderEntry::Type::Folder && pathExists(folder + "/.git"))
                nested << folder;
        }
    }
    return nested;
}

} // namespace

GitTriggerWatch::GitTriggerWatch(Host host, QStringList roots)
    : m_host(std::move(host)), m_roots(std::move(roots)),
      m_before(triggersOf(m_roots + nestedRepositories(m_roots), m_host).valueOr({}))
{
}

Result<QList<GitTrigger>> GitTriggerWatch::added() const
{
    const Result<QList<GitTrigger>> now = triggersOf(m_roots + nestedRepositories(m_roots), m_host);
    if (!now)
        return now.error();
    QList<GitTrigger> added;
    for (const GitTrigger &trigger : *now) {
        if (added.size() < maxTriggersReported && !m_before.contains(trigger) && !added.contains(trigger))
            added << trigger;
    }
    return added;
}

} // namespace cordon
