#include "core/rehearsal/git_index.h"

#include <QtEndian>

namespace cordon {

QByteArray stagedContent(const QByteArray &index)
{
    // The offsets are those of gitformat-index(5).
    constexpr qsizetype headerSize = 12, modeAt = 24, objectAt = 40, flagsAt = 60, nameAt = 62, checksumSize = 20;
    const qsizetype end = index.size() - checksumSize;
    const auto number = [&](qsizetype at) { return qFromBigEndian<quint32>(index.constData() + at); };
    if (end < headerSize || !index.startsWith("DIRC") || (number(4) != 2 && number(4) != 3))
        return index;

    QByteArray staged = "staged:";
    qsizetype at = headerSize;
    for (quint32 left = number(8); left > 0; --left) {
        if (at + nameAt >= end)
            return index;
        const auto flags = qFromBigEndian<quint16>(index.constData() + at + flagsAt);
        const qsizetype nameStart = at + nameAt + ((flags & 0x4000) != 0 ? 2 : 0);
        const qsizetype nameEnd = index.indexOf('\0', nameStart);
        if (nameEnd <= nameStart || nameEnd - nameStart != (flags & 0xfff))
            return index;
        staged += index.mid(at + modeAt, 4) + index.mid(at + objectAt, nameEnd + 1 - at - objectAt);
        at += (nameEnd - at + 8) / 8 * 8;
    }
    // An extension that starts with a capital is one that git can do without.
    for (qsizetype size = 0; at + 8 <= end; at += size) {
        size = 8 + static_cast<qsizetype>(number(at + 4));
        if (index[at] < 'A' || index[at] > 'Z')
            staged += index.mid(at, size);
    }
    return at == end ? staged : index;
}

} // namespace cordon
