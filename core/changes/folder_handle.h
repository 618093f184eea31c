#pragma once

#include "core/base/byte_paths.h"
#include "core/base/unique_fd.h"
#include "core/changes/file_state.h"

#include <QByteArrayList>
#include <optional>

namespace cordon {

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
    /// The state with a link's target, but with no file's identity. Nothing if that cannot be told.
    [[nodiscard]] std::optional<FileState> look(const QByteArray &name) const;
    [[nodiscard]] bool setMode(const QByteArray &name, int mode) const;

    /// Makes a folder with mode 0700, whatever the umask is.
    [[nodiscard]] bool makeFolder(const QByteArray &name) const;
    /// Makes a file with mode 0600, whatever the umask is, and opens it for reading and writing.
    [[nodiscard]] UniqueFd makeFile(const QByteArray &name) const;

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

/// The state of an absolute path, as FolderHandle::look() gives it. Below a file or a link, everything is absent.
[[nodiscard]] std::optional<FileState> lookAt(const QByteArray &path);
/// The content of the regular file at an absolute path, if it has at most `limit` bytes.
[[nodiscard]] std::optional<QByteArray> contentAt(const QByteArray &path, qint64 limit,
                                                  FolderHandle::Reading reading = FolderHandle::Reading::Plain);
/// The whole of an open file, if it has at most `limit` bytes.
[[nodiscard]] std::optional<QByteArray> contentOf(int file, qint64 limit);

/// Opens the folders of a list of paths, once for each stretch of neighbours.
class ParentFolders {
public:
    const FolderHandle &of(const QByteArray &path);

private:
    QByteArray m_path;
    FolderHandle m_folder;
};

} // namespace cordon
