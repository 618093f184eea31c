#pragma once

#include "core/base/result.h"

#include <QProcessEnvironment>

#include <array>

namespace cordon {

#ifdef Q_OS_MACOS
inline constexpr bool onMacOs = true;
#else
inline constexpr bool onMacOs = false;
#endif

/// One of the base folders in which Cordon keeps its files.
struct XdgFolder {
    const char *variable;
    const char *usualPlace; ///< Relative to HOME.
};

inline constexpr XdgFolder xdgConfig{"XDG_CONFIG_HOME", ".config"};
inline constexpr XdgFolder xdgData{"XDG_DATA_HOME", ".local/share"};
inline constexpr XdgFolder xdgCache{"XDG_CACHE_HOME", ".cache"};
inline constexpr std::array xdgFolders{xdgConfig, xdgData, xdgCache};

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
    /// The base folder as it is looked up, with any links on the way.
    [[nodiscard]] QString baseFolder(const XdgFolder &folder) const;
    [[nodiscard]] bool hasDisplay() const;
};

/// The path of one of Cordon's programs, such as "cordon-center", beside the one that is running.
[[nodiscard]] QString siblingProgram(const QString &name);

} // namespace cordon
