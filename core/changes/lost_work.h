#pragma once

#include "core/changes/change_store.h"
#include "core/changes/work_trees.h"

namespace cordon {

/// Finds what a finished record deleted or overwrote that neither git nor its session can make again.
class LostWork {
public:
    /// `trees` tell what git held before the changes.
    LostWork(const ChangeStore &store, const ChangeRecord &record, WorkTrees &trees);

    /// Call it for each file that the author wrote. The session can make that again, unless it builds on such work.
    void noteOwnFile(const QByteArray &path, const FileState &state);
    /// Stores what later runs of the session need to know. With `tell`, it returns the line for the agent, if there is
    /// anything to say. A file that is overwritten again and again is named once in a session.
    std::optional<Message> conclude(bool tell);

private:
    void examine(const JournalEntry &entry);
    [[nodiscard]] bool isNoted(quint64 key);
    [[nodiscard]] bool isInGit(const QByteArray &path, const FileVersion &old);

    const ChangeStore &m_store;
    const ChangeRecord &m_record;
    WorkTrees &m_trees;
    QDeadlineTimer m_timeToHash;
    std::optional<std::vector<quint64>> m_noted;
    PathMap<bool> m_irreplaceable;
    QByteArrayList m_lost;
    QByteArray m_ownKeys;
    QByteArray m_toldKeys;
    bool m_hasSeenAll = true;
};

} // namespace cordon
