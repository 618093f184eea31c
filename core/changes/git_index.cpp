#include "core/changes/git_index.h"

#include <QtEndian>
#include <algorithm>
#include <limits>
#include <string_view>

namespace cordon {
namespace {

// The layout is that of gitformat-index(5).
namespace indexLayout {
constexpr qsizetype headerSize = 12, secondsAt = 8, nanosecondsAt = 12, modeAt = 24, sizeAt = 36, objectAt = 40;
constexpr quint16 hasMoreFlags = 0x4000, skipsWorkTree = 0x4000, nameSizeMask = 0xfff;
constexpr quint32 submoduleMode = 0160000;
} // namespace indexLayout

template <typename Number = quint32>
Number bigEndianAt(const QByteArray &bytes, qsizetype at)
{
    return qFromBigEndian<Number>(bytes.constData() + at);
}

// Version 4 says how many bytes to cut from the name before. The result is -1 for a number that makes no sense.
qsizetype readCutLength(const QByteArray &bytes, qsizetype &at, qsizetype end)
{
    for (qsizetype length = -1; at < end && length < end;) {
        const auto byte = static_cast<quint8>(bytes[at++]);
        length = ((length + 1) << 7) | (byte & 0x7f);
        if ((byte & 0x80) == 0)
            return length;
    }
    return -1;
}

} // namespace

std::optional<GitIndex> GitIndex::parse(const QByteArray &content)
{
    if (!content.startsWith("DIRC") || content.size() > std::numeric_limits<qint32>::max())
        return std::nullopt;
    for (const qsizetype objectSize : {20, 32}) {
        GitIndex index;
        index.m_content = content;
        if (index.read(objectSize))
            return index;
    }
    return std::nullopt;
}

bool GitIndex::read(qsizetype objectSize)
{
    using namespace indexLayout;
    m_objectSize = objectSize;
    const qsizetype end = m_content.size() - objectSize;
    const quint32 version = end < headerSize ? 0 : bigEndianAt(m_content, 4);
    if (version < 2 || version > 4)
        return false;

    qsizetype position = headerSize;
    QByteArray name;
    for (quint32 left = bigEndianAt(m_content, 8); left > 0; --left) {
        const qsizetype flagsAt = position + objectAt + objectSize;
        if (flagsAt + 2 >= end)
            return false;
        const auto flags = bigEndianAt<quint16>(m_content, flagsAt);
        qsizetype nameAt = flagsAt + ((flags & hasMoreFlags) != 0 ? 4 : 2);
        const qsizetype cut = version == 4 ? readCutLength(m_content, nameAt, end) : name.size();
        const qsizetype nameEnd = m_content.indexOf('\0', nameAt);
        if (cut < 0 || cut > name.size() || nameEnd < 0 || nameEnd >= end)
            return false;
        name.chop(cut);
        name.append(m_content.constData() + nameAt, nameEnd - nameAt);
        // The second test keeps a made-up index of version 4 from growing without bounds.
        if (name.size() != (flags & nameSizeMask) || m_names.size() > 8 * m_content.size())
            return false;
        m_places.push_back({quint32(position), quint32(m_names.size()), quint32(name.size())});
        m_names += name;
        position = version == 4 ? nameEnd + 1 : position + (nameEnd - position + 8) / 8 * 8;
    }
    // An extension that starts with a capital is one that git can do without.
    for (qsizetype size = 0; position + 8 <= end; position += size) {
        size = 8 + static_cast<qsizetype>(bigEndianAt(m_content, position + 4));
        if (m_content.at(position) < 'A' || m_content.at(position) > 'Z')
            m_extensions += m_content.mid(position, size);
        m_isSplit = m_isSplit || m_content.mid(position, 4) == "link";
    }
    return position == end;
}

GitIndex::Entry GitIndex::at(qsizetype number) const
{
    using namespace indexLayout;
    const Place &place = m_places[number];
    const auto field = [&](qsizetype offset) { return bigEndianAt(m_content, place.entry + offset); };
    const qsizetype flagsAt = place.entry + objectAt + m_objectSize;
    const bool isSkipped = (bigEndianAt<quint16>(m_content, flagsAt) & hasMoreFlags) != 0 &&
                           (bigEndianAt<quint16>(m_content, flagsAt + 2) & skipsWorkTree) != 0;
    return {QByteArrayView(m_names).sliced(place.name, place.nameSize),
            QByteArrayView(m_content).sliced(place.entry + objectAt, m_objectSize),
            field(modeAt),
            field(sizeAt),
            qint64(field(secondsAt)) * 1'000'000'000 + field(nanosecondsAt),
            !isSkipped && field(modeAt) != submoduleMode};
}

qsizetype GitIndex::firstNotBefore(const QByteArray &name) const
{
    const auto nameAt = [this](const Place &place) {
        return std::string_view(m_names.constData() + place.name, place.nameSize);
    };
    return std::ranges::lower_bound(m_places, std::string_view(name.constData(), name.size()), {}, nameAt) -
           m_places.begin();
}

std::optional<GitIndex::Entry> GitIndex::find(const QByteArray &name) const
{
    const qsizetype number = firstNotBefore(name);
    return number < count() && at(number).name == name ? std::optional(at(number)) : std::nullopt;
}

bool GitIndex::mayTrack(const QByteArray &folder) const
{
    const QByteArray inside = folder + '/';
    const qsizetype number = firstNotBefore(inside);
    if (m_isSplit || (number < count() && at(number).name.startsWith(inside)))
        return true;
    // A submodule, or a folder of a sparse index, stands for all that it holds.
    for (qsizetype slash = inside.indexOf('/'); slash >= 0; slash = inside.indexOf('/', slash + 1)) {
        if (find(inside.left(slash)) || find(inside.left(slash + 1)))
            return true;
    }
    return false;
}

QByteArray GitIndex::staged() const
{
    using namespace indexLayout;
    QByteArray staged = "staged:";
    for (const Place &place : m_places) {
        const char *entry = m_content.constData() + place.entry;
        const bool hasMore = (qFromBigEndian<quint16>(entry + objectAt + m_objectSize) & hasMoreFlags) != 0;
        staged.append(entry + modeAt, 4).append(entry + objectAt, m_objectSize + (hasMore ? 4 : 2));
        staged.append(m_names.constData() + place.name, place.nameSize).append('\0');
    }
    return staged + m_extensions;
}

QByteArray stagedContent(const QByteArray &index)
{
    const std::optional<GitIndex> parsed = GitIndex::parse(index);
    return parsed ? parsed->staged() : index;
}

} // namespace cordon
