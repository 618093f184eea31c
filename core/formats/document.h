#pragma once

#include "core/base/result.h"

#include <vector>

namespace cordon {

/// A value of a JSON text, with the byte offsets that errors and comment-preserving edits need.
struct JsonNode {
    enum class Type { Null, Bool, Number, String, Array, Object };

    Type type = Type::Object;
    int line = 1;
    int start = 0; ///< Of the key, for a member of an object; else the same as `begin`.
    int begin = 0;
    int end = 0;
    int comma = -1; ///< The comma that follows, if one does.
    QString key;
    QString text;                   ///< A string's content, or another scalar as it was written.
    std::vector<JsonNode> children; ///< In order, with repeated keys kept.

    [[nodiscard]] bool isNull() const { return type == Type::Null; }
    /// Every value at a dotted path below this one: several if keys are repeated.
    [[nodiscard]] std::vector<const JsonNode *> findAll(QStringView path) const;
    /// Of repeated keys the last counts.
    [[nodiscard]] nlohmann::json toJson() const;
};

inline constexpr qint64 maxSettingsBytes = 4LL * 1024 * 1024;

/// JSON as people save it: a BOM, CRLF, comments and trailing commas are allowed. The top level is an object; a text
/// with no value at all reads as an empty one, with `root.end` 0.
struct JsonDocument {
    QString file;
    QByteArray bytes;
    JsonNode root;

    static Result<JsonDocument> parse(const QByteArray &bytes, const QString &file);
    [[nodiscard]] Error errorAt(int offset, const Message &cause) const;
};

} // namespace cordon
