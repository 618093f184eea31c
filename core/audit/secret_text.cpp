#include "core/audit/secret_text.h"

#include "core/secrets/names.h"

#include <algorithm>

namespace cordon {
namespace {

using Bytes = std::string_view;

struct TokenShape {
    Bytes prefix;
    size_t shortest; ///< The least length of the whole token.
};

// Compiled in, because every run goes through them.
constexpr TokenShape tokenShapes[] = {
    {"ghp_", 24},      {"gho_", 24},
    {"ghu_", 24},      {"ghs_", 24},
    {"ghr_", 24},      {"github_pat_", 30},
    {"glpat-", 24},    {"glrt-", 24},
    {"sk-", 20},       {"sk_live_", 20},
    {"hf_", 30},       {"sk_test_", 20},
    {"rk_live_", 20},  {"whsec_", 24},
    {"xoxb-", 16},     {"xoxp-", 16},
    {"xoxa-", 16},     {"xoxs-", 16},
    {"xapp-", 16},     {"AKIA", 20},
    {"ASIA", 20},      {"AIza", 35},
    {"ya29.", 30},     {"GOCSPX-", 24},
    {"npm_", 36},      {"pypi-Ag", 30},
    {"dckr_pat_", 24}, {"dop_v1_", 30},
    {"hvs.", 24},      {"SG.", 40},
    {"gsk_", 30},      {"xai-", 40},
    {"shpat_", 30},    {"AGE-SECRET-KEY-", 40},
    {"eyJ", 30},       {"lin_api_", 30},
};
// What follows these prefixes in a webhook's address is a secret, because anyone who knows it can post there.
constexpr Bytes webhooks[] = {"hooks.slack.com/services/", "hooks.slack.com/workflows/",   "hooks.slack.com/triggers/",
                              "discord.com/api/webhooks/", "discordapp.com/api/webhooks/", "api.telegram.org/bot",
                              "hooks.zapier.com/hooks/",   ".webhook.office.com/"};
constexpr Bytes authorizationSchemes[] = {"bearer", "basic", "token"};
constexpr Bytes endOfShellWord = " \t\r\n;&|<>()`'\"";

bool isAsciiDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isAsciiUpper(char c)
{
    return c >= 'A' && c <= 'Z';
}

bool isAlphanumeric(char c)
{
    return isAsciiDigit(c) || isAsciiUpper(c) || (c >= 'a' && c <= 'z');
}

bool isNameCharacter(char c)
{
    return isAlphanumeric(c) || c == '_' || c == '-';
}

bool holds(Bytes characters, char c)
{
    return characters.find(c) != Bytes::npos;
}

std::string lowered(Bytes text)
{
    return QByteArray(text.data(), std::ssize(text)).toLower().toStdString();
}

class Redactor {
public:
    Redactor(Bytes text, QStringList &found) : m_text(text), m_found(found) {}

    std::string run()
    {
        while (m_at < m_text.size()) {
            if (startsAt(m_at, "-----BEGIN "))
                privateKey();
            else if (startsAt(m_at, "://"))
                urlCredentials();
            else if (isNameCharacter(m_text[m_at]))
                word();
            else
                keepUpTo(m_at + 1);
        }
        return std::move(m_result);
    }

private:
    [[nodiscard]] char at(size_t index) const { return index < m_text.size() ? m_text[index] : '\0'; }
    [[nodiscard]] Bytes between(size_t from, size_t to) const { return m_text.substr(from, to - from); }
    [[nodiscard]] bool startsAt(size_t index, Bytes part) const { return m_text.substr(index).starts_with(part); }

    template <typename Predicate>
    [[nodiscard]] size_t skip(size_t index, Predicate matches) const
    {
        while (index < m_text.size() && matches(m_text[index]))
            ++index;
        return index;
    }

    [[nodiscard]] size_t skipAny(size_t index, Bytes characters) const
    {
        return skip(index, [&](char c) { return holds(characters, c); });
    }

    // Follows the shell's quotes, to tell one that opens a value from one that closes the text around its name.
    void keepUpTo(size_t end)
    {
        for (; m_at < end; ++m_at) {
            const char c = m_text[m_at];
            const bool isEscaped = std::exchange(m_escapesNext, false);
            if (!isEscaped && c == '\\' && m_quote != '\'')
                m_escapesNext = true;
            else if (!isEscaped && holds("'\"", c) && (m_quote == '\0' || m_quote == c))
                m_quote = m_quote == c ? '\0' : c;
            m_result += c;
        }
    }

    void hide(size_t from, size_t to)
    {
        keepUpTo(from);
        if (to > from) {
            m_found << QString::fromStdString(std::string(between(from, to)));
            m_result += redactionMark;
            m_at = to;
        }
    }

    void word()
    {
        const size_t start = m_at;
        const size_t end = skip(start, isNameCharacter);
        const Bytes name = between(start, end);
        if (const size_t token = endOfToken(start); token > start) {
            hide(start, token);
            return;
        }
        keepUpTo(end);
        if (name == "Bearer" && at(end) == ' ')
            value(skipAny(end, " "));
        else if (isSecretName(name))
            namedValue(name);
    }

    [[nodiscard]] size_t endOfToken(size_t start) const
    {
        for (const auto &[prefix, shortest] : tokenShapes) {
            if (!startsAt(start, prefix))
                continue;
            const bool hasDots = prefix.ends_with('.') || prefix == "eyJ";
            const size_t end = skip(start, [&](char c) { return isNameCharacter(c) || (hasDots && c == '.'); });
            const Bytes rest = between(start + prefix.size(), end);
            // Names such as npm_config_update_notifier_interval have the prefix too.
            const bool isRandom =
                std::ranges::any_of(rest, [](char c) { return isAsciiDigit(c) || isAsciiUpper(c); }) ||
                std::ranges::all_of(rest, isAlphanumeric);
            if (end - start >= shortest && (isRandom || hasDots))
                return end;
        }
        return start;
    }

    // NAME=value, "name": "value", Header: value or --option value.
    void namedValue(Bytes name)
    {
        const size_t afterName = skipAny(m_at, "\\\"'");
        const size_t separator = skipAny(afterName, " ");
        if (!holds("=:", at(separator))) {
            const bool takesNextWord = name.starts_with("--") || name.starts_with("aws_") || name.starts_with('_');
            if (takesNextWord && afterName == m_at && separator > m_at && at(separator) != '-')
                value(separator);
            return;
        }
        if (at(separator + 1) == at(separator) && (at(separator) == ':' || separator > m_at))
            return; // token::parse and password == x
        const bool isAssignment = at(separator) == '=' && separator == m_at;
        size_t start = isAssignment ? separator + 1 : skipAny(separator + 1, " ");
        const size_t end = skip(start, isNameCharacter);
        const bool isScheme = std::ranges::count(authorizationSchemes, lowered(between(start, end))) > 0 ||
                              (end > start && end < m_text.size() && startsAt(end + 1, redactionMark));
        if (at(end) == ' ' && isScheme)
            start = skipAny(end, " ");
        value(start);
    }

    void value(size_t start)
    {
        const size_t quoteAt = at(start) == '\\' ? start + 1 : start;
        const bool opens = holds("'\"", at(quoteAt)) && (quoteAt > start || at(quoteAt) != m_quote);
        keepUpTo(opens ? quoteAt + 1 : start);
        const char quote = opens ? at(quoteAt) : '\0';
        if (at(m_at) == '$' && !(opens && m_quote == '\''))
            return; // A reference to a secret is none.
        size_t end = m_at;
        while (end < m_text.size() && !endsValue(end, quote))
            ++end;
        hide(m_at, end);
    }

    [[nodiscard]] bool endsValue(size_t index, char quote) const
    {
        const char c = m_text[index];
        if (startsAt(index, "$(") || (c == '\\' && holds("'\"", at(index + 1))))
            return true;
        // Inside quotes only the closing one ends it. Other punctuation may be a command's where they are not certain.
        if (quote != '\0' && m_quote != '\0')
            return c == quote || c == m_quote || c == '\n' || c == '`';
        return holds(endOfShellWord, c);
    }

    void urlCredentials()
    {
        const bool isWeb = between(0, m_at).ends_with("http") || between(0, m_at).ends_with("https");
        keepUpTo(m_at + 3);
        const size_t start = m_at;
        const size_t end = skip(start, [](char c) { return c != '/' && !holds(endOfShellWord, c); });
        // Inside quotes, a password may hold the shell's punctuation.
        const size_t quotedEnd = m_quote == '\0' ? end : skip(start, [](char c) { return !holds("/ \n`'\"", c); });
        const Bytes authority = between(start, between(start, quotedEnd).find("$(") == Bytes::npos ? quotedEnd : end);
        const size_t host = authority.rfind('@');
        const Bytes user = authority.substr(0, std::min(authority.find(':'), host));
        const Bytes password = user.size() < host
                                   ? authority.substr(0, host).substr(std::min(user.size() + 1, authority.size()))
                                   : Bytes();
        if (host != Bytes::npos && (password.empty() || password == "x-oauth-basic")) {
            if (isWeb && !user.starts_with('$')) // Without a password, the user's name is a token.
                hide(start, start + user.size());
        } else if (host != Bytes::npos && (!password.starts_with('$') || m_quote == '\'')) {
            hide(start + user.size() + 1, start + host);
        }
        for (const Bytes webhook : webhooks) {
            const size_t slash = webhook.find('/');
            if (between(start, end).ends_with(webhook.substr(0, slash)) && end >= m_at &&
                startsAt(end, webhook.substr(slash)))
                return value(end + webhook.size() - slash);
        }
    }

    void privateKey()
    {
        const size_t label = skip(m_at + 11, [](char c) { return isAsciiUpper(c) || c == ' '; });
        const bool isPrivate = between(m_at, label).find("PRIVATE KEY") != Bytes::npos;
        keepUpTo(skipAny(label, "-"));
        size_t end = m_at;
        while (isPrivate) {
            const size_t start = skipAny(end, " \t\r\n");
            size_t line = skip(start, [](char c) { return isAlphanumeric(c) || holds("+/=\\", c); });
            if (startsAt(start, "Proc-Type: ") || startsAt(start, "DEK-Info: "))
                line = skip(line + 2, [](char c) { return isNameCharacter(c) || c == ','; });
            if (line == start || (line - start < 16 && !startsAt(skipAny(line, " \t\r\n"), "-----END")))
                break;
            end = line;
        }
        hide(std::min(skipAny(m_at, " \t\r\n"), end), end);
    }

    Bytes m_text;
    QStringList &m_found;
    std::string m_result;
    size_t m_at = 0;
    char m_quote = '\0';
    bool m_escapesNext = false;
};

} // namespace

QString withoutSecretText(const QString &text, QStringList &found)
{
    return QString::fromStdString(Redactor(text.toStdString(), found).run());
}

} // namespace cordon
