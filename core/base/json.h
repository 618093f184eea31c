#pragma once

#include "core/base/result.h"

#include <QStringList>
#include <nlohmann/json.hpp>

template <>
struct nlohmann::adl_serializer<QString> {
    static void to_json(json &out, const QString &text) { out = text.toStdString(); }
    static void from_json(const json &in, QString &text) { text = QString::fromStdString(in.get<std::string>()); }
};

namespace cordon {

/// Headers that only name the type include <nlohmann/json_fwd.hpp> and write nlohmann::json.
using Json = nlohmann::json;

inline constexpr int maxJsonDepth = 64;

/// Strict JSON, nested at most maxJsonDepth deep. Never throws.
[[nodiscard]] Result<Json> parseJson(QByteArrayView text);
/// On one line unless `indent` is given. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] QByteArray dumpJson(const Json &json, int indent = -1);

// These never throw: what is missing or of another type gives null, an empty value or the fallback.
[[nodiscard]] const Json &memberAt(const Json &object, const char *key);
[[nodiscard]] QString stringAt(const Json &object, const char *key);
[[nodiscard]] QStringList stringsAt(const Json &object, const char *key);
[[nodiscard]] qint64 integerAt(const Json &object, const char *key, qint64 fallback = 0);
[[nodiscard]] bool boolAt(const Json &object, const char *key, bool fallback = false);

} // namespace cordon
