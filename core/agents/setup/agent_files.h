#pragma once

#include "core/agents/connection.h"

namespace cordon::agents {

/// A change that so far leaves the file as it is.
[[nodiscard]] Result<FileChange> readForChange(const QString &file, const Message &purpose = {});

/// Makes `edited` the file's new content. A file that is left with no setting is removed, unless it is a link.
void setEditedContent(FileChange &change, const QByteArray &edited);

/// A JSON or TOML file, by its name. A missing one is an empty object.
[[nodiscard]] Result<nlohmann::json> readConfiguration(const QString &file);

/// The files in `folder` whose names end in `suffix`, sorted. A missing folder has none.
[[nodiscard]] Result<QStringList> filesEndingIn(const QString &folder, const QString &suffix);

} // namespace cordon::agents
