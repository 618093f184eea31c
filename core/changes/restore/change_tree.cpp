#include "core/changes/restore/change_tree.h"

#include <algorithm>
#include <limits>
#include <queue>

namespace cordon {
namespace {

TreeNode &detachFrom(TreeSlot &slot)
{
    TreeNode &node = *std::exchange(slot.current, nullptr);
    node.place = nullptr;
    return node;
}

void attachTo(TreeSlot &slot, TreeNode &node)
{
    slot.current = &node;
    node.place = &slot;
}

bool isInMadeBuildFolder(const TreeNode *folder)
{
    for (; folder && folder->place; folder = folder->place->parent) {
        if (!folder->home && (folder->isBuildFolder || folder->holdsUnrecorded))
            return true;
    }
    return false;
}

// Somebody else's file can come back only into a folder that stays. So a folder that the changes made, and in which
// such a file turns up, counts as if it had always been there. That fails if its name belongs to something older.
bool makeLasting(TreeNode &folder)
{
    if (folder.home)
        return folder.before.state.isFolder();
    TreeSlot &slot = *folder.place;
    if (slot.original || !makeLasting(*slot.parent))
        return false;
    slot.original = &folder;
    folder.home = &slot;
    folder.isSeen = false;
    return true;
}

void visitSlotsOf(TreeNode &node, const std::function<void(TreeSlot &)> &visit)
{
    for (auto &[name, slot] : node.children) {
        visit(slot);
        if (slot.original && !slot.original->place)
            visitSlotsOf(*slot.original, visit);
        if (slot.current)
            visitSlotsOf(*slot.current, visit);
    }
}

} // namespace

ChangeTree::ChangeTree()
{
    m_top.original = m_top.current = &m_nodes.emplace_back();
    root().home = root().place = &m_top;
}

void ChangeTree::forEachSlot(const std::function<void(TreeSlot &)> &visit)
{
    visitSlotsOf(root(), visit);
}

TreeNode &ChangeTree::occupy(TreeSlot &slot)
{
    // A name that is removed and made again is one change, and a folder keeps the slots of what it held.
    TreeNode &node = slot.original && !slot.original->place ? *slot.original : m_nodes.emplace_back();
    node.isSeen = node.isRewritten = true;
    node.isOpen = false;
    attachTo(slot, node);
    return node;
}

TreeNode &ChangeTree::present(TreeSlot &slot)
{
    if (slot.current)
        return *slot.current;
    const bool isTheRunsOwn = isInMadeBuildFolder(slot.parent);
    if (isTheRunsOwn || slot.original || !makeLasting(*slot.parent)) {
        TreeNode &node = occupy(slot);
        node.after = {FileState::Type::Folder};
        node.isOpen = true;
        node.leftBy = std::numeric_limits<qint64>::max();
        node.isDisturbed = !isTheRunsOwn;
        node.holdsUnrecorded = isTheRunsOwn;
        return node;
    }
    TreeNode &node = m_nodes.emplace_back();
    slot.original = &node;
    node.home = &slot;
    attachTo(slot, node);
    return node;
}

TreeSlot &ChangeTree::slotAt(const QByteArray &path)
{
    TreeSlot *slot = &m_top;
    for (const QByteArray &name : path.mid(1).split('/')) {
        TreeNode &folder = present(*slot);
        if (!folder.isOpen && !folder.after.isFolder()) {
            folder.after = {FileState::Type::Folder};
            folder.isDisturbed = folder.isRewritten = true;
        }
        slot = &folder.child(name);
    }
    return *slot;
}

TreeNode *ChangeTree::nodeAt(const QByteArray &path)
{
    TreeNode *node = &root();
    for (const QByteArray &name : path.mid(1).split('/')) {
        const auto slot = node->children.find(name);
        node = slot == node->children.end() ? nullptr : slot->second.current;
        if (!node)
            break;
    }
    return node;
}

TreeNode &ChangeTree::observe(TreeSlot &slot, const JournalEntry &entry, const ChangeRecord &record)
{
    const FileVersion found = entry.version(record);
    const bool hasContent = entry.kind == JournalEntry::Kind::Write || entry.kind == JournalEntry::Kind::Remove;
    TreeNode &node = present(slot);
    if (!node.isSeen && (found.state.isFolder() || node.children.empty())) {
        node.before = found;
        node.after = found.state;
        node.isSeen = true;
        return node;
    }
    node.isSeen = true;

    bool isAsLeft = found.state.isFolder() || found.state.changed <= node.leftBy;
    if (!node.isOpen) {
        const bool comparesContent = hasContent && !entry.isOwn && !node.after.identity.isEmpty();
        isAsLeft = found.state.type == node.after.type &&
                   (found.state.isFolder() || found.state.mode == node.after.mode) &&
                   (!comparesContent || haveSameContent(found, {node.after}));
    }
    const bool needsCopy = hasContent && found.state.isFile() && !found.source.isEmpty() && !entry.isOwn;
    const bool isBetterStart = !isAsLeft || (needsCopy && node.isRewritten && ::access(node.before.source, F_OK) != 0);
    // If the changes so far amount to nothing, whatever somebody else did here is where the story starts.
    if (isBetterStart && slot.original == &node && node.children.empty() && !slot.isChanged()) {
        node.before = found;
        node.after = found.state;
        node.isRewritten = node.wasRemoved = node.isDisturbed = false;
        return node;
    }
    // An undo has judged what it replaced.
    node.isDisturbed = record.isReversal() && hasContent ? false : node.isDisturbed || !isAsLeft;
    if (hasContent && node.home && !node.isRewritten && found.state.type == node.before.state.type) {
        const int mode = node.before.state.mode;
        node.before = found;
        node.before.state.mode = mode;
    }
    if (node.isOpen)
        node.after.type = found.state.type;
    return node;
}

void ChangeTree::put(TreeNode &node, TreeSlot &slot)
{
    // What was written or replaced is not moved back, since the saved copy takes its place.
    const bool standsIn = node.wasRemoved || (node.isRewritten && !node.before.source.isEmpty());
    const bool replacesOriginal = slot.original && !slot.original->place;
    if (node.home == &slot || (node.home ? !standsIn : !replacesOriginal))
        return attachTo(slot, node);

    TreeNode &successor = occupy(slot);
    successor.after = node.after;
    successor.isOpen = node.isOpen;
    successor.leftBy = node.leftBy;
    successor.isFromRun = node.isFromRun;
    successor.isDisturbed = successor.isDisturbed || node.isDisturbed;
    successor.holdsUnrecorded = node.holdsUnrecorded || node.isBuildFolder;
    node.wasRemoved = true;
    for (auto &[name, inside] : node.children) {
        if (inside.current)
            put(detachFrom(inside), successor.child(name));
    }
    // The node's own name may have been given to something new while the node was away.
    if (node.home && node.home->current && !node.home->current->home)
        put(detachFrom(*node.home), *node.home);
}

void ChangeTree::remove(TreeSlot &slot)
{
    for (auto &[name, inside] : slot.current->children) {
        if (inside.current)
            vanish(inside);
    }
    TreeNode &node = detachFrom(slot);
    node.isRewritten = node.wasRemoved = true;
    node.isOpen = false;
    if (node.home && node.home->current && !node.home->current->home)
        put(detachFrom(*node.home), *node.home);
}

void ChangeTree::vanish(TreeSlot &slot)
{
    TreeNode &node = *slot.current;
    const bool wasUnchanged = !slot.isChanged();
    node.isDisturbed = node.isDisturbed || !node.isOpen;
    remove(slot);
    const auto hasOriginal = [](const auto &child) { return child.second.original != nullptr; };
    if (wasUnchanged && std::ranges::none_of(node.children, hasOriginal)) {
        slot.original = nullptr;
        node.home = nullptr;
    }
}

void ChangeTree::followMove(const JournalEntry &entry, const ChangeRecord &record)
{
    if (liesWithin(entry.path, entry.target) || liesWithin(entry.target, entry.path))
        return;
    TreeSlot &from = slotAt(entry.path);
    observe(from, entry, record);
    TreeSlot &to = slotAt(entry.target);
    const bool exchanges = entry.kind == JournalEntry::Kind::Exchange && to.current;
    if (to.current && !exchanges)
        vanish(to);
    TreeNode &moved = detachFrom(from);
    TreeNode *other = exchanges ? &detachFrom(to) : nullptr;
    // A node that is on its way must not be taken for one that was removed.
    if (other)
        other->place = &to;
    for (const auto &[node, slot] : {std::pair(&moved, &to), std::pair(other, &from)}) {
        if (!node)
            continue;
        node->place = nullptr;
        node->holdsUnrecorded = node->holdsUnrecorded || std::exchange(node->isBuildFolder, false);
        put(*node, *slot);
    }
}

void ChangeTree::followState(const JournalEntry &entry)
{
    using Kind = JournalEntry::Kind;
    TreeNode *node = nodeAt(entry.path);
    if (!node)
        return;
    if (entry.kind == Kind::MarkedFolder) {
        node->isBuildFolder = node->isBuildFolder || !node->home;
    } else if (entry.kind == Kind::ModeLeft) {
        node->after.mode = entry.state.mode;
    } else if (entry.kind == Kind::Seen) {
        const bool isComparable = !node->isOpen && node->after.identity.size() == entry.state.identity.size();
        node->isDisturbed = node->isDisturbed || (isComparable && node->after.identity != entry.state.identity);
        if (node->after.identity.isEmpty() && node->after.isFile())
            node->after.identity = entry.state.identity;
    } else if (!entry.state.exists()) {
        remove(*node->place);
    } else if (node->isRewritten) { // Otherwise the write lies before the mark at which the tree starts.
        node->after = entry.state;
        node->isOpen = false;
    }
}

void ChangeTree::follow(const JournalEntry &entry, const ChangeRecord &record)
{
    using Kind = JournalEntry::Kind;
    const auto reopen = [&](TreeNode &node) {
        node.leftBy = node.isOpen ? std::max(node.leftBy, record.lastAlive) : record.lastAlive;
        node.isOpen = true;
    };
    switch (entry.kind) {
    case Kind::Make: {
        TreeSlot &slot = slotAt(entry.path);
        // Two edits may announce one new name before either makes it.
        if (slot.current && !(slot.current->isOpen && record.author.kind == ChangeKind::Edit))
            vanish(slot);
        TreeNode &node = slot.current ? *slot.current : occupy(slot);
        node.isFromRun = record.author.kind == ChangeKind::Run;
        return reopen(node);
    }
    case Kind::Write: {
        TreeSlot &slot = slotAt(entry.path);
        observe(slot, entry, record).isRewritten = true;
        reopen(*slot.current);
        return put(detachFrom(slot), slot);
    }
    case Kind::Remove: {
        TreeSlot &slot = slotAt(entry.path);
        observe(slot, entry, record);
        return remove(slot);
    }
    case Kind::SetMode:
        observe(slotAt(entry.path), entry, record);
        return;
    case Kind::Move:
    case Kind::Exchange:
        return followMove(entry, record);
    case Kind::BuildFolder:
        // The second entry of a folder, at the end of the run, only adds to its count.
        if (TreeNode *folder = entry.isOwn ? nodeAt(entry.path) : &present(slotAt(entry.path))) {
            folder->isBuildFolder = folder->isBuildFolder || !entry.isOwn;
            folder->buildChanges += entry.number;
        }
        return;
    case Kind::Left:
    case Kind::Seen:
    case Kind::ModeLeft:
    case Kind::MarkedFolder:
        return followState(entry);
    case Kind::Done:
    case Kind::Failed:
    case Kind::Mark:
        return;
    }
}

void ChangeTree::read(const QList<ChangeRecord> &records, int mark)
{
    std::vector<JournalReader> readers(records.begin(), records.end());
    std::vector<JournalEntry> heads(readers.size());
    using Turn = std::pair<qint64, size_t>;
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> turns;
    const auto advance = [&](size_t number) {
        if (std::optional<JournalEntry> entry = readers[number].next()) {
            turns.emplace(entry->time, number);
            heads[number] = std::move(*entry);
        } else if (readers[number].isDamaged()) {
            m_damaged << readers[number].record();
        }
    };
    for (bool isBeforeMark = mark > 0 && !readers.empty(); isBeforeMark;) {
        const std::optional<JournalEntry> entry = readers.front().next();
        isBeforeMark = entry && (entry->kind != JournalEntry::Kind::Mark || entry->number < mark);
    }
    for (size_t number = 0; number < readers.size(); ++number)
        advance(number);
    while (!turns.empty()) {
        const size_t number = turns.top().second;
        turns.pop();
        follow(heads[number], readers[number].record());
        advance(number);
    }
}

void ChangeTree::set(const QByteArray &path, const FileVersion &before, const FileState &after)
{
    if (!before.state.exists() && !after.exists())
        return;
    TreeSlot *slot = &m_top;
    for (const QByteArray &name : path.mid(1).split('/'))
        slot = &(slot->occupant() ? *slot->occupant() : present(*slot)).child(name);
    TreeNode &node =
        m_nodes.emplace_back(TreeNode{.before = before, .after = after, .isSeen = true, .isRewritten = true});
    if (before.state.exists()) {
        slot->original = &node;
        node.home = slot;
    }
    if (after.exists())
        attachTo(*slot, node);
}

} // namespace cordon
