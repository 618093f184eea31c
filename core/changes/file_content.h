#pragma once

#include "core/changes/folder_handle.h"

namespace cordon {

/// A state, and where its content can be read.
struct FileVersion {
    FileState state;
    QByteArray source; ///< The absolute path of a saved copy or of the file itself. Empty if there is neither.
};

/// What tells an open file's content from others: a quick hash, or for a large file its size and time. A git index is
/// known by what it stages, so refreshing it changes nothing.
[[nodiscard]] QByteArray identityOf(int file, const FileState &state);
/// The state of a name, with the identity that identityOf() gives.
[[nodiscard]] std::optional<FileState> identifiedState(const FolderHandle &folder, const QByteArray &name);
/// The same with SHA-256 as the hash, as rehearsals store it. It reads no file that is closed to its owner.
[[nodiscard]] std::optional<FileState> rehearsalState(const FolderHandle &folder, const QByteArray &name);

/// Whether the two have the same type and content. Where a content cannot be read, they count as different.
[[nodiscard]] bool haveSameContent(const FileVersion &one, const FileVersion &other);
/// Whether the source still holds what was saved there.
[[nodiscard]] bool isIntact(const FileVersion &version);

enum class Writers { None, Some, Unknown };
/// Whether any process has the file open for writing. `file` is open for reading only.
[[nodiscard]] Writers writersOf(int file);

/// Copies the content, by a reflink where the file system has them. After a failure errno says why.
[[nodiscard]] bool copyContent(int source, int target);
/// Copies those extended attributes that it can.
void copyAttributes(int source, int target);
[[nodiscard]] bool setModificationTime(int file, qint64 nanoseconds);

} // namespace cordon
