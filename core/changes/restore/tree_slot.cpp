#include "core/changes/restore/tree_slot.h"

namespace cordon {

bool TreeSlot::isChanged() const
{
    if (original != current)
        return true;
    if (!current || !current->isSeen)
        return false;
    const FileState &before = current->before.state;
    if (current->isOpen || before.type != current->after.type || before.mode != current->after.mode)
        return true;
    return current->isRewritten && !haveSameContent(current->before, {current->after});
}

bool TreeSlot::holdsMovedNode() const
{
    return current && current->home && current->home != this;
}

bool TreeSlot::hasLostItsNodeToAMove() const
{
    return original && original->place && original->place != this;
}

TreeNode *TreeSlot::occupant() const
{
    return current ? current : original && !original->place ? original : nullptr;
}

QByteArray TreeSlot::pathBefore() const
{
    return parent ? pathIn((parent->home ? parent->home : parent->place)->pathBefore(), name) : "/";
}

QByteArray TreeSlot::pathAfter() const
{
    return parent ? pathIn((parent->place ? parent->place : parent->home)->pathAfter(), name) : "/";
}

TreeSlot &TreeNode::child(const QByteArray &name)
{
    return children.try_emplace(name, TreeSlot{this, name}).first->second;
}

} // namespace cordon
