#pragma once

#include "core/settings/keys.h"

namespace cordon {

/// What an item of Claude-style `permissions.allow`, `ask` or `deny` means to Cordon.
struct Permission {
    const SettingKey *key = nullptr;
    QString text;
    bool isCommandRule = false;
    /// It widens the sandbox, so it counts only once `cordon config import` has brought it over.
    bool needsImport = false;
};

/// `list` is "allow", "ask" or "deny". Nothing for a rule about a tool that Cordon has no counterpart of.
[[nodiscard]] std::optional<Permission> translatePermission(QStringView list, const QString &rule,
                                                            const Origin &origin);

} // namespace cordon
