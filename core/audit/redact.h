#pragma once

#include <QString>
#include <nlohmann/json_fwd.hpp>

namespace cordon {

/// Replaces recognisable secrets with "[redacted]": tokens of well-known shapes, private keys, passwords in URLs, and
/// the values of variables, options, headers and JSON members that are named like a secret. It stops at whatever a
/// shell would run, so that a name like TOKEN does not hide a command. Time is linear in the text.
[[nodiscard]] QString redacted(const QString &text);

/// Redacts every string, at any depth.
void redactStrings(nlohmann::json &json);

} // namespace cordon
