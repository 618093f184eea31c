#pragma once

#include "core/formats/document.h"
#include "core/settings/keys.h"

namespace cordon {

/// The value of a key that is no list, written under `spelling`. The Error holds only the cause.
[[nodiscard]] Result<QVariant> readScalar(const SettingKey &key, const QString &spelling, const JsonNode &node);
/// One item of a list, as text. The Error holds only the cause.
[[nodiscard]] Result<QString> readItem(const SettingKey &key, const QString &spelling, const JsonNode &node);
[[nodiscard]] Result<QString> readTextItem(const QString &spelling, const JsonNode &node);

/// Why a list does not take this item from a file of this layer; empty if it does.
[[nodiscard]] Message itemProblem(const SettingKey &key, const QString &text, Layer layer);
/// Why an item that counts probably does not mean what its author thinks; empty if there is no such sign.
[[nodiscard]] Message itemDoubt(const SettingKey &key, const QString &text);

/// As itemProblem(), for an item that is about to be saved. It also checks hosts, which a launch leaves to the proxy.
[[nodiscard]] Message newItemProblem(const SettingKey &key, const QString &text, Layer layer);

/// The known key or section that a dotted `name` most likely meant; empty if none is near.
[[nodiscard]] QString nearestSettingName(const QString &name);
/// Whether keys are nested below this dotted name, as they are below "sandbox.network".
[[nodiscard]] bool isSettingsSection(QStringView name);

[[nodiscard]] bool isVariableName(const QString &text);
/// Whether the sandbox always has its own value of the variable.
[[nodiscard]] bool isSetByCordon(const QString &variable);

} // namespace cordon
