#pragma once

#include "core/sandbox/file_policy.h"
#include "core/sandbox/violation.h"

#include <functional>

namespace cordon {

struct BlockSearch {
    const FilePolicy &policy;
    QString home;
    QString workspace;
    QString folder; ///< Where the command started.
    /// Whether the command's text redirects its output to this real path. It may be unset.
    std::function<bool(const QString &)> isOutput;
};

inline constexpr int maxFileBlocks = 5;

/// A write that the gate refused, with the smallest setting that would allow it.
[[nodiscard]] Violation describeRefusedWrite(const QString &path, const PathVerdict &verdict,
                                             const BlockSearch &search);

/// The file refusals that a command's error output shows: lines that report a fitting system error about a path that
/// the policy restricts and the host would not. An ordinary failure gives none.
[[nodiscard]] QList<Violation> findFileBlocks(const QByteArray &errorOutput, const BlockSearch &search);

} // namespace cordon
