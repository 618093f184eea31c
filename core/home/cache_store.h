#pragma once

#include "core/base/host.h"

#include <QDateTime>
#include <chrono>

namespace cordon {

/// One folder that Cordon keeps in its cache folder.
struct CacheItem {
    enum class Kind {
        Layer,
        Temporary,
        Leftover, ///< The package caches of Cordon 0.1, or what an interrupted removal left.
    };
    Kind kind = Kind::Layer;
    QString folder;
    QString owner; ///< A layer's workspace, or a temporary folder's session.
    QDateTime lastUsed;
    bool isInUse = false;
    bool isStale = false; ///< Pruning removes it.
};

inline constexpr std::chrono::days layersKeptFor{30};
inline constexpr std::chrono::days temporaryFoldersKeptFor{7};

[[nodiscard]] Result<QList<CacheItem>> listCacheItems(const Host &host);
/// The space that the folder takes on the disk. It walks the whole tree.
[[nodiscard]] qint64 bytesOf(const CacheItem &item);
/// Fails, and removes nothing, while a command uses it.
Result<> removeCacheItem(const Host &host, const CacheItem &item);

/// Starts `cordon cache prune` in the background, if it is a day since the last time.
void pruneCachesNowAndThen(const Host &host);

} // namespace cordon
