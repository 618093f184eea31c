#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace cordon {

/// Looks at a change to one of a repository's configuration files, which lies at `file`. Returns the first key or line
/// that needs a person's decision, or nothing if the change runs no program and leaves every push where it went.
[[nodiscard]] std::optional<QString> findRiskyGitChange(const QByteArray &before, const QByteArray &after,
                                                        const QString &file);

} // namespace cordon
