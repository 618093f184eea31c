#include "core/changes/reserve.h"

#include "core/base/files.h"
#include "core/changes/change_store.h"

#include <QFile>
#include <QRandomGenerator>
#include <algorithm>

namespace cordon {
namespace {

// Whatever filled the disk may take each piece that is given up, so one command gets one piece.
constexpr qint64 pieceBytes = 128 << 10;
constexpr int maxPieces = 8;
// A piece is several files, for a disk that has run out of inodes.
constexpr int filesInPiece = 2;

void fillReserve(const QByteArray &path, int files)
{
    const FolderHandle data = FolderHandle::open(folderPart(path));
    if (!data || !isWithinFileSizeLimit(pieceBytes) ||
        (!data.child(namePart(path)) && !data.makeFolder(namePart(path))))
        return;
    // A file system that compresses would set no room aside for zeros.
    QList<quint32> noise(pieceBytes / filesInPiece / qint64(sizeof(quint32)));
    QRandomGenerator().fillRange(noise.data(), noise.size());
    const QByteArrayView bytes(reinterpret_cast<const char *>(noise.constData()), pieceBytes / filesInPiece);
    const FolderHandle reserve = data.child(namePart(path));
    // File 0 is made last and given up first, so it tells whether the reserve is whole.
    for (int number = files - 1; number >= 0; --number) {
        if (const UniqueFd file = reserve.makeFile(QByteArray::number(number)); file && !writeAll(file.get(), bytes))
            ::unlinkat(reserve.get(), QByteArray::number(number), 0);
    }
}

} // namespace

QList<Message> keepRoomForRecords(const Host &host, YieldCopies yield)
{
    const QByteArray data = QFile::encodeName(host.dataFolder);
    const QByteArray reserve = data + "/reserve";
    const DiskSpace disk = DiskSpace::of(data);
    const int pieces = static_cast<int>(std::clamp<qint64>(disk.total / 16 / pieceBytes, 2, maxPieces));
    if (!disk.isFull()) {
        if (disk.free > disk.floor() + pieces * pieceBytes && ::access(reserve + "/0", F_OK) != 0)
            fillReserve(reserve, pieces * filesInPiece);
        return {};
    }
    const bool hasYielded = yield == YieldCopies::Yes && ChangeStore(host).yieldToFullDisk() > 0;
    for (int number = 0; number < maxPieces * filesInPiece && DiskSpace::of(data).free < pieceBytes; ++number)
        ::unlink(reserve + '/' + QByteArray::number(number));
    return hasYielded ? QList{fullDiskNotice()} : QList<Message>();
}

} // namespace cordon
