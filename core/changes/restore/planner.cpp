#include "core/changes/restore/planner.h"

#include "core/changes/build_folders.h"
#include "core/changes/restore/git_soundness.h"
#include "core/changes/restore/tree_survey.h"

#include <QFile>
#include <QHash>
#include <algorithm>

namespace cordon {
namespace {

const TreeSlot *knownSlot(TreeNode *folder, const QByteArray &name)
{
    return folder && folder->children.contains(name) ? &folder->child(name) : nullptr;
}

class Planner {
public:
    Planner(const Host &host, ChangeTree &tree, const PlanRequest &request)
        : m_request(request), m_survey(tree, request.roots, TreeSurvey::ClosedFolders::Open),
          m_trees(host, request.roots)
    {
        selectSlots(tree, request.paths);
        plan.conflicts = checkSlots(tree, request.rules);
        clear(tree.root(), "/", "/", {});
        fill(tree.root(), "/", {});
        keepRepositoriesSound(plan);
    }

    RestorePlan plan;

private:
    using Kind = RestoreStep::Kind;
    using Unsaved = RestoreStep::Unsaved;
    using IfForced = UndoConflict::IfForced;

    static Unsaved unsavedFor(const TreeSlot &slot) { return slot.hasConflict ? Unsaved::Never : Unsaved::IfForced; }

    // `shelf` is the nearest folder that stays where it is. What was moved waits there until its own name is free.
    void clear(TreeNode &folder, const QByteArray &path, const QByteArray &shelf, QByteArray gitFolder)
    {
        gitFolder = folder.isGitFolder ? path : gitFolder;
        for (auto &[name, slot] : folder.children) {
            if (!slot.found.exists())
                continue;
            const QByteArray inner = pathIn(path, name);
            const bool goesHome = slot.isSelected && slot.holdsMovedNode() && !slot.current->isLost;
            const bool stays = !goesHome && (!slot.isSelected || slot.staysAsItIs || slot.needsOnlyMode);
            if (slot.found.isFolder() && slot.occupant())
                clear(*slot.occupant(), inner, stays && shelf == path ? inner : shelf, gitFolder);
            if (stays)
                continue;
            if (goesHome) {
                const QByteArray waiting =
                    pathIn(shelf, m_request.draftName + '-' + QByteArray::number(m_shelved.size()));
                m_shelved.insert(slot.current, waiting);
                plan.steps << RestoreStep{Kind::Move, inner, slot.found, {}, waiting};
                slot.isCleared = true;
            } else if (slot.found.isFolder()) {
                clearFolder(slot, inner, gitFolder);
            } else if (!isReplacedInOneStep(slot)) {
                plan.steps << RestoreStep{Kind::Remove, inner, slot.found, {}, {}, unsavedFor(slot), gitFolder};
                slot.isCleared = true;
            }
        }
    }

    static bool isReplacedInOneStep(const TreeSlot &slot)
    {
        if (!slot.original || slot.hasLostItsNodeToAMove())
            return false;
        const FileState &goal = slot.original->before.state;
        return !goal.isFolder() && goal.type != FileState::Type::Special;
    }

    void clearFolder(TreeSlot &slot, const QByteArray &path, const QByteArray &gitFolder)
    {
        TreeNode *folder = slot.occupant();
        m_survey.open(path, folder ? FileState() : slot.found);
        const FolderHandle handle = FolderHandle::open(path);
        const std::optional<QByteArrayList> names = handle ? handle.names() : std::nullopt;
        if (!names) {
            plan.conflicts << UndoConflict{path, msg("Changes", "It cannot be read."), IfForced::Refused};
            return;
        }
        // Half a repository would be of no use, and neither would a name that is not free.
        const bool mustGo =
            slot.original || (folder && folder->isGitFolder) || (slot.gitFolder && !slot.gitFolder->isOlderRepository);
        // Git keeps the files of all branches in the same folders.
        const bool isShared = !mustGo && slot.gitFolder;
        bool holdsOthersWork = false;
        QList<std::pair<QByteArray, Unsaved>> leftovers;
        for (const QByteArray &name : *names) {
            const TreeSlot *known = knownSlot(folder, name);
            if (known && known->isCleared)
                continue;
            const bool isOurs =
                (known && known->role == TreeSlot::Role::Noise) || (!known && folder && folder->holdsUnrecorded);
            const bool isDisposable = isOurs || isBuildFolder(pathIn(path, name), m_trees);
            leftovers << std::pair(name, isDisposable ? Unsaved::Always : Unsaved::Never);
            holdsOthersWork = holdsOthersWork || !isDisposable;
            if (!isDisposable && !isShared && !slot.hasConflict && !(known && known->isSelected)) {
                plan.conflicts << UndoConflict{pathIn(path, name),
                                               msg("Changes", "It is new, in a folder that would be deleted."),
                                               mustGo ? IfForced::Replaced : IfForced::LeftAlone};
            }
        }
        if (holdsOthersWork && !mustGo)
            return;
        for (const auto &[name, unsaved] : std::as_const(leftovers))
            removeWholly(pathIn(path, name), unsaved, knownSlot(folder, name));
        plan.steps << RestoreStep{Kind::Remove, path, slot.found, {}, {}, Unsaved::Never, gitFolder};
        slot.isCleared = true;
    }

    void removeWholly(const QByteArray &path, Unsaved unsaved, const TreeSlot *known)
    {
        if (known && known->isCleared)
            return;
        const FileState state = lookAt(path).value_or(FileState());
        if (state.isFolder()) {
            m_survey.open(path, state);
            TreeNode *folder = known ? known->occupant() : nullptr;
            for (const QByteArray &name : FolderHandle::open(path).names().value_or(QByteArrayList()))
                removeWholly(pathIn(path, name), unsaved, knownSlot(folder, name));
        }
        plan.steps << RestoreStep{Kind::Remove, path, state, {}, {}, unsaved};
    }

    void fill(TreeNode &folder, const QByteArray &path, QByteArray gitFolder)
    {
        gitFolder = folder.isGitFolder ? path : gitFolder;
        for (auto &[name, slot] : folder.children) {
            TreeNode *node = slot.isSelected ? slot.original : slot.occupant();
            if (!node || node->isLost)
                continue;
            const QByteArray inner = pathIn(path, name);
            if (!slot.isSelected && !slot.found.isFolder()) {
                fillMissingFolder(slot, inner, gitFolder);
                continue;
            }
            if (slot.isSelected && !slot.staysAsItIs)
                restore(slot, inner, gitFolder);
            if (!slot.isSelected || node->before.state.isFolder())
                fill(*node, inner, gitFolder);
        }
    }

    void restore(const TreeSlot &slot, const QByteArray &path, const QByteArray &gitFolder)
    {
        const TreeNode &node = *slot.original;
        RestoreStep step{Kind::Write,      path,     slot.isCleared ? FileState() : slot.found, node.before, {},
                         unsavedFor(slot), gitFolder};
        if (slot.hasLostItsNodeToAMove()) {
            step.found = node.place->found;
            plan.steps << RestoreStep{Kind::Move, m_shelved.value(&node), step.found, {}, path};
            if (!node.isSeen || node.before.state.mode == node.after.mode)
                return;
        }
        if (slot.needsOnlyMode || slot.hasLostItsNodeToAMove())
            step.kind = Kind::SetMode;
        else if (node.before.state.isFolder())
            step.kind = Kind::MakeFolder;
        if (node.before.state.type != FileState::Type::Special || step.kind == Kind::SetMode)
            plan.steps << step;
    }

    // Somebody else has removed or replaced a folder that the changes only passed through.
    void fillMissingFolder(const TreeSlot &slot, const QByteArray &path, const QByteArray &gitFolder)
    {
        TreeNode &folder = *slot.occupant();
        if (folder.children.empty())
            return;
        const qsizetype first = plan.steps.size();
        const bool isOutermost = !std::exchange(m_isInMissingFolder, true);
        plan.steps << RestoreStep{Kind::MakeFolder, path,     {}, {{FileState::Type::Folder, 0755}}, {},
                                  Unsaved::Never,   gitFolder};
        fill(folder, path, gitFolder);
        m_isInMissingFolder = !isOutermost;
        const auto isMove = [](const RestoreStep &step) { return step.kind == Kind::Move; };
        const auto isRootWithin = [&](const QString &root) { return liesWithin(QFile::encodeName(root), path); };
        const bool holdsRoot = std::ranges::any_of(m_request.roots, isRootWithin);
        // What lay in a folder in /tmp has gone with that folder.
        if (plan.steps.size() == first + 1 ||
            (slot.isScratch && !holdsRoot && std::none_of(plan.steps.begin() + first, plan.steps.end(), isMove)))
            return plan.steps.resize(first);
        // Git removes its own folders when they are empty.
        const bool isRefused = slot.found.exists() || slot.isUnreadable || holdsRoot;
        if (isOutermost && (isRefused || !slot.gitFolder || folder.isGitFolder)) {
            plan.conflicts << UndoConflict{path, msg("Changes", "This folder has been removed or replaced."),
                                           isRefused ? IfForced::Refused : IfForced::Replaced};
        }
    }

    const PlanRequest &m_request;
    TreeSurvey m_survey;
    WorkTrees m_trees;
    QHash<const TreeNode *, QByteArray> m_shelved;
    bool m_isInMissingFolder = false;
};

} // namespace

RestorePlan planRestoring(const Host &host, ChangeTree &tree, const PlanRequest &request)
{
    return Planner(host, tree, request).plan;
}

} // namespace cordon
