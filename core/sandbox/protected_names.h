#pragma once

#include "core/base/message.h"

#include <QByteArrayList>

namespace cordon {

/// A row of resources/data/protected-names.txt.
struct ProtectedName {
    QString path;         ///< From the folder that holds it, such as ".vscode" or ".github/hooks".
    QByteArrayList parts; ///< The same, split at its slashes.
    Message risk;         ///< What the file can run.
};

[[nodiscard]] const QList<ProtectedName> &protectedNames();

/// The protected name with which `parts` go on at `index`, if any. Case is ignored, as some disks ignore it.
[[nodiscard]] const ProtectedName *protectedNameAt(const QByteArrayList &parts, qsizetype index);

[[nodiscard]] bool isDependencyFolder(const QByteArray &name);

} // namespace cordon
