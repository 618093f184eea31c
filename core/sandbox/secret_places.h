#pragma once

#include "core/base/folders.h"
#include "core/base/host.h"

#include <QHash>

namespace cordon {

/// A path of a built-in table, and the same path where a variable moves it. Wildcards stay in place.
[[nodiscard]] QStringList placesOfRow(const Host &host, const QString &written);

/// Tells which of many paths exist by listing each of their folders once.
class PlaceSurvey {
public:
    struct Place {
        QString path; ///< If it is missing, the links in its folders are resolved.
        bool exists = false;
    };

    /// The path itself and, if its last name has a wildcard, the matches. A folder of the user's that cannot be
    /// entered stands for what it may hold.
    [[nodiscard]] QList<Place> find(const QString &path);

private:
    struct Folder {
        QString real;
        bool isListed = true;
        QMultiHash<QString, FolderEntry> entries; ///< By name in lower case, since a disk may ignore case.
    };

    [[nodiscard]] Folder folderAt(const QString &path);

    QHash<QString, Folder> m_folders;
};

} // namespace cordon
