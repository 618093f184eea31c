#pragma once

#include "core/changes/journal.h"

#include <deque>
#include <functional>
#include <map>

namespace cordon {

struct TreeNode;

/// One name in one folder. It stays with the folder when that is renamed.
struct TreeSlot {
    enum class Role {
        Unchanged,
        Noise,     ///< It changed, but that is neither shown nor taken back, and never a conflict.
        GitObject, ///< An object that an older repository lost. It comes back, and is never a conflict.
        Changed,
    };

    TreeNode *parent = nullptr; ///< Null for the slot of "/".
    QByteArray name;
    TreeNode *original = nullptr; ///< What had the name before the changes.
    TreeNode *current = nullptr;  ///< What they left there.

    // TreeSurvey fills these in.
    Role role = Role::Unchanged;
    FileState found;               ///< What is there now.
    TreeNode *gitFolder = nullptr; ///< The nearest one that it lies in.
    bool isUnreadable = false;
    bool isScratch = false; ///< It lies in /tmp and outside the workspace.

    // The plan fills these in.
    bool isSelected = false;
    bool staysAsItIs = false; ///< It is as it should be already, or cannot be put back.
    bool needsOnlyMode = false;
    bool hasConflict = false;
    bool isCleared = false;

    /// Whether the two differ, as far as the records tell.
    [[nodiscard]] bool isChanged() const;
    [[nodiscard]] bool holdsMovedNode() const;
    [[nodiscard]] bool hasLostItsNodeToAMove() const;
    /// The node whose slots describe a folder that is found here.
    [[nodiscard]] TreeNode *occupant() const;
    [[nodiscard]] QByteArray pathBefore() const;
    [[nodiscard]] QByteArray pathAfter() const;
};

/// A file, a folder or a link, followed through the renames.
struct TreeNode {
    TreeSlot *home = nullptr;  ///< Where it was before the changes; null if they made it.
    TreeSlot *place = nullptr; ///< Where they left it; null if they removed it.
    std::map<QByteArray, TreeSlot> children;

    FileVersion before{{FileState::Type::Folder, 0755}};
    FileState after{FileState::Type::Folder};
    bool isSeen = false;      ///< Otherwise it is only known to be a folder on the way to a change.
    bool isRewritten = false; ///< Its content was written or removed, and not just renamed or given a mode.
    bool wasRemoved = false;  ///< What has its name now, if anything, is something else.
    bool isDisturbed = false; ///< Somebody else wrote it between two of the changes.
    bool isFromRun = false;   ///< A command made it, and not an undo.

    bool isOpen = false; ///< No record says in which state it was left.
    qint64 leftBy = 0;   ///< Then a later write than this is somebody else's.

    bool isBuildFolder = false;
    bool holdsUnrecorded = false; ///< It was a build folder, so the records do not name all that the run put there.
    qint64 buildChanges = 0;

    bool isGitFolder = false;
    bool isOlderRepository = false; ///< A git folder that existed before the changes.
    bool isLost = false;            ///< It was moved, and is no longer where it was moved to.

    TreeSlot &child(const QByteArray &name);
};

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
