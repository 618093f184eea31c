#pragma once

#include "core/sandbox/backend.h"

namespace cordon {

/// The sandbox of the system that this was built for. `helperFolder` holds cordon-init; Cordon's own programs leave it
/// empty, and a program that links the library passes CORDON_HELPER_FOLDER, which the CMake package defines.
[[nodiscard]] std::unique_ptr<Backend> createBackend(const QString &helperFolder);

/// For Cordon's own programs.
[[nodiscard]] inline const Backend &platformBackend()
{
    static const std::unique_ptr<Backend> backend = createBackend({});
    return *backend;
}

} // namespace cordon
