#pragma once

#include "core/base/host.h"
#include "core/settings/merge.h"
#include "core/settings/trust_status.h"

namespace cordon {

/// What every command starts from: the settings in force in one workspace (`settings`, `origins`, `warnings`), and
/// whether that workspace is trusted.
struct Context : MergedSettings {
    Host host;
    QString workspace;    ///< A real path; empty if there is none.
    QString settingsFile; ///< The absolute path given with --settings, if any.
    TrustStatus trust;
    /// The settings switch review off only where undo works, which is not known to be so here. `guard.mode` reads `on`.
    bool awaitsUndo = false;

    /// Whether project settings that applied before are withheld now, because protected content changed.
    [[nodiscard]] bool lostSettingsWithTrust() const
    {
        return trust.state == TrustState::Changed && withholdsSettings();
    }
};

/// Fails if an XDG variable points into the workspace. Through one, set by an .envrc for example, a repository would
/// supply the user's settings or approvals. loadContext() checks this itself.
Result<> checkStateIsOutside(const Host &host, const QString &workspace);

/// Reads and merges all layers, and creates the user's settings on first use. `workspace` is a real path, or empty for
/// no project layers. Any file that does not load fails the whole: nothing runs on defaults. The deny and ask
/// rules of the folders from the workspace down to each of the real `folders` count too.
[[nodiscard]] Result<Context> loadContext(const Host &host, const QString &workspace, const QString &settingsFile = {},
                                          const QStringList &folders = {});

} // namespace cordon
