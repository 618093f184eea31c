#pragma once

#include "core/changes/restore/change_tree.h"

namespace cordon {

/// Looks at what is on the disk at each slot of a tree, and gives the slot its role.
class TreeSurvey {
public:
    /// To look into a folder that is closed to its owner, that folder is opened for as long as the survey exists.
    enum class ClosedFolders { Skip, Open };

    /// `roots` are the places that are no scratch, even if they lie in /tmp.
    TreeSurvey(ChangeTree &tree, const QStringList &roots, ClosedFolders closed);
    ~TreeSurvey();
    Q_DISABLE_COPY_MOVE(TreeSurvey)

    /// Opens a folder that the tree does not know, if it is closed.
    void open(const QByteArray &path, const FileState &state);

private:
    struct Surroundings {
        TreeNode *gitFolder = nullptr;
        bool isInObjects = false; ///< Those of an older repository.
        bool isInBuildFolder = false;
        bool isScratch = false;
    };

    void look(TreeNode &folder, const QByteArray &path);
    void judge(TreeNode &folder, const QByteArray &path, const Surroundings &around);
    [[nodiscard]] static TreeSlot::Role roleOf(const TreeSlot &slot, const Surroundings &around);

    ChangeTree &m_tree;
    QByteArrayList m_roots;
    ClosedFolders m_closed;
    QList<std::pair<QByteArray, int>> m_opened;
};

/// Selects the changed slots within `paths`, or all of them if there are none, and whatever must go with them.
/// Returns whether there were any.
bool selectSlots(ChangeTree &tree, const QByteArrayList &paths);

} // namespace cordon
