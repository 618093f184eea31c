#pragma once

#include <QStringList>

namespace cordon::agents {

/// The options among an agent's arguments, which end at `--`.
class AgentFlags {
public:
    explicit AgentFlags(const QStringList &arguments);

    [[nodiscard]] bool has(const QStringList &names) const;
    /// The one value of each use of these options, after a blank or `=`.
    [[nodiscard]] QStringList values(const QStringList &names) const;
    /// The same for options that take every word up to the next option.
    [[nodiscard]] QStringList words(const QStringList &names) const;
    /// Those words as rules such as `Bash(git push *)`. Commas and blanks separate them, except inside brackets.
    [[nodiscard]] QStringList toolRules(const QStringList &names) const;

private:
    struct Flag {
        QString name;
        QStringList following;
    };

    QList<Flag> m_flags;
};

} // namespace cordon::agents
