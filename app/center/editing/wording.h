#pragma once

#include "app/center/widgets/theme.h"
#include "core/guard/review.h"
#include "core/settings/keys.h"
#include "core/settings/warning.h"

namespace cordon::center {

class AppState;

/// A word or two for a badge or a column.
[[nodiscard]] QString layerTitle(Layer layer);
/// A choice or a switch in words, and any other value as it is written.
[[nodiscard]] QString valueTitle(const SettingKey &key, const QVariant &value);
/// From the workspace's root or from `~`, with invisible characters made visible.
[[nodiscard]] QString shortPath(const QString &path, const AppState &state);
/// The first few, each with its file and line.
[[nodiscard]] QStringList warningLines(const QList<SettingsWarning> &warnings, const AppState &state);
[[nodiscard]] Tone decisionTone(Decision decision);

} // namespace cordon::center
