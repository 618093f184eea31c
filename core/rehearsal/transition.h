#pragma once

#include "core/rehearsal/folder_handle.h"
#include "core/rehearsal/store.h"

namespace cordon {

/// Moves the real files from one side of a rehearsal's changes to the other. Each step looks at what is there and can
/// be repeated, so no journal is needed: after an interruption, a new Transition leads to either side.
class Transition {
public:
    enum class Direction { Apply, Undo };

    Transition(const Rehearsal &rehearsal, const RehearsedChanges &changes, Direction direction);
    /// Closes the folders that were opened, unless write() has given them their final modes.
    ~Transition();
    Q_DISABLE_COPY_MOVE(Transition)

    /// The real files that are not as the rehearsal knew them. Call it first.
    [[nodiscard]] QList<Error> conflicts();
    /// Stores the files that an apply replaces or deletes. It changes none.
    Result<> keepOldFiles() const;
    Result<> write();

private:
    [[nodiscard]] const FileState &goalOf(const RehearsedChange &change) const;
    [[nodiscard]] bool isExpected(const RehearsedChange &change, const FileState &found) const;
    [[nodiscard]] Result<FileState> expectedStateOf(const FolderHandle &parent, const RehearsedChange &change) const;
    void bringTimeForward(const FolderHandle &parent, const FileState &written) const;
    Result<> removeObsolete() const;
    Result<> createMissing() const;
    [[nodiscard]] bool create(const FolderHandle &parent, qsizetype number, const FolderHandle &stored) const;

    const Rehearsal m_rehearsal;
    const RehearsedChanges &m_changes;
    Direction m_direction;
    qint64 m_delay;         ///< Milliseconds since the rehearsal ended.
    QByteArray m_draftName; ///< A file has this name until it is whole.
    QList<std::pair<QByteArray, int>> m_opened;
};

} // namespace cordon
