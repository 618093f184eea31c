#pragma once

#include "core/settings/keys.h"

namespace cordon::center {

class AppState;

/// A word or two for a badge or a column.
[[nodiscard]] QString layerTitle(Layer layer);
/// A choice or a switch in words, and any other value as it is written.
[[nodiscard]] QString valueTitle(const SettingKey &key, const QVariant &value);
/// From the workspace's root or from `~`, with invisible characters made visible.
[[nodiscard]] QString shortPath(const QString &path, const AppState &state);

} // namespace cordon::center
