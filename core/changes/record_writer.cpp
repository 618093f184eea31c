#include "core/changes/record_writer.h"

#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>

namespace cordon {
namespace {

constexpr qint64 diskBlock = 4096;
constexpr qint64 maxBytesForMarks = 256 << 20;
constexpr qint64 journalStep = 256 << 10;
constexpr std::chrono::seconds fullnessLasts{2};

constexpr qint64 inWholeBlocks(qint64 bytes)
{
    return (bytes + diskBlock - 1) / diskBlock * diskBlock;
}

Error noRoomOnDisk()
{
    return {msg("Changes", "The disk has no room for a copy.")};
}

} // namespace

RecordWriter::RecordWriter(const Host &host, const UndoSettings &limits, ChangeAuthor author, qint64 notBefore)
    : m_host(host), m_limits(limits), m_record{.author = std::move(author), .started = notBefore}
{
}

const ChangeStore &RecordWriter::store()
{
    return m_store ? *m_store : m_store.emplace(m_host, m_limits);
}

Error RecordWriter::cannotSave(const QByteArray &path)
{
    const bool isFull = errno == ENOSPC || errno == EDQUOT;
    Error error = systemError(msg("Changes", "Cannot keep a copy for undoing: %1"), nameAsText(path));
    if (isFull) {
        m_disk = DiskSpace::of(store().folder());
        m_countsAsFull.setRemainingTime(fullnessLasts);
    }
    return error;
}

Result<> RecordWriter::open()
{
    if (isOpen())
        return {};
    m_record.started = std::max(m_record.started, nanosecondsNow());
    m_record.isPinned = m_record.isReversal();
    m_journal = store().create(m_record);
    if (!isOpen())
        return cannotSave(store().folder());
    m_folder = FolderHandle::open(m_record.folder);
    struct stat status {};
    m_device = ::fstat(m_folder.get(), &status) == 0 ? status.st_dev : 0;
    if (m_earlyMark > 0)
        add({.kind = JournalEntry::Kind::Mark, .number = m_earlyMark});
    if (m_record.hasGaps)
        noteGap();
    return {};
}

qint64 RecordWriter::usedBytes() const
{
    return diskBlock + inWholeBlocks(m_journal.length()) + m_copiedBytes;
}

Result<> RecordWriter::makeRoom(qint64 bytes, bool isLink)
{
    if (usedBytes() + bytes <= m_record.bytes)
        return {};
    if (m_countsAsFull.hasExpired() || !isLink) {
        m_yielded += store().yieldToFullDisk();
        m_disk = DiskSpace::of(store().folder());
        if (m_disk.isFull())
            m_countsAsFull.setRemainingTime(fullnessLasts);
    }
    const qint64 capacity = m_countsAsFull.hasExpired() ? store().capacity(m_disk, isLink ? bytes : 0)
                                                        : ChangeStore::capacityWhenFull(m_disk);
    dropCopiesForMarks(capacity - (usedBytes() - m_bytesForMarks) - bytes);
    const qint64 needed = usedBytes() + bytes;
    // Claiming more than is needed spares the next few files this work.
    const qint64 claim = std::min(needed + std::min<qint64>(capacity / 64, 4 << 20), capacity);
    if (needed <= capacity && store().shrinkTo(capacity - claim + m_record.bytes)) {
        if (!isLink && bytes > DiskSpace::of(store().folder()).free - m_disk.floor() / 2)
            return noRoomOnDisk();
        store().account(m_record, claim);
        return {};
    }
    if (capacity < qint64(m_limits.maxGigabytes) << 30)
        return noRoomOnDisk();
    return Error{msg("Changes", "A copy would not fit into the %1 GiB that undo.maxGigabytes allows.")
                     .arg(m_limits.maxGigabytes)};
}

Result<> RecordWriter::announce(const QList<JournalEntry> &entries)
{
    if (Result<> opened = open(); !opened)
        return opened;
    if (m_journal.length() > m_checkedLength + journalStep) {
        if (const Result<> room = makeRoom(journalStep, true); !room)
            return Error{room.error().cause, nameAsText(entries.first().path)};
        m_checkedLength = m_journal.length();
    }
    return m_journal.write(entries) ? Result<>() : cannotSave(m_record.journal());
}

void RecordWriter::add(const JournalEntry &entry)
{
    if (isOpen())
        m_journal.add(entry);
    else if (entry.kind == JournalEntry::Kind::Mark)
        m_earlyMark = entry.number;
}

void RecordWriter::flush()
{
    const qint64 length = m_journal.length();
    // What cannot be written now is kept for the next attempt.
    if (isOpen() && (!m_journal.write() || m_journal.length() == length))
        m_journal.touch();
}

void RecordWriter::noteGap()
{
    m_record.hasGaps = true;
    if (isOpen())
        std::ignore = m_record.store(ChangeRecord::Field::HasGaps, 1);
}

Result<> RecordWriter::saveFile(JournalEntry &entry)
{
    if (Result<> opened = open(); !opened)
        return opened;
    const FolderHandle parent = FolderHandle::open(folderPart(entry.path));
    const QByteArray name = namePart(entry.path);
    const UniqueFd file = parent ? parent.openFile(name, FolderHandle::Reading::Insist) : UniqueFd();
    struct stat status {};
    if (!file || ::fstat(file.get(), &status) != 0)
        return cannotSave(entry.path);
    entry.state = FileState::of(status);
    const bool canLink = entry.kind == JournalEntry::Kind::Remove && status.st_nlink == 1 &&
                         status.st_dev == m_device && writersOf(file.get()) == Writers::None;
    const qint64 bytes = inWholeBlocks(entry.state.size);
    if (const Result<> room = makeRoom(bytes, canLink); !room)
        return Error{room.error().cause, nameAsText(entry.path)};

    const QByteArray copyName = QByteArray::number(m_lastCopy + 1);
    if (!canLink || ::linkat(parent.get(), name, m_folder.get(), copyName, 0) != 0) {
        errno = EFBIG;
        const UniqueFd copy = isWithinFileSizeLimit(entry.state.size) ? m_folder.makeFile(copyName) : UniqueFd();
        if (!copy || !copyContent(file.get(), copy.get()) || ::fstat(copy.get(), &status) != 0 ||
            !setModificationTime(copy.get(), entry.state.modified)) {
            const Error error = cannotSave(entry.path);
            ::unlinkat(m_folder.get(), copyName, 0);
            return error;
        }
        copyAttributes(file.get(), copy.get());
        entry.state.size = status.st_size; // Another process may be adding to the file.
        entry.state.identity = identityOf(copy.get(), entry.state);
    }
    entry.number = ++m_lastCopy;
    m_copiedBytes += inWholeBlocks(entry.state.size);
    return {};
}

void RecordWriter::dropCopy(const JournalEntry &entry)
{
    if (entry.number > 0 && ::unlinkat(m_folder.get(), QByteArray::number(entry.number), 0) == 0)
        m_copiedBytes -= inWholeBlocks(entry.state.size);
}

void RecordWriter::holdForMark(const JournalEntry &entry)
{
    m_copiesForMarks.emplace_back(entry.number, entry.state.size);
    m_bytesForMarks += inWholeBlocks(entry.state.size);
    dropCopiesForMarks(std::max(maxBytesForMarks, inWholeBlocks(entry.state.size)));
}

void RecordWriter::dropCopiesForMarks(qint64 keptBytes)
{
    for (; !m_copiesForMarks.empty() && (m_bytesForMarks > keptBytes || keptBytes == 0); m_copiesForMarks.pop_front()) {
        const auto [number, size] = m_copiesForMarks.front();
        dropCopy({.state = {.size = size}, .number = number});
        m_bytesForMarks -= inWholeBlocks(size);
    }
    if (!isOpen() && m_folder)
        store().account(m_record, usedBytes());
}

bool RecordWriter::isDiskFullAt(const QByteArray &path)
{
    if (m_countsAsFull.hasExpired() || DiskSpace::of(folderPart(path)).device != m_disk.device)
        return false;
    m_countsAsFull.setRemainingTime(fullnessLasts);
    return true;
}

void RecordWriter::leaveOpen()
{
    if (!isOpen())
        return;
    flush();
    store().account(m_record, usedBytes());
}

Result<> RecordWriter::close(ChangeRecord::Phase phase, bool isPartial)
{
    if (!isOpen())
        return {};
    leaveOpen();
    m_record.isPartial = isPartial;
    if (Result<> stored = isPartial ? m_record.store(ChangeRecord::Field::IsPartial, 1) : Result<>(); !stored)
        return stored;
    return m_journal.close(m_record, phase, nanosecondsNow());
}

} // namespace cordon
