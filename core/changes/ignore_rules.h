#pragma once

#include <QByteArrayList>
#include <optional>

namespace cordon {

/// The patterns of one .gitignore, as gitignore(5) describes them.
class IgnoreRules {
public:
    IgnoreRules() = default;
    explicit IgnoreRules(const QByteArray &content);

    /// Whether the last pattern that matches ignores the path, or nothing if none matches. `names` lead from the
    /// folder of the .gitignore to the path.
    [[nodiscard]] std::optional<bool> ignores(const QByteArrayList &names, bool isFolder) const;

private:
    struct Pattern {
        QByteArrayList parts;
        bool isNegated = false;
        bool needsFolder = false;
    };

    QList<Pattern> m_patterns;
};

} // namespace cordon
