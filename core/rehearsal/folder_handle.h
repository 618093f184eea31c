#pragma once

#include "core/base/byte_paths.h"
#include "core/base/unique_fd.h"
#include "core/rehearsal/change.h"

#include <QByteArrayList>
#include <chrono>
#include <ctime>

struct stat;

namespace cordon {

[[nodiscard]] timespec modificationTime(const struct stat &status);
[[nodiscard]] std::chrono::nanoseconds changeTime(const struct stat &status);

/// An open folder, for trees that an untrusted command made: names are bytes, and no link is ever followed. After a
/// failure, errno says why.
class FolderHandle {
public:
    FolderHandle() = default;
    /// An absolute path, with no link in any part.
    static FolderHandle open(const QByteArray &path);
    [[nodiscard]] FolderHandle child(const QByteArray &name) const;

    explicit operator bool() const { return bool(m_descriptor); }
    [[nodiscard]] int get() const { return m_descriptor.get(); }
    [[nodiscard]] UniqueFd openForListing() const;

    /// Sorted.
    [[nodiscard]] std::optional<QByteArrayList> names() const;
    [[nodiscard]] bool status(const QByteArray &name, struct stat &status) const;
    /// A file of more than 16 MiB, or one that cannot be read, is known by its size and time instead of its content.
    [[nodiscard]] std::optional<FileState> stateOf(const QByteArray &name) const;
    [[nodiscard]] bool setMode(const QByteArray &name, int mode) const;

    /// Insisting lends the owner the right to read for a moment, which moves the file's change time.
    enum class Reading { Plain, Insist };
    /// Only a regular file.
    [[nodiscard]] UniqueFd openFile(const QByteArray &name, Reading reading = Reading::Plain) const;
    /// Fails for a file of more than `limit` bytes.
    [[nodiscard]] std::optional<QByteArray> read(const QByteArray &name, qint64 limit,
                                                 Reading reading = Reading::Plain) const;

    /// Removes a tree of Cordon's own, however deep it is and whatever its modes.
    bool erase(const QByteArray &name) const;

private:
    explicit FolderHandle(int descriptor) : m_descriptor(descriptor) {}

    UniqueFd m_descriptor;
};

/// Opens the folders of a list of paths, once for each stretch of neighbours.
class ParentFolders {
public:
    const FolderHandle &of(const QByteArray &path);

private:
    QByteArray m_path;
    FolderHandle m_folder;
};

} // namespace cordon
