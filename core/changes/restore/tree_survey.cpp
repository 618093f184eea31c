#include "core/changes/restore/tree_survey.h"

#include <QFile>
#include <algorithm>
#include <cerrno>
#include <sys/stat.h>

namespace cordon {
namespace {

void noteGitFolder(TreeNode &node, const FolderHandle &folder)
{
    const auto has = [&](const QByteArray &name) {
        const auto slot = node.children.find(name);
        return (slot != node.children.end() && (slot->second.original || slot->second.current)) ||
               (folder && folder.look(name).value_or(FileState()).exists());
    };
    const bool isNamedSo = (node.home ? node.home : node.place)->name == ".git";
    node.isGitFolder = isNamedSo || (has("HEAD") && (has("commondir") || (has("objects") && has("refs"))));
    const auto head = node.children.find("HEAD");
    const bool hasNewHead = head != node.children.end() && head->second.current && !head->second.original;
    node.isOlderRepository =
        node.isGitFolder && node.home && node.before.state.isFolder() && (isNamedSo || !hasNewHead);
}

// Git works these out from the objects. An old one could name an object that has gone since.
bool isSummaryOfObjects(const TreeSlot &slot)
{
    return slot.name == "packs" || slot.name.startsWith("commit-graph") || slot.name.startsWith("graph-") ||
           slot.name.startsWith("multi-pack-index");
}

bool isObjectsFolder(const TreeSlot &slot, const TreeNode *gitFolder)
{
    if (slot.name != "objects" || !gitFolder || !gitFolder->isOlderRepository)
        return false;
    const TreeSlot &outer = *(slot.parent->place ? slot.parent->place : slot.parent->home);
    return slot.parent == gitFolder || (outer.name == "lfs" && outer.parent == gitFolder);
}

bool countsAsChange(const TreeSlot &slot)
{
    return slot.role == TreeSlot::Role::Changed || slot.role == TreeSlot::Role::GitObject;
}

void selectSlot(TreeSlot &slot, bool underOldName);

void selectAllBelow(TreeNode &folder)
{
    for (auto &[name, slot] : folder.children) {
        if (countsAsChange(slot))
            selectSlot(slot, false);
        else if (slot.current)
            selectAllBelow(*slot.current);
    }
}

void selectSlot(TreeSlot &slot, bool underOldName)
{
    if (std::exchange(slot.isSelected, true))
        return;
    if (slot.holdsMovedNode())
        selectSlot(*slot.current->home, true);
    else if (slot.current && (slot.current != slot.original || !slot.current->before.state.isFolder()))
        selectAllBelow(*slot.current);
    if (slot.hasLostItsNodeToAMove()) {
        selectSlot(*slot.original->place, false);
        underOldName = true;
    }
    // What comes back needs its folders.
    for (TreeNode *folder = slot.original ? slot.parent : nullptr; folder; folder = folder->home->parent) {
        if (!folder->place || !folder->after.isFolder() || (underOldName && folder->place != folder->home))
            selectSlot(*folder->home, underOldName);
    }
}

} // namespace

TreeSurvey::TreeSurvey(ChangeTree &tree, const QStringList &roots, ClosedFolders closed)
    : m_tree(tree), m_closed(closed)
{
    for (const QString &root : roots)
        m_roots << QFile::encodeName(root);
    look(tree.root(), "/");
    judge(tree.root(), "/", {});
}

TreeSurvey::~TreeSurvey()
{
    for (ParentFolders parents; !m_opened.isEmpty();) {
        const auto [path, mode] = m_opened.takeLast();
        std::ignore = parents.of(path).setMode(namePart(path), mode);
    }
}

void TreeSurvey::open(const QByteArray &path, const FileState &state)
{
    constexpr int toLook = S_IRUSR | S_IXUSR;
    if (m_closed == ClosedFolders::Open && state.isFolder() && (state.mode & toLook) != toLook &&
        FolderHandle::open(folderPart(path)).setMode(namePart(path), state.mode | S_IRWXU))
        m_opened << std::pair(path, state.mode);
}

// `path` is empty for a folder that is not on the disk.
void TreeSurvey::look(TreeNode &folder, const QByteArray &path)
{
    if (folder.children.empty())
        return;
    FolderHandle handle = path.isEmpty() ? FolderHandle() : FolderHandle::open(path);
    noteGitFolder(folder, handle);
    for (auto &[name, slot] : folder.children) {
        const bool isOpen = slot.current && slot.current->isOpen;
        const auto found = path.isEmpty() ? FileState() : isOpen ? identifiedState(handle, name) : handle.look(name);
        slot.isUnreadable = !found;
        slot.found = found.value_or(FileState());
        if (!isOpen || !found)
            continue;
        TreeNode &node = *slot.current;
        if (!found->exists()) {
            m_tree.vanish(slot);
            continue;
        }
        node.after = *found;
        node.isDisturbed = node.isDisturbed || (!found->isFolder() && found->changed > node.leftBy);
        node.isOpen = false;
    }
    handle = {};
    for (auto &[name, slot] : folder.children) {
        TreeNode *occupant = slot.occupant();
        if (slot.original && !slot.original->place && slot.original != occupant)
            look(*slot.original, {});
        if (occupant && slot.found.isFolder())
            open(pathIn(path, name), slot.found);
        if (occupant)
            look(*occupant, slot.found.isFolder() ? pathIn(path, name) : QByteArray());
    }
}

TreeSlot::Role TreeSurvey::roleOf(const TreeSlot &slot, const Surroundings &around)
{
    using Role = TreeSlot::Role;
    if (!slot.isChanged())
        return Role::Unchanged;
    if (slot.holdsMovedNode() || slot.hasLostItsNodeToAMove())
        return Role::Changed;
    if (around.isInObjects)
        return !slot.original || isSummaryOfObjects(slot) ? Role::Noise : Role::GitObject;
    // Editors fetch in the background.
    if (slot.name == "FETCH_HEAD" && slot.parent->isOlderRepository)
        return Role::Noise;
    if (!slot.original) {
        const bool isNoise =
            around.isInBuildFolder || slot.current->isBuildFolder || (around.isScratch && slot.current->isFromRun);
        return isNoise ? Role::Noise : Role::Changed;
    }
    const FileState &before = slot.original->before.state;
    if (slot.current && slot.current->after.type != before.type)
        return Role::Changed;
    // A socket is of no use without its listener, and a lock without its git would only be in the way.
    const bool isNoise = slot.original->isBuildFolder || before.type == FileState::Type::Special ||
                         (around.gitFolder && before.isFile() && slot.name.endsWith(".lock"));
    return isNoise ? Role::Noise : Role::Changed;
}

void TreeSurvey::judge(TreeNode &folder, const QByteArray &path, const Surroundings &around)
{
    for (auto &[name, slot] : folder.children) {
        const QByteArray inner = pathIn(path, name);
        Surroundings here = around;
        here.gitFolder = folder.isGitFolder ? &folder : around.gitFolder;
        here.isInObjects = around.isInObjects || isObjectsFolder(slot, here.gitFolder);
        here.isInBuildFolder = around.isInBuildFolder || folder.isBuildFolder;
        here.isScratch = (around.isScratch || path == "/tmp") && !m_roots.contains(inner) && !m_roots.contains(path);
        slot.gitFolder = here.gitFolder;
        slot.isScratch = here.isScratch;
        slot.role = roleOf(slot, here);
        if (slot.original && !slot.original->place)
            judge(*slot.original, inner, here);
        if (slot.current)
            judge(*slot.current, inner, here);
    }
}

bool selectSlots(ChangeTree &tree, const QByteArrayList &paths)
{
    const auto isWanted = [&](const QByteArray &path) {
        return std::ranges::any_of(paths, [&](const QByteArray &wanted) { return liesWithin(path, wanted); });
    };
    bool hasAny = false;
    tree.forEachSlot([&](TreeSlot &slot) {
        if (!countsAsChange(slot))
            return;
        const bool underOldName = paths.isEmpty() || isWanted(slot.pathBefore());
        if (underOldName || isWanted(slot.pathAfter())) {
            selectSlot(slot, underOldName);
            hasAny = true;
        }
    });
    return hasAny;
}

} // namespace cordon
