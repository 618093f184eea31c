#pragma once

#include "core/editing/editor.h"

namespace cordon {

/// The edit that a key and its values stand for, as a person typed them. Removing with no value takes the key out.
[[nodiscard]] Result<SettingsEdit> typedEdit(SettingsEdit::Action action, const QString &name,
                                             const QStringList &values);

} // namespace cordon
