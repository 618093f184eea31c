#pragma once

#include "core/changes/recording.h"
#include "core/changes/restore/restore_plan.h"

namespace cordon {

struct RestoreOptions {
    QByteArray draftName;
    bool isForced = false;
    /// Whether the files come from the user, and so keep their extended attributes.
    bool keepsAttributes = true;
    /// The modification time of a written file, given that of its source. Without one it is the present.
    std::function<std::optional<qint64>(qint64)> timeFor = [](qint64) { return std::nullopt; };
};

struct RestoreResult {
    std::optional<Error> error; ///< The steps stopped here.
    bool hasChangedFiles = false;
    QByteArrayList skipped; ///< These were written by somebody else after the plan was made, and were left alone.
};

/// Takes the steps, and saves what each replaces through the recording, so that they can be taken back even after a
/// kill. It follows no link. A closed folder is opened on the way, and closed again at the end.
[[nodiscard]] RestoreResult takeSteps(const QList<RestoreStep> &steps, Recording &recording,
                                      const RestoreOptions &options);

[[nodiscard]] QList<UndoConflict> skippedAsConflicts(const RestoreResult &result);
/// A failure, which may end in the system's own words and so without a full stop, and then what to do about it.
[[nodiscard]] Message sentenceThen(const Message &failure, const Message &advice);

/// A conflict if the store could not hold what the steps replace, beside the `pinned` bytes that it must keep.
[[nodiscard]] std::optional<UndoConflict> checkRoomFor(const QList<RestoreStep> &steps, const ChangeStore &store,
                                                       qint64 pinned);

} // namespace cordon
