#pragma once

#include "core/base/host.h"
#include "core/base/path_pattern.h"

#include <QHash>

namespace cordon {

/// Git's ignore files, read without running git. Each is read once. One that cannot be read ignores nothing.
class GitIgnore {
public:
    explicit GitIgnore(Host host) : m_host(std::move(host)) {}

    /// Whether git would ignore a file at this path, which lies below `checkout`.
    [[nodiscard]] bool ignores(const QString &file, const QString &checkout);

private:
    struct Line {
        PathPattern pattern;
        bool isNegated = false;
    };

    static QList<Line> readLines(const QString &file, const QString &folder);
    [[nodiscard]] QList<Line> linesOfRepository(const QString &checkout);
    [[nodiscard]] QList<Line> linesOfFolder(const QString &folder);

    Host m_host;
    QHash<QString, QList<Line>> m_repositories;
    QHash<QString, QList<Line>> m_folders;
};

} // namespace cordon
