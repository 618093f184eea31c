#include "core/changes/change_store.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/session/workspace.h"

#include <QFile>
#include <QtEndian>
#include <algorithm>
#include <cerrno>
#include <fcntl.h>
#include <filesystem>
#include <sys/file.h>
#include <sys/stat.h>

namespace cordon {
namespace {

constexpr qint64 nanosecondsPerDay = std::chrono::nanoseconds(std::chrono::days(1)).count();
constexpr const char *counterName = "size";

FolderHandle openOrMakeFolder(const QByteArray &path)
{
    if (FolderHandle folder = FolderHandle::open(path); folder || errno != ENOENT)
        return folder;
    const FolderHandle parent = openOrMakeFolder(folderPart(path));
    return parent && (parent.makeFolder(namePart(path)) || errno == EEXIST) ? parent.child(namePart(path))
                                                                            : FolderHandle();
}

UniqueFd openOrMakeFile(const FolderHandle &folder, const QByteArray &name, int flags)
{
    UniqueFd file(::openat(folder.get(), name, flags | O_CREAT | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0600));
    if (file)
        ::fchmod(file.get(), 0600);
    return file;
}

qint64 counterIn(int file)
{
    qint64 stored = 0;
    const bool isWhole = ::pread(file, &stored, sizeof stored, 0) == sizeof stored;
    const qint64 count = qFromLittleEndian(stored);
    return isWhole && count > 0 && count < 1LL << 50 ? count : 0;
}

void changeCounter(const QByteArray &day, const std::function<qint64(qint64)> &change)
{
    const UniqueFd file = openOrMakeFile(FolderHandle::open(day), counterName, O_RDWR);
    if (!file || ::flock(file.get(), LOCK_EX) != 0)
        return;
    const qint64 count = qToLittleEndian(change(counterIn(file.get())));
    [[maybe_unused]] const ssize_t written = ::pwrite(file.get(), &count, sizeof count, 0);
}

QByteArray fileOfSession(const char *prefix, const QString &session)
{
    return prefix + sha256(session.toUtf8()).left(32).toLatin1();
}

bool mustStay(const ChangeRecord &record)
{
    return record.isRunning || record.isNewer || (record.isPinned && isFolder(record.author.workspace));
}

} // namespace

ChangeStore::ChangeStore(const Host &host, const UndoSettings &limits)
    : m_folder(QFile::encodeName(realPath(host.dataFolder + "/changes"))), m_limits(limits)
{
}

QList<qint64> ChangeStore::days() const
{
    QList<qint64> numbers;
    for (const QByteArray &name : FolderHandle::open(m_folder).names().value_or(QByteArrayList())) {
        if (const qint64 day = name.toInt(); day > 0)
            numbers << day;
    }
    std::ranges::sort(numbers);
    return numbers;
}

QByteArray ChangeStore::folderOfDay(qint64 day) const
{
    return m_folder + '/' + QByteArray::number(day);
}

FolderHandle ChangeStore::openDay(qint64 time) const
{
    return openOrMakeFolder(folderOfDay(std::max<qint64>(time / nanosecondsPerDay, 1)));
}

JournalWriter ChangeStore::create(ChangeRecord &record) const
{
    const QByteArray name =
        ChangeRecord::Name{record.started, record.id(), workspaceKey(record.author.workspace)}.text();
    const FolderHandle day = openDay(record.started);
    if (!day || !day.makeFolder(name))
        return {};
    record.folder = folderOfDay(std::max<qint64>(record.started / nanosecondsPerDay, 1)) + '/' + name;
    const QByteArray header = record.header();
    UniqueFd file = day.child(name).makeFile(namePart(record.journal()));
    if (!file || ::flock(file.get(), LOCK_EX) != 0 || !writeAll(file.get(), header)) {
        const int cause = errno;
        day.erase(name);
        errno = cause;
        return {};
    }
    record.firstEntry = header.size();
    return {std::move(file), header.size()};
}

Result<QList<ChangeRecord>> ChangeStore::list(const std::function<bool(const ChangeRecord::Name &)> &isWanted,
                                              qint64 since) const
{
    const auto unreadable = [](const QByteArray &path) {
        return systemError(msg("Files", "Cannot list the folder: %1"), nameAsText(path));
    };
    if (const FolderHandle top = FolderHandle::open(m_folder); top ? !top.names() : errno != ENOENT)
        return unreadable(m_folder);
    QList<ChangeRecord> records;
    for (const qint64 day : days()) {
        if (day < since / nanosecondsPerDay)
            continue;
        const FolderHandle folder = FolderHandle::open(folderOfDay(day));
        const std::optional<QByteArrayList> names = folder ? folder.names() : std::nullopt;
        if (!names && errno != ENOENT)
            return unreadable(folderOfDay(day));
        for (const QByteArray &text : names.value_or(QByteArrayList())) {
            const std::optional<ChangeRecord::Name> name = ChangeRecord::Name::parse(text);
            const auto record = name && name->started >= since && isWanted(*name)
                                    ? ChangeRecord::read(folderOfDay(day) + '/' + text)
                                    : std::nullopt;
            if (record && record->phase != ChangeRecord::Phase::Dropped)
                records << *record;
        }
    }
    return records;
}

Result<UniqueFd> ChangeStore::lockForWriting() const
{
    return lockFile(QFile::decodeName(m_folder) + "/write.lock", LockMode::Exclusive, 120'000);
}

qint64 ChangeStore::size() const
{
    qint64 bytes = 0;
    for (const qint64 day : days())
        bytes += counterIn(FolderHandle::open(folderOfDay(day)).openFile(counterName).get());
    return bytes;
}

void ChangeStore::account(ChangeRecord &record, qint64 bytes) const
{
    if (bytes != record.bytes && record.store(ChangeRecord::Field::Bytes, bytes))
        changeCounter(folderPart(record.folder), [&](qint64 count) { return count + bytes - record.bytes; });
    record.bytes = bytes;
}

qint64 ChangeStore::capacityWhenFull(const DiskSpace &disk)
{
    return std::min<qint64>(disk.total / 50, 4 << 20);
}

qint64 ChangeStore::capacity(const DiskSpace &disk, qint64 incoming) const
{
    const qint64 half = (disk.free - disk.floor() + size() + incoming) / 2;
    return std::min(qint64(m_limits.maxGigabytes) << 30, std::max(half, capacityWhenFull(disk)));
}

bool ChangeStore::drop(ChangeRecord &record, QDeadlineTimer deadline) const
{
    // The mark comes first, so that nobody takes what an interruption leaves for a whole record.
    std::ignore = record.store(ChangeRecord::Field::Phase, qint64(ChangeRecord::Phase::Dropped));
    std::error_code error;
    for (std::filesystem::directory_iterator next(record.folder.toStdString(), error), end; next != end;
         next.increment(error)) {
        if (next->path().c_str() != record.journal())
            ::unlink(next->path().c_str());
        if (deadline.hasExpired())
            return false;
    }
    account(record, 0);
    const bool isGone = FolderHandle::open(folderPart(record.folder)).erase(namePart(record.folder));
    if (!record.author.session.isEmpty() && !record.isReversal())
        appendToDaysFile(fileOfSession("dropped-", record.author.session), {});
    return isGone;
}

bool ChangeStore::dropFrom(qint64 day, const std::function<bool(const ChangeRecord &)> &wantsMore,
                           QDeadlineTimer deadline) const
{
    const FolderHandle folder = FolderHandle::open(folderOfDay(day));
    const UniqueFd alone = folder.openForListing();
    if (!alone || ::flock(alone.get(), deadline.isForever() ? LOCK_EX : LOCK_EX | LOCK_NB) != 0)
        return false;
    bool isEmpty = true;
    for (const QByteArray &text : folder.names().value_or(QByteArrayList())) {
        const std::optional<ChangeRecord::Name> name = ChangeRecord::Name::parse(text);
        if (!name)
            continue;
        std::optional<ChangeRecord> record = ChangeRecord::read(folderOfDay(day) + '/' + text);
        constexpr qint64 timeToBeMade = 60'000'000'000;
        if (!record)
            isEmpty = nanosecondsNow() - name->started > timeToBeMade && folder.erase(text) && isEmpty;
        else if (mustStay(*record))
            isEmpty = false;
        else if (!wantsMore(*record) || !drop(*record, deadline))
            return false;
    }
    if (isEmpty) // This mends a count that damage has spoilt.
        changeCounter(folderOfDay(day), [](qint64) { return 0; });
    return isEmpty;
}

bool ChangeStore::shrinkTo(qint64 bytes, QDeadlineTimer deadline) const
{
    for (const qint64 day : days()) {
        qint64 excess = size() - bytes;
        if (excess <= 0)
            return true;
        const auto wantsMore = [&](const ChangeRecord &record) {
            return std::exchange(excess, excess - record.bytes) > 0;
        };
        if (!dropFrom(day, wantsMore, deadline) && deadline.hasExpired())
            return false;
    }
    return size() <= bytes;
}

void ChangeStore::tidy(QDeadlineTimer deadline) const
{
    const qint64 oldest = nanosecondsNow() - m_limits.days * nanosecondsPerDay;
    const auto hasExpired = [&](const ChangeRecord &record) { return record.problem || record.lastAlive < oldest; };
    for (const qint64 day : days()) {
        if (day < oldest / nanosecondsPerDay && dropFrom(day, hasExpired, deadline))
            FolderHandle::open(m_folder).erase(QByteArray::number(day));
    }
    shrinkTo(capacity(DiskSpace::of(m_folder)), deadline);
}

qint64 ChangeStore::yieldToFullDisk() const
{
    const DiskSpace disk = DiskSpace::of(m_folder);
    if (!disk.isFull())
        return 0;
    const qint64 before = size();
    shrinkTo(std::max(before - (disk.floor() - disk.free), capacityWhenFull(disk)));
    return std::max<qint64>(before - size(), 0);
}

Message fullDiskNotice()
{
    return msg("Changes", "The disk is full, so Cordon gave up its oldest saved copies. Those runs can no longer be "
                          "undone.");
}

void ChangeStore::appendToDaysFile(const QByteArray &name, const QByteArray &bytes) const
{
    // These files only make what Cordon says more exact, so a failure here stops nothing.
    if (const UniqueFd file = openOrMakeFile(openDay(nanosecondsNow()), name, O_WRONLY | O_APPEND))
        std::ignore = writeAll(file.get(), bytes);
}

bool ChangeStore::hasDroppedFrom(const QString &session) const
{
    const QByteArray name = fileOfSession("/dropped-", session);
    return std::ranges::any_of(days(), [&](qint64 day) { return ::access(folderOfDay(day) + name, F_OK) == 0; });
}

QByteArray ChangeStore::notesOf(const QString &session) const
{
    QByteArray notes;
    const QByteArray name = fileOfSession("/notes-", session);
    for (const qint64 day : days())
        notes += contentAt(folderOfDay(day) + name, 8 << 20).value_or(QByteArray());
    return notes;
}

void ChangeStore::addToNotes(const QString &session, const QByteArray &bytes) const
{
    if (!bytes.isEmpty())
        appendToDaysFile(fileOfSession("notes-", session), bytes);
}

} // namespace cordon
