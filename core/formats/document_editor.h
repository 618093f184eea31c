#pragma once

#include "core/formats/document.h"

#include <functional>

namespace cordon {

/// Changes values of a JSON text in place, in the text's own indentation and line endings. All other bytes stay.
/// Paths are dotted. After a failure further changes do nothing, and result() tells.
class DocumentEditor {
public:
    explicit DocumentEditor(JsonDocument document);

    [[nodiscard]] const JsonNode &root() const { return m_document.root; }

    /// Replaces each value at `path`, or adds one along with the objects above it.
    void set(const QString &path, const nlohmann::json &value);
    void remove(const QString &path);
    /// Appends to the list at `path`, which is added if there is none.
    void append(const QString &path, const nlohmann::json &items);
    void removeItems(const QString &path, const std::function<bool(const JsonNode &)> &matches);

    [[nodiscard]] Result<QByteArray> result() const;

private:
    struct Splice {
        int begin = 0;
        int end = 0;
        QByteArray text;
    };

    /// The last value at `path`, which becomes `empty` if it is missing or null. Null after a failure.
    const JsonNode *containerAt(const QString &path, const nlohmann::json &empty);
    void apply(QList<Splice> splices);
    void insert(const JsonNode &container, const QByteArrayList &elements);
    [[nodiscard]] QList<Splice> removals(const JsonNode &container,
                                         const std::function<bool(const JsonNode &)> &matches) const;
    [[nodiscard]] Splice removal(const JsonNode &element) const;
    [[nodiscard]] QByteArray indentAt(int offset) const;
    [[nodiscard]] bool startsLine(int offset) const;

    JsonDocument m_document;
    QByteArray m_lineEnd;
    QByteArray m_indentStep = "  ";
    std::optional<Error> m_error;
};

} // namespace cordon
