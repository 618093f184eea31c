#pragma once

#include "core/home/layer.h"
#include "core/home/stand_ins.h"

namespace cordon {

/// One of the host's package caches, which shows through at its usual path.
struct HostCache {
    QString source;          ///< Real.
    QString ownFolder;       ///< A folder in it that does not show through.
    bool isDownload = false; ///< It holds programs, so it is read-only where no overlay can be had.

    bool operator==(const HostCache &) const = default;
};

/// The part of a file policy that makes HOME the sandbox's own. Its paths are the ones that commands use, and hold no
/// link in the sandbox, whatever they are on the host.
struct OwnHome {
    QString path; ///< HOME.
    HomeLayer layer;
    /// The folders that the layer stands in for: HOME, unless that is writable, and those that variables such as
    /// `CARGO_HOME` name outside it.
    QStringList roots;
    QStringList knownFolders; ///< Writable even without the write gate.
    QStringList pathFolders;  ///< No file can be added to these.
    QStringList mixedFiles;   ///< Where settings with credentials may lie, now or later.
    std::map<QString, QByteArray> copies;
    QList<FileCredential> credentials; ///< Those that the copies lack, and that can be lent.
    QStringList certificateFiles;      ///< The authorities that those files name.
    std::map<QString, HostCache> caches;
    std::map<QString, QString>
        aliases;           ///< What is shown below a known folder that is a link on the host: its real path.
    QStringList variables; ///< Those that name one of these places, and so reach the command.

    /// Whether the layer needs a folder at this path, or below it.
    [[nodiscard]] bool needsFolderAt(const QString &folder) const;
};

} // namespace cordon
