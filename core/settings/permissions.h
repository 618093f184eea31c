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
};

/// `list` is "allow", "ask" or "deny". Nothing for a rule about a tool that Cordon has no counterpart of.
[[nodiscard]] std::optional<Permission> translatePermission(QStringView list, const QString &rule,
                                                            const Origin &origin);

/// As readingsOf() for an item. Each name of a brace list has its own leading slashes interpreted.
[[nodiscard]] Result<QStringList> readingsOf(const Permission &rule, const Origin &origin);

} // namespace cordon
