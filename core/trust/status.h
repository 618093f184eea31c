#pragma once

#include <QString>

namespace cordon {

enum class TrustState {
    None,      ///< The workspace has no protected content.
    Untrusted, ///< It has some, and no approval.
    Trusted,
    Changed, ///< It was approved, and has changed since.
};

/// As much of a workspace's trust as a launch needs.
struct TrustStatus {
    TrustState state = TrustState::None;
    /// The workspace's guard-judge.md, if it is trusted and has one.
    QString judgePromptFile;
};

} // namespace cordon
