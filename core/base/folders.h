#pragma once

#include <QList>
#include <limits>

namespace cordon {

struct FolderEntry {
    enum class Type { Folder, Link, Other };
    QString name;
    Type type = Type::Other;
};

/// At most `limit` entries, in no order and without a stat of each. A folder that cannot be read has none.
[[nodiscard]] QList<FolderEntry> listFolder(const QString &path,
                                            qsizetype limit = std::numeric_limits<qsizetype>::max());

/// The text of a link; empty for anything else.
[[nodiscard]] QString linkTarget(const QString &path);

/// Removes a file or a whole tree, read-only folders included. No link is followed.
bool removeTree(const QString &path);

} // namespace cordon
