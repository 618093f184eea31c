#include "core/git/tracked_files.h"

#include "core/base/files.h"
#include "core/git/checkout.h"

#include <QtEndian>
#include <algorithm>
#include <string>

namespace cordon {
namespace {

// The layout is that of gitformat-index(5).
class IndexParser {
public:
    IndexParser(std::string_view bytes, size_t hashSize) : m_bytes(bytes), m_hashSize(hashSize) {}

    bool parse()
    {
        if (m_bytes.size() < m_at + m_hashSize || !m_bytes.starts_with("DIRC"))
            return false;
        m_bytes.remove_suffix(m_hashSize); // The checksum
        m_version = number<quint32>(4);
        if (m_version < 2 || m_version > 4)
            return false;
        files.reserve(std::min<size_t>(number<quint32>(8), m_bytes.size() / 64));
        for (quint32 left = number<quint32>(8); left > 0; --left) {
            if (!readEntry())
                return false;
        }
        for (; m_at + 8 <= m_bytes.size(); m_at += 8 + size_t(number<quint32>(m_at + 4))) {
            if (m_bytes.substr(m_at, 4) == "link")
                sharedIndex = m_bytes.substr(m_at + 8, m_hashSize);
        }
        // The names of version 4 were collected in a buffer that could still move.
        for (size_t index = 0, start = 0; index < m_nameEnds.size(); start = m_nameEnds[index++])
            files[index].path = {names.constData() + start, m_nameEnds[index] - start};
        return m_at == m_bytes.size();
    }

    std::vector<TrackedFiles::File> files;
    QByteArray names;
    std::string_view sharedIndex;

private:
    template <typename T>
    [[nodiscard]] T number(size_t at) const
    {
        return qFromBigEndian<T>(m_bytes.data() + at);
    }

    bool readEntry()
    {
        constexpr size_t modeAt = 24, sizeAt = 36, objectAt = 40, maxNameBytes = 64 << 20;
        constexpr quint16 assumeUnchanged = 0x8000, extended = 0x4000, lengthMask = 0xfff;
        constexpr quint16 skipWorktree = 0x4000, intentToAdd = 0x2000;
        constexpr quint32 gitlink = 0160000;
        const size_t start = m_at;
        m_at += objectAt + m_hashSize + 2;
        if (m_at + 2 > m_bytes.size())
            return false;
        const auto flags = number<quint16>(m_at - 2);
        const bool isExtended = (flags & extended) != 0;
        const bool isLeftOut = (flags & assumeUnchanged) != 0 ||
                               (isExtended && (number<quint16>(m_at) & (skipWorktree | intentToAdd)) != 0);
        m_at += isExtended ? 2 : 0;

        if (m_version == 4 && !shortenPreviousName())
            return false;
        const size_t end = m_bytes.find('\0', m_at);
        if (end == std::string_view::npos)
            return false;
        std::string_view name(m_bytes.data() + m_at, end - m_at);
        if (m_version == 4)
            name = m_previous.append(name);
        m_at = m_version == 4 ? end + 1 : start + (end - start + 8) / 8 * 8;
        if (std::min<size_t>(name.size(), lengthMask) != (flags & lengthMask) || size_t(names.size()) > maxNameBytes)
            return false;
        if (isLeftOut || name.empty())
            return true;
        files.push_back({name,
                         {m_bytes.data() + start + objectAt, m_hashSize},
                         number<quint32>(start + sizeAt),
                         number<quint32>(start + modeAt) == gitlink});
        if (m_version == 4)
            m_nameEnds.push_back(names.append(name.data(), qsizetype(name.size())).size());
        return true;
    }

    // Version 4 says how many bytes to drop from the previous name, and then gives the new ending.
    bool shortenPreviousName()
    {
        for (size_t dropped = 0; m_at < m_bytes.size() && dropped <= m_previous.size(); ++dropped) {
            const auto byte = static_cast<unsigned char>(m_bytes[m_at++]);
            dropped = (dropped << 7) | (byte & 0x7fU);
            if (byte < 0x80 && dropped <= m_previous.size()) {
                m_previous.resize(m_previous.size() - dropped);
                return true;
            }
        }
        return false;
    }

    std::string_view m_bytes;
    size_t m_hashSize;
    size_t m_at = 12;
    quint32 m_version = 0;
    std::string m_previous;
    std::vector<size_t> m_nameEnds;
};

} // namespace

TrackedFiles::TrackedFiles(const QString &checkout)
{
    const QString gitFolder = gitFolderOfCheckout(checkout);
    // What a split index removes from the shared one stays listed, with the blob that it had.
    if (const QByteArray shared = read(gitFolder + "/index"); !shared.isEmpty()) {
        read(gitFolder + "/sharedindex." + QString::fromLatin1(shared.toHex()));
        std::ranges::sort(m_files, {}, &File::path);
    }
}

QByteArray TrackedFiles::read(const QString &file)
{
    constexpr qint64 maxBytes = 512LL * 1024 * 1024;
    const QByteArray bytes = readFileIfPresent(file, maxBytes).valueOr(std::nullopt).value_or(QByteArray());
    for (const size_t hashSize : {20, 32}) {
        IndexParser parser({bytes.constData(), size_t(bytes.size())}, hashSize);
        if (!parser.parse())
            continue;
        m_bytes.insert(m_bytes.end(), {bytes, parser.names});
        std::swap(m_files, parser.files);
        m_files.insert(m_files.end(), parser.files.begin(), parser.files.end());
        return {parser.sharedIndex.data(), qsizetype(parser.sharedIndex.size())};
    }
    return {};
}

// In an index that is not in order, this may miss entries or include others.
std::span<const TrackedFiles::File> TrackedFiles::between(std::string_view first, std::string_view end) const
{
    const auto from = std::ranges::lower_bound(m_files, first, {}, &File::path);
    return {from, std::ranges::lower_bound(from, m_files.end(), end, {}, &File::path)};
}

std::span<const TrackedFiles::File> TrackedFiles::at(std::string_view path) const
{
    return between(path, std::string(path) + '\0');
}

std::span<const TrackedFiles::File> TrackedFiles::below(std::string_view folder) const
{
    // The character after the slash is '0'.
    return folder.empty() ? std::span<const File>(m_files)
                          : between(std::string(folder) + '/', std::string(folder) + '0');
}

} // namespace cordon
