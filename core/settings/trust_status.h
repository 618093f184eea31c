#pragma once

#include <QString>
#include <memory>

namespace cordon {

struct Inventory;

enum class TrustState {
    None,      ///< The workspace has no protected content.
    Untrusted, ///< It has some, and no approval.
    Trusted,
    Changed, ///< It was approved, and has changed since.
};

/// "none", "untrusted", "trusted" or "changed".
[[nodiscard]] QString trustStateName(TrustState state);

/// As much of a workspace's trust as a launch needs.
struct TrustStatus {
    TrustState state = TrustState::None;
    /// The workspace's guard-judge.md, if it is trusted and has one.
    QString judgePromptFile;
    /// The whole scan, if the check needed one. A ProtectedWatch starts from it.
    std::shared_ptr<const Inventory> scan;
    /// The state is Changed, but only files of instructions, such as AGENTS.md, differ from what was approved.
    bool changedOnlyInstructions = false;

    /// What decides whether the project's own settings apply. Instructions cannot change what a rule allows.
    [[nodiscard]] TrustState forSettings() const { return changedOnlyInstructions ? TrustState::Trusted : state; }
};

} // namespace cordon
