#pragma once

#include "core/secrets/masker.h"

namespace cordon {

enum class DotenvKind {
    None,
    Values,   ///< Such as .env, .env.local, prod.env, .envrc and .dev.vars.
    Template, ///< Such as .env.example.
};

[[nodiscard]] DotenvKind dotenvKindOf(std::string_view fileName);

/// The secrets among the variables of a dotenv file. Programs disagree on comments, escapes and references, so a value
/// is there in each way that one of them may read it. Lines that are no assignment are passed over.
[[nodiscard]] QList<Secret> secretsInDotenv(QByteArrayView content);

/// The value if the name is like a secret's, and the passwords of the URLs in it. Short and well-known values are none.
[[nodiscard]] QList<Secret> secretsInVariable(const QByteArray &name, const QByteArray &value);

/// The secrets as programs print them: as they are, inside a JSON string, and line by line.
[[nodiscard]] QList<Secret> spellingsOf(const QList<Secret> &secrets);

} // namespace cordon
