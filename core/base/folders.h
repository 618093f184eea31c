#pragma once

#include "core/base/result.h"

#include <QList>
#include <limits>

namespace cordon {

struct FolderEntry {
    enum class Type { Folder, Link, Other };
    QString name;
    Type type = Type::Other;
};

/// The entries in no order, without a stat of each. A path that is missing or no folder has none, but a folder that
/// cannot be read is an error.
[[nodiscard]] Result<QList<FolderEntry>> listFolder(const QString &path,
                                                    qsizetype limit = std::numeric_limits<qsizetype>::max());
/// False for a folder that cannot be listed.
[[nodiscard]] bool isEmptyFolder(const QString &path);
/// The text of a link; empty for anything else.
[[nodiscard]] QString linkTarget(const QString &path);

/// Removes a file or a whole tree, read-only folders included. No link is followed.
bool removeTree(const QString &path);

} // namespace cordon
