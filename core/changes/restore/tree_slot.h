#pragma once

#include "core/changes/file_content.h"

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

} // namespace cordon
