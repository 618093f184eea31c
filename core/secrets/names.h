#pragma once

#include <string_view>

namespace cordon {

/// Whether a variable, option, header or JSON member is named like a secret: DB_PASSWORD_PROD, --api-key and authToken
/// are, while PWD, TOKEN_URL and PUBLIC_KEY are not.
[[nodiscard]] bool isSecretName(std::string_view name);

} // namespace cordon
