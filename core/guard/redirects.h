#pragma once

#include "core/guard/review.h"
#include "core/shell/arguments.h"
#include <optional>

namespace cordon::guard {

/// Tells harmless redirects from others. It keeps every folder that the shell may be in, since any `cd` may have
/// failed, been skipped or happened in a subshell.
class RedirectCheck {
public:
    RedirectCheck(const ReviewRequest &request, shell::Budget &budget);

    /// Call with every command, in order.
    void follow(const shell::Arguments &call, bool isInLoop);
    struct Findings {
        Message obstacle;          ///< Why allow rules do not see through the redirects; empty if they do.
        QStringList closedTargets; ///< The files that they open and that are protected, or not in a writable folder.
    };
    [[nodiscard]] Findings examine(const shell::Command &command);
    /// Whether a loop changes folder. A relative path that passed within that loop may then lead elsewhere.
    [[nodiscard]] bool loopMoves() const { return m_loopMoves; }

private:
    [[nodiscard]] Message examineTarget(const shell::Argument &target, bool writes, QStringList &closedTargets);
    [[nodiscard]] QString withHome(const shell::Argument &path) const;

    const ReviewRequest &m_request;
    shell::Budget &m_budget;
    QStringList m_folders; // Empty once the folder is unknown.
    bool m_loopMoves = false;
};

/// Whether the redirect names a file that could be changed.
[[nodiscard]] bool opensFile(const shell::Redirect &redirect);
/// The text of the one here-document or here-string that a command reads, if all of it is literal.
[[nodiscard]] std::optional<QString> literalInputOf(const shell::Command &command);

[[nodiscard]] Message folderUnknown();
[[nodiscard]] Message closedTarget(const QString &path);

} // namespace cordon::guard
