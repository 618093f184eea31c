#pragma once

#include "core/sandbox/file_policy.h"

namespace cordon {

/// One thing that a command finds in HOME.
struct HomeEntry {
    enum class Kind {
        Writable, ///< The host's own folder.
        ReadOnly,
        Copy,         ///< A settings file without its credentials.
        ShowsThrough, ///< The host's content can be read, and changes stay in the layer.
        Layer,        ///< The workspace's own.
    };
    QString path;
    Kind kind = Kind::ReadOnly;
    Message reason;
};

/// What HOME looks like from inside, sorted by path. An entry stands for all that lies in it, up to the next entry. Of
/// the layer's folders, those are listed that a command has made.
[[nodiscard]] QList<HomeEntry> homeEntries(const FilePolicy &policy);

} // namespace cordon
