#include "core/secrets/names.h"

#include <algorithm>
#include <span>
#include <string>

namespace cordon {
namespace {

// These tables are compiled in, because every run goes through them.
constexpr std::string_view secretEndings[] = {"token",       "secret",    "password",      "passwd",       "passphrase",
                                              "apikey",      "accesskey", "secretkey",     "privatekey",   "credential",
                                              "credentials", "cookie",    "authorization", "secretkeybase"};
// These count only as the last part of a longer name: DB_PASS and SIGNING_KEY, but not PWD, bypass or monkey.
constexpr std::string_view secretLastParts[] = {"_key", "_pass", "_pwd", "_pw", "_pat", "_auth", "_salt", "-key"};
// In a name of capitals, these count at any place, unless the last part says that the value only describes a secret.
constexpr std::string_view secretParts[] = {"_token_",     "_secret_", "_secrets_", "_password_",
                                            "_passwords_", "_passwd_", "_pass_",    "_apikey_",
                                            "_key_",       "_keys_",   "_tokens_",  "_passphrase_"};
constexpr std::string_view describingLastParts[] = {
    "_file",    "_path",      "_dir",    "_url",    "_uri",     "_endpoint", "_host",    "_name",   "_id",
    "_arn",     "_type",      "_header", "_prefix", "_length",  "_len",      "_size",    "_bytes",  "_bits",
    "_count",   "_limit",     "_min",    "_max",    "_ttl",     "_expiry",   "_expires", "_in",     "_expiration",
    "_timeout", "_seconds",   "_ms",     "_days",   "_enabled", "_required", "_version", "_issuer", "_audience",
    "_region",  "_algorithm", "_mode",   "_env",    "_var",     "_tokens",   "_pattern", "_format", "_provider"};

bool hasAnyEnding(std::string_view text, std::span<const std::string_view> endings)
{
    return std::ranges::any_of(endings, [&](std::string_view ending) { return text.ends_with(ending); });
}

} // namespace

bool isSecretName(std::string_view name)
{
    if (name.size() < 4 || name.starts_with("--no-"))
        return false;
    std::string lower(name);
    for (char &c : lower)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    if (lower.ends_with("public_key") || lower.ends_with("publishable_key"))
        return false;
    if (hasAnyEnding(lower, secretLastParts) && !lower.starts_with('-'))
        return true;
    const bool isInCapitals = std::ranges::none_of(name, [](char c) { return c >= 'a' && c <= 'z'; });
    if (isInCapitals && name.find('_') != std::string_view::npos && !hasAnyEnding(lower, describingLastParts)) {
        const std::string parts = '_' + lower + '_';
        if (std::ranges::any_of(secretParts, [&](std::string_view part) { return parts.find(part) != parts.npos; }))
            return true;
    }
    std::erase_if(lower, [](char c) { return c == '_' || c == '-'; });
    return hasAnyEnding(lower, secretEndings);
}

} // namespace cordon
