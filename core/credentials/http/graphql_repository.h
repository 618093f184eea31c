#pragma once

#include <QString>
#include <functional>
#include <optional>

namespace cordon {

/// "OWNER/NAME" if a GraphQL document provably reads only that repository on GitHub, which is so if all its fields are
/// in graphql-repository-fields.txt. `variable` gives the text of one of the request's variables, or an empty one.
[[nodiscard]] std::optional<QString> onlyRepositoryIn(QByteArrayView document,
                                                      const std::function<QString(const QString &)> &variable);

} // namespace cordon
