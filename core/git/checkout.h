#pragma once

#include <QString>

namespace cordon {

/// The innermost folder with a `.git`, from `folder` up to `top`. Empty if there is none.
[[nodiscard]] QString checkoutAround(QString folder, const QString &top);
/// The folder that holds a checkout's index: its `.git`, or where that file points.
[[nodiscard]] QString gitFolderOfCheckout(const QString &checkout);
/// The folder that a worktree's git folder shares with the others, or else that git folder itself.
[[nodiscard]] QString commonFolderOf(const QString &gitFolder);

} // namespace cordon
