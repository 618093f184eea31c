#pragma once

#include "core/changes/folder_handle.h"
#include "core/rehearsal/store.h"

#include <chrono>

namespace cordon {

class Overlays;

/// Turns the upper layers of overlays into changes, once no process of the command is left. It reads only the real
/// files that the command touched.
class LayerReader {
public:
    /// The command's files are moved to `newFiles`, if that is open. `started` is a change time from before the run.
    LayerReader(const Overlays &overlays, FolderHandle newFiles, std::chrono::nanoseconds started,
                const RehearsalLimits &limits = {});

    /// Adds what `upper` does to the folder `real`.
    Result<> read(const QByteArray &upper, const QByteArray &real);
    [[nodiscard]] const RehearsedChanges &changes() const { return m_changes; }

private:
    /// One folder in both trees. It may be missing from either.
    struct Level {
        FolderHandle upper;
        FolderHandle real;
        bool replacesReal = false;
        int depth = 0;
    };

    Result<> readEntry(const Level &level, const QByteArray &upperName, const QByteArray &path);
    Result<> readFolder(const Level &outer, const QByteArray &upperName, const RehearsedChange &folder);
    Result<FileState> stateInLayer(const FolderHandle &upper, const QByteArray &name, const QByteArray &path);
    [[nodiscard]] bool changedDuringRun(const FolderHandle &real, const QByteArray &name) const;

    const Overlays &m_overlays;
    FolderHandle m_newFiles;
    std::chrono::nanoseconds m_started;
    RehearsalLimits m_limits;
    RehearsedChanges m_changes;
    qint64 m_bytes = 0;
};

} // namespace cordon
