#pragma once

#include "core/base/host.h"

#include <optional>

namespace cordon {

inline constexpr int auditVersion = 1;
/// The longest line that is written or read.
inline constexpr qint64 maxAuditLine = 16 << 20;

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
