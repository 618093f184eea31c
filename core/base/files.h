#pragma once

#include "core/base/result.h"
#include "core/base/unique_fd.h"

#include <optional>

namespace cordon {

/// The content of a regular file of at most `limit` bytes, or nothing if there is no such file. A pipe or a device in
/// its place is an error, never a wait.
[[nodiscard]] Result<std::optional<QByteArray>> readFileIfPresent(const QString &path, qint64 limit);

/// Replaces the real file behind `path` atomically and keeps its mode. A new file gets 0600, in folders of 0700.
Result<> saveFile(const QString &path, QByteArrayView content);

/// Creates the folder and its missing parents with mode 0700.
Result<> makePrivateFolder(const QString &path);

/// Blocks until all is written. On failure errno says why.
[[nodiscard]] bool writeAll(int descriptor, QByteArrayView bytes);

enum class LockMode { Shared, Exclusive };

/// Takes a flock on `path`, which is created if needed and never deleted. The lock ends with the descriptor, and so
/// with its process. Fails once `waitMilliseconds` have passed.
[[nodiscard]] Result<UniqueFd> lockFile(const QString &path, LockMode mode, int waitMilliseconds = 10'000);

/// SHA-256 in hexadecimal.
[[nodiscard]] QString sha256(QByteArrayView bytes);

} // namespace cordon
