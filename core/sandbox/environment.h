#pragma once

#include "core/sandbox/file_policy.h"

namespace cordon {

/// The variables of a sandboxed command: the allow list, the effective PATH, the package caches and `pass_env`.
/// TMPDIR is the backend's to set.
[[nodiscard]] QProcessEnvironment sandboxEnvironment(const Host &host, const Settings &settings,
                                                     const FilePolicy &files);

/// The variables of a command outside the sandbox: the host's, without those that make bash read a start-up file.
[[nodiscard]] QProcessEnvironment hostEnvironment(const Host &host);

} // namespace cordon
