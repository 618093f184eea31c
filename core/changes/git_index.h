#pragma once

#include <QByteArray>
#include <optional>
#include <vector>

namespace cordon {

/// A git index of version 2, 3 or 4, with SHA-1 or SHA-256 names.
class GitIndex {
public:
    struct Entry {
        QByteArrayView name;
        QByteArrayView object;
        quint32 mode = 0;
        quint32 size = 0;     ///< Of the work tree's file when it was staged, cut to 32 bits.
        qint64 modified = 0;  ///< Its time then, in nanoseconds since 1970.
        bool isInTree = true; ///< False for a submodule, and for what a sparse checkout leaves out.
    };

    /// Nothing for any other content.
    [[nodiscard]] static std::optional<GitIndex> parse(const QByteArray &content);

    [[nodiscard]] qsizetype count() const { return std::ssize(m_places); }
    /// It is valid for as long as this index is.
    [[nodiscard]] Entry at(qsizetype number) const;
    [[nodiscard]] std::optional<Entry> find(const QByteArray &name) const;
    /// Whether git may track anything in the folder. A split index does not tell, so there the answer is yes.
    [[nodiscard]] bool mayTrack(const QByteArray &folder) const;
    /// The entries without their file times, and the extensions that git cannot do without.
    [[nodiscard]] QByteArray staged() const;

private:
    struct Place {
        quint32 entry;
        quint32 name;
        quint32 nameSize;
    };

    bool read(qsizetype objectSize);
    [[nodiscard]] qsizetype firstNotBefore(const QByteArray &name) const;

    QByteArray m_content;
    QByteArray m_names;
    QByteArray m_extensions;
    std::vector<Place> m_places;
    qsizetype m_objectSize = 0;
    bool m_isSplit = false;
};

/// What a git index stages, without the file times that each `git status` refreshes. Any other content is returned as
/// it is.
[[nodiscard]] QByteArray stagedContent(const QByteArray &index);

} // namespace cordon
