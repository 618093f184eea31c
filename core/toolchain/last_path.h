#pragma once

#include "core/base/host.h"

#include <QDateTime>

namespace cordon {

/// The PATH of an agent's latest sandboxed command in one workspace. A window that a menu started has another.
struct LastPath {
    QString agent;
    QString offered; ///< The agent's own.
    QString got;     ///< The command's.
    QDateTime time;
};

/// A failure is ignored, since only a view depends on this.
void noteLastPath(const Host &host, const QString &workspace, const QString &agent, const QString &got);

[[nodiscard]] std::optional<LastPath> readLastPath(const Host &host, const QString &workspace);

} // namespace cordon
