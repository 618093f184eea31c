#include "core/rehearsal/git_check.h"

#include "core/base/paths.h"
#include "core/changes/folder_handle.h"
#include "core/git/git_config.h"
#include "core/rehearsal/overlay_plan.h"

#include <QDir>
#include <QHash>
#include <QSet>

namespace cordon {
namespace {

constexpr qint64 maxGitFileBytes = 1 << 20;

/// The real tree as it would be after the changes, which may be none.
class ChangedTree {
public:
    ChangedTree(const RehearsedChanges &changes, const QByteArray &newFiles)
        : m_changes(changes), m_newFiles(FolderHandle::open(newFiles))
    {
        for (qsizetype number = 0; number < changes.size(); ++number) {
            m_numbers.insert(changes[number].path, number);
            m_children[folderPart(changes[number].path)] << namePart(changes[number].path);
        }
    }

    [[nodiscard]] qsizetype numberOf(const QByteArray &path) const { return m_numbers.value(path, -1); }

    [[nodiscard]] FileState at(const QByteArray &path) const
    {
        if (const qsizetype number = numberOf(path); number >= 0)
            return m_changes[number].after;
        return rehearsalState(FolderHandle::open(folderPart(path)), namePart(path)).value_or(FileState());
    }

    [[nodiscard]] std::optional<QByteArray> content(const QByteArray &path) const
    {
        if (const qsizetype number = numberOf(path); number >= 0)
            return m_newFiles.read(QByteArray::number(number), maxGitFileBytes, FolderHandle::Reading::Insist);
        return FolderHandle::open(folderPart(path)).read(namePart(path), maxGitFileBytes);
    }

    /// Deleted ones too.
    [[nodiscard]] QByteArrayList names(const QByteArray &folder) const
    {
        return m_children.value(folder) + FolderHandle::open(folder).names().value_or(QByteArrayList());
    }

    [[nodiscard]] bool isGitFolder(const QByteArray &folder) const
    {
        if (namePart(folder) == ".git")
            return at(folder).isFolder();
        return at(folder + "/HEAD").exists() &&
               (at(folder + "/objects").exists() || at(folder + "/commondir").exists());
    }

private:
    RehearsedChanges m_changes;
    FolderHandle m_newFiles;
    QHash<QByteArray, qsizetype> m_numbers;
    QHash<QByteArray, QByteArrayList> m_children;
};

/// A file that makes git run code, and what in it does so.
using Triggers = QSet<std::pair<QByteArray, QByteArray>>;

void addHookTriggers(Triggers &triggers, const ChangedTree &tree, const QByteArray &hooks)
{
    if (const FileState state = tree.at(hooks); state.type == FileState::Type::Link)
        triggers.insert({hooks, state.identity});
    for (const QByteArray &name : tree.names(hooks)) {
        // No hook has a dot in its name; git's samples all do.
        const FileState hook = name.contains('.') ? FileState() : tree.at(hooks + '/' + name);
        if (hook.exists() && !hook.isFolder())
            triggers.insert({hooks + '/' + name, hook.identity + hook.modeText().toLatin1()});
    }
}

void addConfigTriggers(Triggers &triggers, const ChangedTree &tree, const QByteArray &file)
{
    const FileState state = tree.at(file);
    const std::optional<QByteArray> content = state.exists() ? tree.content(file) : QByteArray();
    if (!content)
        triggers.insert({file, state.identity}); // A link, or too large to check.
    for (const GitSetting &setting : parseGitConfig(QString::fromUtf8(content.value_or("")), QString::fromUtf8(file))) {
        if (setting.runsCode())
            triggers.insert({file, (setting.key + u'=' + setting.value).toUtf8()});
    }
}

Triggers triggersIn(const ChangedTree &tree, const QByteArray &folder)
{
    Triggers triggers;
    if (!tree.isGitFolder(folder))
        return triggers;
    addHookTriggers(triggers, tree, folder + "/hooks");
    addConfigTriggers(triggers, tree, folder + "/config");
    addConfigTriggers(triggers, tree, folder + "/config.worktree");
    if (const FileState pointer = tree.at(folder + "/commondir"); pointer.exists()) {
        const QByteArray common = folderPart(folderPart(folder));
        const bool isPlainWorktree = folderPart(folder) == common + "/worktrees" && tree.isGitFolder(common) &&
                                     tree.content(folder + "/commondir") == "../..\n";
        if (!isPlainWorktree)
            triggers.insert({folder + "/commondir", pointer.identity});
    }
    return triggers;
}

// As `git worktree add` and `git submodule` write it: to a git folder of the workspace that adds no code of its own.
bool isPlainPointer(const ChangedTree &tree, const QByteArray &pointer, const QStringList &roots)
{
    const QByteArray content = tree.content(pointer).value_or("");
    if (!content.startsWith("gitdir: ") || !content.endsWith('\n'))
        return false;
    const QByteArray written = content.mid(8).chopped(1);
    QByteArray target = written.startsWith('/') ? QByteArray() : folderPart(pointer);
    for (const QByteArray &part : written.split('/')) {
        if (!part.isEmpty() && part != ".")
            target = part == ".." ? folderPart(target) : target + '/' + part;
        if (!target.isEmpty() && !tree.at(target).isFolder())
            return false;
    }
    return isWithinAny(QString::fromUtf8(target), roots) && tree.isGitFolder(target) &&
           triggersIn(tree, target).isEmpty();
}

// The folders that this path could make a git folder, or give a trigger.
QByteArrayList affectedGitFolders(const QByteArray &path)
{
    static const QByteArrayList names{"HEAD", "objects", "commondir", "config", "config.worktree", "hooks"};
    QByteArrayList folders;
    if (names.contains(namePart(path)))
        folders << folderPart(path);
    if (namePart(folderPart(path)) == "hooks")
        folders << folderPart(folderPart(path));
    return folders;
}

} // namespace

QMap<qsizetype, Message> findNewGitTriggers(const RehearsedChanges &changes, const QByteArray &newFiles,
                                            const QStringList &roots, const QStringList &hookPaths)
{
    const ChangedTree before({}, newFiles);
    const ChangedTree after(changes, newFiles);
    QMap<qsizetype, Message> found;
    const auto note = [&](const QByteArray &file, qsizetype cause) {
        const qsizetype number = after.numberOf(file);
        found.insert(number < 0 ? cause : number,
                     msg("Rehearsal", "Through %1, git could run code outside the sandbox.").arg(nameAsText(file)));
    };
    QSet<QByteArray> seen;
    for (qsizetype number = 0; number < changes.size(); ++number) {
        const RehearsedChange &change = changes[number];
        if (!change.after.exists())
            continue;
        Triggers added;
        if (namePart(change.path) == ".git") {
            if (!change.after.isFolder() && !isPlainPointer(after, change.path, roots))
                note(change.path, number);
            for (const QString &hooks : hookPaths) {
                if (QDir::isRelativePath(hooks) && !change.before.exists())
                    addHookTriggers(added, after, folderPart(change.path) + '/' + QDir::cleanPath(hooks).toUtf8());
            }
        }
        for (const QByteArray &folder : affectedGitFolders(change.path)) {
            if (!seen.contains(folder))
                added += triggersIn(after, folder) - triggersIn(before, folder);
            seen.insert(folder);
        }
        for (const auto &trigger : std::as_const(added))
            note(trigger.first, number);
    }
    return found;
}

} // namespace cordon
