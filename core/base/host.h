#pragma once

#include "core/base/result.h"

#include <QProcessEnvironment>

namespace cordon {

/// The user's surroundings, passed around as a value so that tests can supply their own.
struct Host {
    QProcessEnvironment environment;
    QString home;         ///< Like the three folders below, a real path.
    QString configFolder; ///< $XDG_CONFIG_HOME/cordon
    QString dataFolder;   ///< $XDG_DATA_HOME/cordon: audit, trust, grants, locks and the approval socket
    QString cacheFolder;  ///< $XDG_CACHE_HOME/cordon: package caches and temporary folders
    QString managedSettingsFile = "/etc/cordon/managed-settings.json";

    /// Fails without an absolute HOME. A relative XDG variable counts as unset, as its specification says.
    static Result<Host> fromEnvironment(const QProcessEnvironment &environment);

    [[nodiscard]] QString userSettingsFile() const { return configFolder + "/settings.json"; }
    [[nodiscard]] bool hasDisplay() const;
};

} // namespace cordon
