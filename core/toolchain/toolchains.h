#pragma once

#include "core/base/host.h"
#include "core/settings/settings.h"

#include <functional>

namespace cordon {

struct Toolchain {
    QString name;
    bool available = false;  ///< Found on PATH. Nothing was run to see whether it works.
    bool enabled = false;    ///< Available, and not left out by `include`.
    QStringList executables; ///< As PATH spells them.
    QString manager;         ///< "nvm", "rustup", "virtualenv", …; empty for a plain installation.
    /// The real paths that it needs under the minimal read scope, besides the system's folders: folders, and a version
    /// manager's settings files. Never HOME or one of its ancestors.
    QStringList roots;
    /// Symbolic links on the way to the executables that lie in no root. The minimal scope has to recreate them.
    QStringList links;
};

/// Every known toolchain, found or not, in a fixed order. Only names and links are read; nothing is executed.
/// A command can plant links in `writableRoots`, so one that lies there leads only to a version manager's installation.
[[nodiscard]] QList<Toolchain> discoverToolchains(const Host &host, const ToolchainSettings &settings,
                                                  const QStringList &writableRoots = {});
/// What programs need beside the known toolchains, as `roots` and `links`: the installation of each of `pathFolders`
/// and of each program linked there, every version manager's folder, and what the toolchains' variables name.
[[nodiscard]] Toolchain discoverSurroundings(const Host &host, const ToolchainSettings &settings,
                                             const QStringList &pathFolders, const QStringList &writableRoots);
/// Whether this real folder is one of the system's own, such as `/opt` or `/usr/local`.
[[nodiscard]] bool isSystemFolder(const QString &folder);
[[nodiscard]] QStringList toolchainNames();
/// The variables that the sandbox's environment lets through for toolchains.
[[nodiscard]] QStringList toolchainVariables();

/// Whether the file policy lets a command read this real path.
using IsReadable = std::function<bool(const QString &)>;

struct DroppedPathEntry {
    QString entry;
    Message reason;
    bool isLeftOutBySettings = false; ///< The toolchains' settings do not permit it.
};

struct EffectivePath {
    QStringList kept; ///< In the host's order. Never empty, since a shell takes an empty PATH for the current folder.
    QList<DroppedPathEntry> dropped;

    [[nodiscard]] QString value() const { return kept.join(u':'); }
};

/// The PATH of a sandboxed command. It discovers toolchains only under `include` or the minimal read scope.
[[nodiscard]] EffectivePath effectivePath(const Host &host, const SandboxSettings &settings,
                                          const IsReadable &isReadable);

struct ExtraPath {
    enum class State { Available, Missing, Denied };

    Entry entry;
    QString path; ///< Real.
    State state = State::Missing;
};

/// One item for each entry of `extra_paths`.
[[nodiscard]] QList<ExtraPath> extraPaths(const Host &host, const ToolchainSettings &settings, const QString &workspace,
                                          const IsReadable &isReadable);

} // namespace cordon
