#pragma once

#include "core/guard/review.h"
#include "core/shell/arguments.h"

namespace cordon::guard {

/// Tells harmless redirects from others. It keeps every folder that the shell may be in, since any `cd` may have
/// failed, been skipped or happened in a subshell.
class RedirectCheck {
public:
    RedirectCheck(const ReviewRequest &request, shell::Budget &budget);

    /// Call with every command, in order.
    void follow(const shell::Arguments &call, bool isInLoop);
    /// Why allow rules do not see through the command's redirects; empty if they do.
    [[nodiscard]] Message obstacleIn(const shell::Command &command);
    /// Whether a loop changes folder. A relative path that passed within that loop may then lead elsewhere.
    [[nodiscard]] bool loopMoves() const { return m_loopMoves; }

private:
    [[nodiscard]] Message obstacleIn(const shell::Argument &target);
    [[nodiscard]] QString withHome(const shell::Argument &path) const;

    const ReviewRequest &m_request;
    shell::Budget &m_budget;
    QStringList m_folders; // Empty once the folder is unknown.
    bool m_loopMoves = false;
};

/// Whether the redirect names a file that could be changed.
[[nodiscard]] bool opensFile(const shell::Redirect &redirect);
[[nodiscard]] Message folderUnknown();

} // namespace cordon::guard
