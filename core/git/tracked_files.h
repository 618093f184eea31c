#pragma once

#include <QByteArray>
#include <QString>
#include <span>
#include <string_view>
#include <vector>

namespace cordon {

/// The entries of a checkout's index, read without running git: versions 2 to 4, split or whole, with SHA-1 or SHA-256
/// names. An index that cannot be read has none. Those that git is told not to look at are left out.
class TrackedFiles {
public:
    struct File {
        std::string_view path;   ///< From the checkout's root.
        std::string_view object; ///< The name of its blob, as raw bytes.
        quint32 size = 0;        ///< The low bits of the size that the file had on the disk.
        bool isSubmodule = false;
    };

    explicit TrackedFiles(const QString &checkout);
    Q_DISABLE_COPY_MOVE(TrackedFiles)

    /// There are several during a merge.
    [[nodiscard]] std::span<const File> at(std::string_view path) const;
    /// An empty folder is the root.
    [[nodiscard]] std::span<const File> below(std::string_view folder) const;

private:
    /// Returns the name of the shared index that this one extends, if any.
    QByteArray read(const QString &file);
    [[nodiscard]] std::span<const File> between(std::string_view first, std::string_view end) const;

    std::vector<File> m_files;       // By path.
    std::vector<QByteArray> m_bytes; // What the views point into.
};

} // namespace cordon
