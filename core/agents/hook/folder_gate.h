#pragma once

#include "core/agents/hook/path_gate.h"

namespace cordon {
class Backend;
class Session;
} // namespace cordon

namespace cordon::agents {

/// The gate's policy for a tool that reads these paths, after a grant or a person has opened the closed folders there.
[[nodiscard]] Result<FilePolicy> withFoldersOpened(const PathGate &gate, const Backend &backend, const Session &session,
                                                   const QString &tool, const QStringList &written);

} // namespace cordon::agents
