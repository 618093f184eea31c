#include "core/changes/record.h"

#include "core/audit/record_names.h"
#include "core/audit/redact.h"
#include "core/base/json.h"
#include "core/changes/folder_handle.h"

#include <QDateTime>
#include <QTimeZone>
#include <QtEndian>
#include <cerrno>
#include <fcntl.h>
#include <limits>
#include <sys/file.h>
#include <sys/stat.h>

namespace cordon {
namespace {

// A journal starts with this line and the format's number, then the fields, then the author as JSON. The last of the
// eight fields is the size of that JSON.
constexpr QByteArrayView journalMagic = "cordon changes\n";
constexpr char journalFormat = 1;
constexpr qsizetype fieldsAt = 16, fieldSize = 8, authorSizeAt = fieldsAt + 7 * fieldSize;
constexpr qsizetype authorAt = authorSizeAt + fieldSize;
constexpr qsizetype maxStoredCommand = 4096;

constexpr qsizetype placeOf(ChangeRecord::Field field)
{
    return fieldsAt + static_cast<qsizetype>(field) * fieldSize;
}

QByteArray readPart(int file, qint64 at, qint64 size)
{
    QByteArray bytes(size, Qt::Uninitialized);
    bytes.resize(std::max<ssize_t>(::pread(file, bytes.data(), size, at), 0));
    return bytes;
}

Json storedAuthor(const ChangeAuthor &author)
{
    QStringList paths;
    for (const QByteArray &path : author.reverts.paths)
        paths << QString::fromLatin1(path.toPercentEncoding("/"));
    return {{"kind", nameOf(author.kind)},
            {"session", author.session},
            {"workspace", author.workspace},
            {"agent", author.agent},
            {"command", redacted(author.command).left(maxStoredCommand)},
            {"roots", author.roots},
            {"reverts", author.reverts.records},
            {"paths", paths},
            {"mark", author.reverts.mark},
            {"rehearsal", author.rehearsal}};
}

bool readAuthor(const QByteArray &text, ChangeAuthor &author)
{
    const Result<Json> json = parseJson(text);
    const std::optional<ChangeKind> kind =
        json ? Recorded<ChangeKind>::named(stringAt(*json, "kind")).known() : std::nullopt;
    if (!kind)
        return false;
    author = {author.run,
              stringAt(*json, "session"),
              stringAt(*json, "workspace"),
              stringAt(*json, "agent"),
              stringAt(*json, "command"),
              stringsAt(*json, "roots"),
              *kind,
              {stringsAt(*json, "reverts"), {}, static_cast<int>(integerAt(*json, "mark"))},
              stringAt(*json, "rehearsal")};
    for (const QString &path : stringsAt(*json, "paths"))
        author.reverts.paths << QByteArray::fromPercentEncoding(path.toLatin1());
    return true;
}

bool readHeader(int file, qint64 size, ChangeRecord &record)
{
    using Field = ChangeRecord::Field;
    const QByteArray start = readPart(file, 0, authorAt);
    if (start.size() < authorAt || !start.startsWith(journalMagic))
        return false;
    record.isNewer = start[journalMagic.size()] > journalFormat;
    const auto numberAt = [&](qsizetype at) { return qFromLittleEndian<qint64>(start.constData() + at); };
    const qint64 phase = numberAt(placeOf(Field::Phase));
    const qint64 authorSize = numberAt(authorSizeAt);
    if (record.isNewer || phase < 0 || phase > qint64(ChangeRecord::Phase::Dropped) || authorSize < 0 ||
        authorSize > std::min<qint64>(size, 64 << 20))
        return false;
    record.phase = static_cast<ChangeRecord::Phase>(phase);
    record.bytes = std::clamp<qint64>(numberAt(placeOf(Field::Bytes)), 0, 1LL << 50);
    record.length = numberAt(placeOf(Field::Length));
    record.lastAlive = numberAt(placeOf(Field::LastAlive));
    record.hasGaps = numberAt(placeOf(Field::HasGaps)) != 0;
    record.isPartial = numberAt(placeOf(Field::IsPartial)) != 0;
    record.isPinned = numberAt(placeOf(Field::IsPinned)) != 0;
    record.firstEntry = authorAt + authorSize;
    return readAuthor(readPart(file, authorAt, authorSize), record.author);
}

qint64 lastAliveWhileOpen(const ChangeRecord &record, const FileState &journal)
{
    using namespace std::chrono_literals;
    if (record.isRunning)
        return std::numeric_limits<qint64>::max();
    // An agent may wait for a person's consent before it edits. A run touches its journal while it has files open.
    const std::chrono::nanoseconds margin = record.author.kind == ChangeKind::Edit ? 10min : 1s;
    return record.lastAlive != 0 ? record.lastAlive : journal.modified + margin.count();
}

} // namespace

QString nameOf(ChangeKind kind)
{
    switch (kind) {
    case ChangeKind::Run:
        return "run";
    case ChangeKind::Edit:
        return "edit";
    case ChangeKind::Apply:
        return "apply";
    case ChangeKind::Undo:
        return "undo";
    case ChangeKind::Redo:
        return "redo";
    case ChangeKind::Rollback:
        return "rollback";
    }
    return {};
}

QByteArray ChangeRecord::Name::text() const
{
    return QByteArray::number(started, 16).rightJustified(16, '0') + '+' + id.toLatin1() + '+' +
           workspaceKey.toLatin1();
}

std::optional<ChangeRecord::Name> ChangeRecord::Name::parse(const QByteArray &text)
{
    const QByteArrayList parts = text.split('+');
    bool isNumber = false;
    const qint64 time = parts[0].toLongLong(&isNumber, 16);
    if (parts.size() != 3 || !isNumber)
        return std::nullopt;
    return Name{time, QString::fromLatin1(parts[1]), QString::fromLatin1(parts[2])};
}

std::optional<ChangeRecord> ChangeRecord::read(const QByteArray &folder)
{
    const std::optional<Name> name = Name::parse(namePart(folder));
    if (!name)
        return std::nullopt;
    ChangeRecord record{.folder = folder, .author = {.run = name->id}, .started = name->started};
    const UniqueFd file(::open(record.journal(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW));
    struct stat status {};
    if (!file || ::fstat(file.get(), &status) != 0 || status.st_size == 0) {
        // Copies come after the journal and go before it, so a copy without one means damage.
        if (FolderHandle::open(folder).names().value_or(QByteArrayList()).size() <= (file ? 1 : 0))
            return std::nullopt;
    }
    // The lock is tested first, because a run stores its end before it lets go.
    record.isRunning = file && ::flock(file.get(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (!file || ::fstat(file.get(), &status) != 0 || !readHeader(file.get(), status.st_size, record))
        record.problem = record.damage();
    record.isRunning = record.isRunning && record.phase == Phase::Open;
    if (record.phase == Phase::Open)
        record.lastAlive = lastAliveWhileOpen(record, FileState::of(status));
    return record;
}

QByteArray ChangeRecord::header() const
{
    const QByteArray json = dumpJson(storedAuthor(author));
    QByteArray start = (journalMagic.toByteArray() + journalFormat).leftJustified(authorAt, '\0');
    qToLittleEndian<qint64>(isPinned ? 1 : 0, start.data() + placeOf(Field::IsPinned));
    qToLittleEndian<qint64>(json.size(), start.data() + authorSizeAt);
    return start + json;
}

Result<> ChangeRecord::store(Field field, qint64 value) const
{
    const UniqueFd file(::open(journal(), O_WRONLY | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW));
    const qint64 stored = qToLittleEndian(value);
    if (!file || ::pwrite(file.get(), &stored, fieldSize, placeOf(field)) != fieldSize)
        return systemError(msg("Files", "Cannot save the file: %1"), nameAsText(journal()));
    return {};
}

QString ChangeRecord::startTime() const
{
    return QDateTime::fromMSecsSinceEpoch(started / 1'000'000, QTimeZone::utc()).toUTC().toString(Qt::ISODateWithMs);
}

Error ChangeRecord::damage() const
{
    const Message cause = isNewer ? msg("Changes", "A newer version of Cordon stored the changes of run %1.")
                                  : msg("Changes", "The stored changes of run %1 are damaged.");
    return {cause.arg(id()), nameAsText(journal())};
}

Json ChangeRecord::toJson() const
{
    return {{"id", id()},
            {"kind", nameOf(author.kind)},
            {"time", startTime()},
            {"session", author.session},
            {"workspace", author.workspace},
            {"agent", author.agent},
            {"command", author.command},
            {"running", isRunning},
            {"interrupted", phase == Phase::Interrupted},
            {"undone", isUndone}};
}

} // namespace cordon
