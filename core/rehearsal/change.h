#pragma once

#include "core/changes/path_change.h"

namespace cordon {

/// One name that a rehearsed command changed. In a list, a folder comes before what it holds.
struct RehearsedChange : PathChange {
    /// Otherwise it is a closed folder that only has to be opened on the way to a change.
    [[nodiscard]] bool isShown() const { return before != after; }

    [[nodiscard]] nlohmann::json toStored() const;
    static std::optional<RehearsedChange> fromStored(const nlohmann::json &json);
};
using RehearsedChanges = QList<RehearsedChange>;

/// Whether none has an obstacle.
[[nodiscard]] bool areApplicable(const RehearsedChanges &changes);

} // namespace cordon
