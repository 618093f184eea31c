#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace cordon {

/// A TOML text as a JSON object. Dates and times read as null.
[[nodiscard]] Result<nlohmann::json> parseToml(const QByteArray &text, const QString &file);

/// A quoted string, which Starlark reads alike.
[[nodiscard]] QByteArray tomlString(const QString &text);

/// Changes whole `[tables]` of a TOML text and leaves all other lines alone. A table that is written in another way,
/// inline for example, is not found: check the result by parsing it.
class TomlEditor {
public:
    explicit TomlEditor(const QByteArray &text);

    /// `lines` are written below the header, which is added at the end if there is none.
    void addToTable(const QStringList &path, const QByteArrayList &lines);
    void removeTable(const QStringList &path);
    void renameTable(const QStringList &from, const QStringList &to);
    /// Adds lines at the end, after an empty one.
    void append(const QByteArrayList &lines);
    /// Removes each line that ends in `mark`.
    void removeMarked(const QByteArray &mark);

    [[nodiscard]] QByteArray text() const { return m_lines.join(); }

private:
    [[nodiscard]] qsizetype findHeader(const QStringList &path) const;
    void removeLines(qsizetype first, qsizetype count);

    QByteArrayList m_lines; ///< With their line ends.
    QByteArray m_lineEnd;
};

} // namespace cordon
