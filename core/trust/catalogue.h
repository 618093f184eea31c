#pragma once

#include <QMap>
#include <QStringList>

namespace cordon {

/// resources/data/protected-content.txt: each map leads from a name to its role.
struct ProtectedCatalogue {
    QMap<QByteArray, QString> folders;    ///< The agents' and editors' folders at the root.
    QMap<QByteArray, QString> rootPaths;  ///< From the workspace's root.
    QMap<QByteArray, QString> agentNames; ///< In any agent's folder.
    QMap<QString, QString> keys;          ///< In the settings files of any agent's folder.
    QMap<QString, QString> flatKeys;      ///< At the top of those files and of an editor's, with their dots.

    /// Empty if nothing of this name in an agent's folder is protected.
    [[nodiscard]] QString roleInAgentFolder(const QByteArray &name) const;
};

[[nodiscard]] const ProtectedCatalogue &protectedCatalogue();

} // namespace cordon
