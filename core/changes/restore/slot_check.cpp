#include "core/changes/restore/slot_check.h"

#include <array>
#include <sys/stat.h>

namespace cordon {
namespace {

constexpr std::array databaseSidecars{"-wal", "-shm", "-journal"};

bool isAsLeft(const TreeNode &node, const FileVersion &found)
{
    if (node.isDisturbed || found.state.type != node.after.type)
        return false;
    const bool knowsContent = !found.state.isFile() || !node.after.identity.isEmpty();
    return found.state.isFolder() ||
           (found.state.mode == node.after.mode && (!knowsContent || haveSameContent(found, {node.after})));
}

bool isOpenForWriting(const QByteArray &path)
{
    const UniqueFd file = FolderHandle::open(folderPart(path)).openFile(namePart(path));
    return file && writersOf(file.get()) == Writers::Some;
}

class SlotChecker {
public:
    explicit SlotChecker(const SlotRules &rules) : m_rules(rules) {}

    QList<UndoConflict> conflicts;

    void checkMovedNode(TreeSlot &slot)
    {
        TreeNode &node = *slot.current;
        const QByteArray path = slot.pathAfter();
        node.isLost = slot.found.type != node.after.type;
        if (node.isLost)
            conflicts << UndoConflict{path, changedMeanwhile(), IfForced::LeftAlone};
        else if (!isAsLeft(node, {slot.found, path}))
            conflicts << UndoConflict{path, changedMeanwhile()};
        else if (node.isRewritten)
            conflicts << UndoConflict{path, noCopy(), IfForced::LeftAlone};
    }

    void check(TreeSlot &slot)
    {
        m_slot = &slot;
        m_found = {slot.found, slot.pathAfter()};
        const TreeNode *original = slot.original;
        if (slot.isUnreadable)
            return leaveAlone(msg("Changes", "It cannot be read."));
        if (slot.holdsMovedNode() && !slot.current->isLost)
            m_found.state = {}; // It goes back to its own name first.
        else if (slot.holdsMovedNode() && !original)
            slot.staysAsItIs = true;
        if (slot.staysAsItIs || (slot.hasLostItsNodeToAMove() && original->isLost))
            slot.staysAsItIs = true;
        else if (!original || slot.hasLostItsNodeToAMove() || original->before.state.type == FileState::Type::Special)
            checkWhatGoes();
        else if (original->before.state.isFolder() && m_found.state.isFolder())
            checkFolder();
        else if (!original->isRewritten)
            checkMode();
        else
            checkContent();
    }

private:
    using IfForced = UndoConflict::IfForced;

    static Message noCopy() { return msg("Changes", "No copy of its old content was kept."); }

    void conflict(const Message &reason, IfForced ifForced = IfForced::Replaced)
    {
        if (!std::exchange(m_slot->hasConflict, true))
            conflicts << UndoConflict{m_found.source, reason, ifForced};
    }

    void leaveAlone(const Message &reason)
    {
        m_slot->staysAsItIs = true;
        conflict(reason, IfForced::LeftAlone);
    }

    // A server would go on writing to the file that was replaced, and all that it wrote would be lost.
    void checkUsers()
    {
        QByteArray database = m_found.source;
        for (const QByteArrayView suffix : databaseSidecars)
            database.chop(m_found.source.endsWith(suffix) ? suffix.size() : 0);
        if (m_rules.mindsOpenFiles && ((m_found.state.isFile() && isOpenForWriting(m_found.source)) ||
                                       (database != m_found.source && isOpenForWriting(database))))
            conflict(msg("Changes", "Another process has it open for writing. Stop that process first."));
    }

    // SQLite would apply a later journal to the older database, which would ruin it.
    void checkSidecars()
    {
        for (const char *suffix : databaseSidecars) {
            const QByteArray path = m_found.source + suffix;
            const FileVersion found{lookAt(path).value_or(FileState()), path};
            if (found.state.size == 0 || path.endsWith("-shm"))
                continue;
            TreeSlot &sidecar = m_slot->parent->child(m_slot->name + suffix);
            const bool isAsBefore =
                sidecar.role == TreeSlot::Role::Unchanged && sidecar.current && isAsLeft(*sidecar.current, found);
            if (sidecar.isSelected || isAsBefore || sidecar.holdsMovedNode() || sidecar.hasLostItsNodeToAMove())
                continue;
            if (sidecar.original && !isIntact(sidecar.original->before))
                sidecar.original = nullptr;
            sidecar.found = found.state;
            sidecar.isSelected = sidecar.hasConflict = true;
            conflicts << UndoConflict{path, msg("Changes", "It holds later changes to a database.")};
        }
    }

    [[nodiscard]] bool isExpected() const
    {
        const TreeNode *left = m_slot->holdsMovedNode() ? nullptr : m_slot->current;
        if (m_slot->role == TreeSlot::Role::GitObject)
            return true;
        if (m_slot->original && !m_slot->original->place && m_slot->original->isDisturbed)
            return false;
        if (m_found.state.exists())
            return left && isAsLeft(*left, m_found);
        // Whoever deletes a file that was added, or one in /tmp, leaves nothing that could be lost.
        return !left || (!m_rules.isStrict && (left != m_slot->original || m_slot->isScratch));
    }

    void checkWhatGoes()
    {
        if (!isExpected())
            conflict(changedMeanwhile());
        else if (m_found.state.isFile())
            checkUsers();
    }

    void checkFolder()
    {
        const TreeNode &folder = *m_slot->original;
        const int mode = m_found.state.mode;
        m_slot->needsOnlyMode = folder.place && folder.isSeen && folder.after.isFolder() &&
                                folder.before.state.mode != folder.after.mode && folder.before.state.mode != mode;
        m_slot->staysAsItIs = !m_slot->needsOnlyMode;
        // A survey that was killed may have left the folder open.
        if (m_slot->needsOnlyMode && mode != folder.after.mode && mode != (folder.after.mode | S_IRWXU))
            conflict(changedMeanwhile());
    }

    void checkMode()
    {
        const TreeNode &node = *m_slot->original;
        if (m_found.state.type != node.after.type)
            return leaveAlone(changedMeanwhile());
        m_slot->staysAsItIs = m_found.state.mode == node.before.state.mode;
        m_slot->needsOnlyMode = !m_slot->staysAsItIs;
        if (m_slot->needsOnlyMode && m_found.state.mode != node.after.mode)
            conflict(changedMeanwhile());
    }

    void checkContent()
    {
        const FileVersion &goal = m_slot->original->before;
        const bool isObject = m_slot->role == TreeSlot::Role::GitObject;
        const bool hasContent = haveSameContent(m_found, goal);
        // An object that git has written again may be packed differently, and is as good as the saved one.
        m_slot->staysAsItIs = (isObject && !m_slot->current && m_found.state.exists()) ||
                              (hasContent && m_found.state.mode == goal.state.mode && (isObject || !m_rules.isStrict));
        if (m_slot->staysAsItIs)
            return;
        if (!hasContent && goal.state.isFile() && !isIntact(goal)) {
            const bool isThere = ::access(goal.source, F_OK) == 0;
            return leaveAlone(isThere ? msg("Changes", "Its saved copy is damaged.") : noCopy());
        }
        if (!isExpected())
            conflict(changedMeanwhile());
        m_slot->needsOnlyMode = hasContent;
        if (!hasContent && goal.state.isFile() && !m_slot->gitFolder)
            checkSidecars();
        if (!hasContent && !isObject)
            checkUsers();
    }

    SlotRules m_rules;
    TreeSlot *m_slot = nullptr;
    FileVersion m_found;
};

} // namespace

Message changedMeanwhile()
{
    return msg("Changes", "It has changed meanwhile.");
}

QList<UndoConflict> checkSlots(ChangeTree &tree, const SlotRules &rules)
{
    std::vector<TreeSlot *> selected;
    tree.forEachSlot([&](TreeSlot &slot) {
        if (slot.isSelected)
            selected.push_back(&slot);
    });
    SlotChecker checker(rules);
    for (TreeSlot *slot : selected) {
        if (slot->holdsMovedNode())
            checker.checkMovedNode(*slot);
    }
    for (TreeSlot *slot : selected)
        checker.check(*slot);
    return checker.conflicts;
}

} // namespace cordon
