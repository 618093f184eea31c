#pragma once

#include "core/changes/journal.h"
#include "core/changes/restore/tree_slot.h"

#include <deque>
#include <functional>

namespace cordon {

/// The net effect of any number of records: for each name that they touched, what was there first and what is there
/// last. A rename of a folder is one change, whatever the folder holds.
class ChangeTree {
public:
    ChangeTree();
    Q_DISABLE_COPY_MOVE(ChangeTree)

    /// Follows the records' entries in the order of time. With a mark, the first record counts from there.
    void read(const QList<ChangeRecord> &records, int mark = 0);
    /// Adds a change that no record holds. A folder comes before what it holds.
    void set(const QByteArray &path, const FileVersion &before, const FileState &after);

    [[nodiscard]] TreeNode &root() { return m_nodes.front(); }
    [[nodiscard]] std::deque<TreeNode> &nodes() { return m_nodes; }
    /// Visits each slot once, a folder before what it holds.
    void forEachSlot(const std::function<void(TreeSlot &)> &visit);
    /// Notes that a name is no longer there, although no record removed it.
    void vanish(TreeSlot &slot);

    /// The records that could not be read to their end.
    [[nodiscard]] const QList<ChangeRecord> &damaged() const { return m_damaged; }

private:
    void follow(const JournalEntry &entry, const ChangeRecord &record);
    void followState(const JournalEntry &entry);
    void followMove(const JournalEntry &entry, const ChangeRecord &record);
    TreeSlot &slotAt(const QByteArray &path);
    [[nodiscard]] TreeNode *nodeAt(const QByteArray &path);
    /// The node of a name that is known to exist.
    TreeNode &present(TreeSlot &slot);
    /// Compares what an entry found at a name with what the tree expects there.
    TreeNode &observe(TreeSlot &slot, const JournalEntry &entry, const ChangeRecord &record);
    /// Gives a free name something new.
    TreeNode &occupy(TreeSlot &slot);
    void put(TreeNode &node, TreeSlot &slot);
    void remove(TreeSlot &slot);

    std::deque<TreeNode> m_nodes;
    TreeSlot m_top;
    QList<ChangeRecord> m_damaged;
};

} // namespace cordon
