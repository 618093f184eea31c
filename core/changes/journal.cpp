#include "core/changes/journal.h"

#include <QDeadlineTimer>
#include <QThread>
#include <QtEndian>
#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <xxhash.h>

namespace cordon {
namespace {

// An entry is its size, its checksum, and then numbers of seven bits a byte and strings that follow their length.
constexpr qsizetype frameSize = 8;
constexpr qsizetype maxEntrySize = 16 << 20;

quint32 entryChecksum(QByteArrayView bytes)
{
    return static_cast<quint32>(XXH3_64bits(bytes.data(), bytes.size()));
}

void appendNumber(QByteArray &bytes, quint64 number)
{
    for (; number >= 0x80; number >>= 7)
        bytes += static_cast<char>(number | 0x80);
    bytes += static_cast<char>(number);
}

class EntryFields {
public:
    explicit EntryFields(QByteArrayView bytes) : m_rest(bytes) {}

    qint64 number()
    {
        quint64 value = 0;
        for (int shift = 0; shift < 64 && !m_rest.isEmpty(); shift += 7) {
            const auto byte = static_cast<quint8>(m_rest.front());
            m_rest = m_rest.sliced(1);
            value |= quint64(byte & 0x7f) << shift;
            if (byte < 0x80)
                return static_cast<qint64>(value);
        }
        m_isValid = false;
        return 0;
    }

    qint64 numberUpTo(qint64 highest)
    {
        const qint64 value = number();
        m_isValid = m_isValid && value >= 0 && value <= highest;
        return m_isValid ? value : 0;
    }

    QByteArray bytes()
    {
        const qint64 size = numberUpTo(m_rest.size() - 1);
        const QByteArrayView value = m_rest.first(std::min<qint64>(size, m_rest.size()));
        m_rest = m_rest.sliced(value.size());
        return value.toByteArray();
    }

    [[nodiscard]] bool isValid() const { return m_isValid && m_rest.isEmpty(); }

private:
    QByteArrayView m_rest;
    bool m_isValid = true;
};

bool isCleanPath(const QByteArray &path)
{
    const QByteArray ended = path + '/';
    return path.startsWith('/') && !ended.contains("//") && !ended.contains("/./") && !ended.contains("/../");
}

std::optional<JournalEntry> decodeEntry(QByteArrayView bytes)
{
    using Kind = JournalEntry::Kind;
    EntryFields fields(bytes);
    JournalEntry entry{static_cast<Kind>(fields.numberUpTo(qint64(Kind::MarkedFolder)))};
    entry.time = fields.number();
    entry.number = fields.number();
    entry.isOwn = fields.number() != 0;
    FileState &state = entry.state;
    state.type = static_cast<FileState::Type>(fields.numberUpTo(qint64(FileState::Type::Special)));
    state.mode = static_cast<int>(fields.numberUpTo(07777));
    state.size = fields.number();
    state.owner = fields.number() - 1;
    state.group = fields.number() - 1;
    state.inode = fields.number();
    state.modified = fields.number();
    state.changed = fields.number();
    state.identity = fields.bytes();
    entry.path = fields.bytes();
    entry.target = fields.bytes();
    const bool hasPath = entry.kind != Kind::Done && entry.kind != Kind::Failed && entry.kind != Kind::Mark;
    const bool hasTarget = entry.kind == Kind::Move || entry.kind == Kind::Exchange;
    if (!fields.isValid() || (hasPath && !isCleanPath(entry.path)) || (hasTarget && !isCleanPath(entry.target)))
        return std::nullopt;
    return entry;
}

} // namespace

FileVersion JournalEntry::version(const ChangeRecord &record) const
{
    return {state, number > 0 && (kind == Kind::Write || kind == Kind::Remove) ? record.copy(number) : QByteArray()};
}

void JournalEntry::appendTo(QByteArray &bytes) const
{
    const qsizetype start = bytes.size();
    bytes.append(frameSize, '\0');
    for (const qint64 value :
         {qint64(kind), time, number, qint64(isOwn), qint64(state.type), qint64(state.mode), state.size,
          state.owner + 1, state.group + 1, qint64(state.inode), state.modified, state.changed})
        appendNumber(bytes, value);
    for (const QByteArray *text : {&state.identity, &path, &target}) {
        appendNumber(bytes, text->size());
        bytes += *text;
    }
    const QByteArrayView body = QByteArrayView(bytes).sliced(start + frameSize);
    qToLittleEndian<quint32>(entryChecksum(body), bytes.data() + start + 4);
    qToLittleEndian<quint32>(body.size(), bytes.data() + start);
}

JournalReader::JournalReader(ChangeRecord record)
    : m_record(std::move(record)), m_offset(m_record.firstEntry), m_time(m_record.started)
{
}

QByteArrayView JournalReader::peek(qsizetype size)
{
    if (m_offset + size > m_bufferOffset + m_buffer.size()) {
        const UniqueFd file(::open(m_record.journal(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW));
        m_buffer.resize(std::max<qsizetype>(size, 1 << 16));
        const ssize_t count = ::pread(file.get(), m_buffer.data(), m_buffer.size(), m_offset);
        m_isDamaged = m_isDamaged || count < 0;
        m_buffer.resize(std::max<ssize_t>(count, 0));
        m_buffer.squeeze();
        m_bufferOffset = m_offset;
    }
    const QByteArrayView rest = QByteArrayView(m_buffer).sliced(m_offset - m_bufferOffset);
    return rest.first(std::min(size, rest.size()));
}

std::optional<JournalEntry> JournalReader::nextStored()
{
    const bool isOpen = m_record.phase == ChangeRecord::Phase::Open;
    m_isDamaged = m_isDamaged || m_record.problem;
    if (m_isDamaged || (!isOpen && m_offset == m_record.length))
        return std::nullopt;
    const QByteArrayView frame = peek(frameSize);
    const qsizetype size = frame.size() == frameSize ? qFromLittleEndian<quint32>(frame.data()) : 0;
    const QByteArrayView whole = peek(frameSize + std::min(size, maxEntrySize));
    if (whole.size() < frameSize + size) {
        m_isDamaged = m_isDamaged || !isOpen || size > maxEntrySize;
        return std::nullopt;
    }
    const QByteArrayView body = whole.sliced(frameSize);
    std::optional<JournalEntry> entry =
        qFromLittleEndian<quint32>(whole.data() + 4) == entryChecksum(body) ? decodeEntry(body) : std::nullopt;
    m_isDamaged = !entry;
    if (!entry)
        return std::nullopt;
    m_offset += whole.size();
    entry->time = m_time = std::max(m_time, entry->time); // The clock may have been set back.
    if (entry->isAnnouncement())
        m_highestCopy = std::max(m_highestCopy, entry->number);
    return entry;
}

std::optional<JournalEntry> JournalReader::next()
{
    while (m_ready.isEmpty()) {
        std::optional<JournalEntry> entry = nextStored();
        if (!entry)
            return std::nullopt;
        if (entry->isAnnouncement() || (entry->kind == JournalEntry::Kind::ModeLeft && !m_announced.isEmpty()))
            m_announced << *entry;
        else if (entry->kind == JournalEntry::Kind::Done)
            m_ready.swap(m_announced);
        else if (entry->kind == JournalEntry::Kind::Failed)
            m_announced.clear();
        else
            return entry;
    }
    return m_ready.takeFirst();
}

UniqueFd JournalWriter::reopen(const ChangeRecord &record)
{
    UniqueFd file(::open(record.journal(), O_WRONLY | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW));
    // A reader holds the lock for a moment, to see whether the author is alive.
    for (const QDeadlineTimer deadline(500); file && ::flock(file.get(), LOCK_EX | LOCK_NB) != 0;) {
        if (deadline.hasExpired())
            file.reset();
        QThread::msleep(1);
    }
    return file;
}

void JournalWriter::add(JournalEntry entry)
{
    entry.time = entry.time != 0 ? entry.time : nanosecondsNow();
    entry.appendTo(m_waiting);
}

bool JournalWriter::write(const QList<JournalEntry> &entries)
{
    const qsizetype kept = m_waiting.size();
    for (const JournalEntry &entry : entries)
        add(entry);
    for (qsizetype done = 0; done < m_waiting.size();) {
        const ssize_t count =
            ::pwrite(m_file.get(), m_waiting.constData() + done, m_waiting.size() - done, m_length + done);
        if (count < 0 && errno != EINTR) {
            const int cause = errno;
            [[maybe_unused]] const int cut = ::ftruncate(m_file.get(), m_length);
            m_waiting.truncate(kept);
            errno = cause;
            return false;
        }
        done += std::max<ssize_t>(count, 0);
    }
    m_length += m_waiting.size();
    m_waiting.truncate(0);
    return true;
}

void JournalWriter::touch() const
{
    ::futimens(m_file.get(), nullptr);
}

Result<> JournalWriter::close(ChangeRecord &record, ChangeRecord::Phase phase, qint64 lastAlive)
{
    using Field = ChangeRecord::Field;
    // If the last entries find no room, the record stays open, and is completed later like that of a killed run.
    Result<> stored =
        write() ? Result<>() : systemError(msg("Files", "Cannot save the file: %1"), nameAsText(record.journal()));
    for (const auto &[field, value] :
         {std::pair(Field::LastAlive, lastAlive), {Field::Length, m_length}, {Field::Phase, qint64(phase)}})
        stored = stored ? record.store(field, value) : stored;
    record.lastAlive = lastAlive;
    record.length = m_length;
    record.phase = stored ? phase : record.phase;
    record.isRunning = false;
    m_file.reset();
    return stored;
}

} // namespace cordon
