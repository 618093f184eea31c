#pragma once

#include "core/changes/journal.h"
#include "core/changes/path_map.h"

#include <functional>

namespace cordon {

/// The paths that a run has made, written or renamed. It spares second copies, and notes how the run left each path.
/// Forgetting a settled path only costs another copy.
class TouchedPaths {
public:
    using Note = std::function<void(const JournalEntry &)>;

    /// `note` gets the Left and Seen entries.
    explicit TouchedPaths(Note note) : m_note(std::move(note)) {}

    struct Standing {
        bool isOwn = false;  ///< The run made or wrote it, and nobody else has since.
        bool isOpen = false; ///< It has not been settled since.
        int mark = 0;        ///< The latest mark at the time of that change.
    };
    [[nodiscard]] Standing standingOf(const QByteArray &path, const FileState &state) const;

    void noteWritten(const QByteArray &path, int mark);
    void noteRemoved(const QByteArray &path);
    void noteMoved(const QByteArray &from, const QByteArray &to, bool exchange);
    /// For a file that was renamed. If the run has not written it, its content is noted at the next settling.
    void watch(const QByteArray &path);

    /// Settles those that no process is writing, until the time is up. Returns whether any are left.
    bool settle(std::chrono::milliseconds time);
    /// Settles those in a folder, before that may become closed.
    void settleBelow(const QByteArray &folder);
    /// Settles all, when no process of the run is left.
    void settleAll();

    /// Calls `use` for each file that the run wrote, with the state in which it left it.
    void forEachOwnFile(const std::function<void(const QByteArray &, const FileState &)> &use) const;

private:
    struct Touched {
        int mark = -1; ///< -1 if the run has only renamed it.
        FileState::Type type = FileState::Type::Absent;
        quint64 inode = 0;
        qint64 size = 0;
        qint64 modified = 0;
        qint64 busySince = 0; ///< When it was first found open for writing.
        qint64 nextTry = 0;

        [[nodiscard]] FileState state() const;
    };
    using Place = PathMap<Touched>::iterator;

    /// Returns the place after it.
    Place trySettling(Place place, ParentFolders &parents, bool isFinal);

    Note m_note;
    PathMap<Touched> m_open;
    PathMap<Touched> m_settled;
    QByteArray m_resumeAt;
};

} // namespace cordon
