#pragma once

#include "core/base/result.h"
#include "core/settings/keys.h"

namespace cordon {

/// What an item of Claude-style `permissions.allow`, `ask` or `deny` means to Cordon.
struct Permission {
    const SettingKey *key = nullptr;
    QString text;
    bool isCommandRule = false;
    /// It widens the sandbox, so it counts only once `cordon config import` has brought it over.
    bool needsImport = false;
    QString writtenPath; ///< The path of a Read or Edit rule, before its leading slashes were interpreted.
    QString fileRule;    ///< The whole of a Read or Edit rule that denies or asks.
    bool asks = false;   ///< Such a rule that asks is no item of `key`, which then only tells reading from writing.
    /// It starts with `!`, and takes `text` out of the rules with relative paths that come before it in its list.
    bool isException = false;

    /// Whether it counts as an item of `key`.
    [[nodiscard]] bool isItem() const { return !needsImport && !asks && !isException; }
};

/// `list` is "allow", "ask" or "deny". Nothing for a rule about a tool that Cordon has no counterpart of.
[[nodiscard]] std::optional<Permission> translatePermission(QStringView list, const QString &rule,
                                                            const Origin &origin);

/// Whether `cordon connect` wrote this rule or exclusion, which is meant for the agent alone.
[[nodiscard]] bool isRuleForHookedRuns(const QString &rule);

/// Whether the path of a whole Read or Edit rule starts at the project, and not at `/` or `~`.
[[nodiscard]] bool hasRelativePath(const QString &fileRule);

/// Rules that mean the same as a Permission's `fileRule` in any file, where a leading slash has another start.
[[nodiscard]] Result<QStringList> portableFileRules(const Permission &rule, const Origin &origin);

/// As readingsOf() for an item. Each name of a brace list has its own leading slashes interpreted.
[[nodiscard]] Result<QStringList> readingsOf(const Permission &rule, const Origin &origin);

} // namespace cordon
