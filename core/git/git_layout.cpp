#include "core/git/git_layout.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/paths.h"

#include <QFile>
#include <QSet>

#include <sys/stat.h>

namespace cordon {
namespace {

// Where a one-line file such as `.git`, `commondir` or `gitdir` points; empty if it is not one.
QString followPointer(const QString &file, QStringView prefix = {})
{
    const auto content = readFileIfPresent(file, 8192);
    const QString text = content ? QString::fromUtf8(content->value_or("")).trimmed() : QString();
    if (text.size() <= prefix.size() || !text.startsWith(prefix))
        return {};
    return joinPath(parentOf(file), text.mid(prefix.size()));
}

QString commonFolderOf(const QString &gitFolder)
{
    const QString common = followPointer(gitFolder + "/commondir");
    return realPath(common.isEmpty() ? gitFolder : common);
}

class LayoutReader {
public:
    LayoutReader(const GitConfig &global, QString home) : m_global(global), m_home(std::move(home)) {}

    // Returns the checkout's git folder, if it has one.
    QString addCheckout(const QString &checkout)
    {
        const QString dotGit = checkout + "/.git";
        if (!pathExists(dotGit))
            return {};
        const bool holdsFolder = isFolder(dotGit);
        const QString folder = holdsFolder ? dotGit : followPointer(dotGit, u"gitdir: ");
        if (!isFirstVisit(dotGit))
            return folder;
        if (!holdsFolder || !linkTarget(dotGit).isEmpty())
            layout.pointers << dotGit;
        if (!folder.isEmpty() && isFolder(folder))
            addGitFolder(folder, checkout);
        addSubmoduleCheckouts(checkout);
        return folder;
    }

    void addGitFolder(const QString &folder, const QString &checkout)
    {
        const QString common = commonFolderOf(folder);
        if (common == realPath(folder)) {
            addRepository(folder, checkout);
        } else {
            addRepository(common, fileNameOf(common) == u".git" ? parentOf(common) : QString());
            addWorktree(folder, checkout, {});
        }
    }

    GitLayout layout;
    std::optional<Error> error;

private:
    bool isFirstVisit(const QString &key)
    {
        if (layout.folders.size() > maxGitFolders || m_seen.size() > 20 * maxGitFolders) {
            error = Error{msg("Git", "The repository has more than %1 worktrees and submodules.").arg(maxGitFolders)};
        }
        if (error || m_seen.contains(key))
            return false;
        m_seen.insert(key);
        return true;
    }

    void read(GitConfig &config, const QString &file)
    {
        if (const Result<> result = config.read(file, m_home); !result)
            error = result.error();
    }

    QList<FolderEntry> entriesOf(const QString &folder)
    {
        const Result<QList<FolderEntry>> entries = listFolder(folder);
        if (!entries)
            error = entries.error();
        return entries.valueOr({});
    }

    void addFolder(GitFolder folder, QStringList hookPaths)
    {
        hookPaths << m_global.values(u"core.hookspath") << folder.config.values(u"core.hookspath");
        for (const QString &value : std::as_const(hookPaths)) {
            if (!value.isEmpty())
                folder.hookFolders << gitPath(value, folder.checkout.isEmpty() ? folder.path : folder.checkout, m_home);
        }
        layout.folders << folder;
        addModules(folder.path + "/modules");
    }

    void addRepository(const QString &path, const QString &checkout)
    {
        if (!isFirstVisit("folder:" + realPath(path)))
            return;
        GitFolder folder{path, checkout, false, {}, {path + "/hooks"}};
        read(folder.config, path + "/config");
        read(folder.config, path + "/config.worktree");
        if (const QString declared = folder.config.value(u"core.worktree"); !declared.isEmpty())
            folder.checkout = realPath(joinPath(path, declared));
        addFolder(folder, {});
        if (!folder.checkout.isEmpty())
            addCheckout(folder.checkout);

        for (const FolderEntry &entry : entriesOf(path + "/worktrees")) {
            const QString worktree = path + "/worktrees/" + entry.name;
            const QString pointer = followPointer(worktree + "/gitdir");
            const QString itsCheckout = pointer.isEmpty() ? QString() : realPath(parentOf(pointer));
            addWorktree(worktree, itsCheckout, folder.config);
            if (!itsCheckout.isEmpty())
                addCheckout(itsCheckout);
        }
    }

    void addWorktree(const QString &path, const QString &checkout, const GitConfig &shared)
    {
        if (!isFolder(path) || !isFirstVisit("folder:" + realPath(path)))
            return;
        GitFolder folder{path, checkout, true, {}, {}};
        read(folder.config, path + "/config.worktree");
        addFolder(folder, shared.values(u"core.hookspath"));
    }

    // A submodule's name may hold slashes, so its git folder can lie at any depth.
    void addModules(const QString &parent)
    {
        for (const FolderEntry &entry : entriesOf(parent)) {
            const QString path = parent + u'/' + entry.name;
            if (entry.type != FolderEntry::Type::Folder || !isFirstVisit("module:" + path))
                continue;
            if (pathExists(path + "/HEAD") || (pathExists(path + "/config") && !isFolder(path + "/config")))
                addRepository(path, {});
            else
                addModules(path);
        }
    }

    // Finds the submodules that keep their git folder in their own checkout.
    void addSubmoduleCheckouts(const QString &checkout)
    {
        GitConfig modules;
        read(modules, checkout + "/.gitmodules");
        for (const GitSetting &setting : std::as_const(modules.settings)) {
            if (!setting.key.startsWith("submodule.") || !setting.key.endsWith(".path"))
                continue;
            if (const QString path = realPath(joinPath(checkout, setting.value)); isWithin(path, checkout))
                addCheckout(path);
        }
    }

    const GitConfig &m_global;
    QString m_home;
    QSet<QString> m_seen;
};

// A command can write a `.git` file that names any repository. It cannot make that repository name the workspace.
QString folderThatPointsBack(const QString &gitFolder, const QString &root, const QString &home)
{
    if (!pathExists(gitFolder + "/HEAD"))
        return {};
    if (QString common = commonFolderOf(gitFolder); common != gitFolder) {
        const QString back = followPointer(gitFolder + "/gitdir");
        const bool isItsWorktree = parentOf(gitFolder) == common + "/worktrees" && pathExists(common + "/HEAD");
        return isItsWorktree && !back.isEmpty() && realPath(back) == root + "/.git" ? common : QString();
    }
    GitConfig config;
    if (!config.read(gitFolder + "/config", home) || !config.read(gitFolder + "/config.worktree", home))
        return {};
    const QString declared = config.value(u"core.worktree");
    return !declared.isEmpty() && realPath(joinPath(gitFolder, declared)) == root ? gitFolder : QString();
}

} // namespace

Result<GitConfig> readGlobalGitConfig(const Host &host)
{
    GitConfig config;
    const QString userFolder = host.baseFolder(xdgConfig);
    for (const QString &file : {QString("/etc/gitconfig"), userFolder + "/git/config", host.home + "/.gitconfig"}) {
        if (const Result<> read = config.read(file, host.home); !read)
            return read.error();
    }
    return config;
}

bool isGitFolder(const QByteArray &path)
{
    const auto holds = [&](const char *name) {
        struct stat status {};
        return ::lstat(QByteArray(path + name), &status) == 0;
    };
    return holds("/HEAD") && (holds("/objects") || holds("/commondir"));
}

Result<GitLayout> readGitLayout(const QString &root, const GitConfig &global, const QString &home)
{
    LayoutReader reader(global, home);
    const QString gitFolder = reader.addCheckout(root);
    if (isGitFolder(QFile::encodeName(root)))
        reader.addGitFolder(root, fileNameOf(root) == u".git" ? parentOf(root) : QString());
    if (reader.error)
        return *reader.error;
    if (!gitFolder.isEmpty() && gitFolder != root + "/.git")
        reader.layout.linkedFolder = folderThatPointsBack(realPath(gitFolder), root, home);
    return reader.layout;
}

} // namespace cordon
