#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace cordon {

struct GitSetting {
    QString key; ///< "section.subsection.name", with the section and the name in lower case.
    QString value;
    QString file;

    /// Whether git would run the value, or load more configuration or hooks from it.
    [[nodiscard]] bool runsCode() const;
    bool operator==(const GitSetting &) const = default;
};

/// Git's configuration, read without running git.
struct GitConfig {
    QList<GitSetting> settings;
    QStringList files; ///< Every file that was read or would be, whether or not it exists.

    /// Adds a file and all that it includes, whatever the includes' conditions. A missing file adds no settings.
    Result<> read(const QString &file, const QString &home);

    [[nodiscard]] QStringList values(QStringView key) const;
    /// The last value, as git takes it.
    [[nodiscard]] QString value(QStringView key) const;
};

[[nodiscard]] QList<GitSetting> parseGitConfig(const QString &text, const QString &file);

/// Whether git takes this value of a boolean setting or variable as true.
[[nodiscard]] bool isTrueInGit(const QString &value);

/// Where a path in git's configuration leads: `~/` is HOME and a relative path starts at `folder`.
[[nodiscard]] QString gitPath(const QString &value, const QString &folder, const QString &home);

} // namespace cordon
