#pragma once

#include "app/center/widgets/theme.h"
#include "core/base/host.h"

#include <QDateTime>
#include <QSize>

namespace cordon::center {

/// A request that ran out of time before anybody answered.
struct MissedRequest {
    QDateTime time;
    QString who;
    QString about; ///< Redacted.
};

/// How the user likes the window. Nothing here bears on what a command may do.
struct Preferences {
    Theme theme = Theme::System;
    QString language; ///< Empty for the system's.
    bool staysInTray = false;
    QStringList recentWorkspaces; ///< Latest first.
    QSize windowSize{1180, 700};
    QList<MissedRequest> missed; ///< Oldest first. They stay until they are dismissed.

    /// The defaults, where the file is missing or cannot be read.
    [[nodiscard]] static Preferences load(const Host &host);
    /// Fails, and leaves the file alone, if it cannot be read.
    Result<> save(const Host &host) const;

    void noteWorkspace(const QString &workspace);
};

} // namespace cordon::center
