#pragma once

#include "core/base/host.h"

#include <optional>
#include <string_view>

namespace cordon {

inline constexpr int auditVersion = 1;
/// The longest line that is written or read.
inline constexpr qint64 maxAuditLine = 16 << 20;

/// A record that is older than one before it, because the clock went back, holds the log's latest time in this member.
/// A search from the end can therefore tell from any one record whether earlier lines are still worth reading.
inline constexpr char latestTimeKey[] = "latestTime";

/// Whether a member serves the log itself, and says nothing about what happened.
[[nodiscard]] bool isBookkeeping(std::string_view key);

/// The `prev` of a log's first record.
[[nodiscard]] QString chainStart();

/// Where a log ended after its last append. It is kept apart from the log, since no later line vouches for the last.
struct ChainEnd {
    qint64 size = 0;
    QString hash;

    /// Always of one length, so that it can be overwritten in place.
    [[nodiscard]] QByteArray serialized() const;
    /// Nothing if the file is missing or damaged.
    static Result<std::optional<ChainEnd>> read(const QString &file);
};

[[nodiscard]] QString chainEndFolder(const QString &auditFolder);
[[nodiscard]] QString chainEndFile(const QString &logFile);

} // namespace cordon
