#pragma once

#include <QStringList>
#include <optional>

namespace cordon::agents {

/// Every path that a patch in Codex's format adds, changes, deletes or moves to.
[[nodiscard]] QStringList pathsInPatch(const QString &patch);

/// Codex applies `apply_patch <<'EOF' … EOF` itself, and no such program exists in the sandbox. If the text is exactly
/// that, after one `cd` at most, so that a shell would run nothing else either, this gives the paths.
[[nodiscard]] std::optional<QStringList> pathsInShellPatch(const QString &command);

} // namespace cordon::agents
