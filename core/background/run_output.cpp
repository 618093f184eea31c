#include "core/background/run_output.h"

#include "core/background/run_list.h"

#include <QFile>
#include <QtEndian>
#include <cerrno>
#include <poll.h>

namespace cordon {
namespace {

// The file is a ring behind a header, which counts the bytes written. The ring is one write longer than what is kept,
// so a write that is under way never touches bytes that a reader may return.
constexpr qint64 maxWriteBytes = 64LL * 1024;
constexpr qint64 ringBytes = keptOutputBytes + maxWriteBytes;

struct RingHeader {
    qint64_le version{1};
    qint64_le written{0};
};

QString runOutputFile(const Host &host, const QString &id)
{
    return runsFolder(host) + u'/' + id + ".output";
}

off_t ringOffset(qint64 position)
{
    return static_cast<off_t>(sizeof(RingHeader)) + position % ringBytes;
}

std::optional<qint64> bytesWritten(int file)
{
    RingHeader header;
    if (::pread(file, &header, sizeof header, 0) != sizeof header || header.version != 1 || header.written < 0)
        return std::nullopt;
    return header.written;
}

} // namespace

Result<RunOutput> readRunOutput(const Host &host, const QString &id, qint64 from)
{
    const QString path = runOutputFile(host, id);
    const UniqueFd file(::open(QFile::encodeName(path), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    if (!file)
        return systemError(msg("Running", "Cannot read the run's output: %1"), path);
    const Error damaged{msg("Running", "The run's output is damaged, or a newer Cordon wrote it."), path};
    const std::optional<qint64> end = bytesWritten(file.get());
    if (!end)
        return damaged;

    from = std::clamp<qint64>(from, 0, *end);
    const qint64 start = std::max(from, *end - keptOutputBytes);
    QByteArray bytes(*end - start, Qt::Uninitialized);
    for (qint64 position = start; position < *end;) {
        const qint64 wanted = std::min(*end - position, ringBytes - position % ringBytes);
        const ssize_t size = ::pread(file.get(), bytes.data() + (position - start), wanted, ringOffset(position));
        if (size <= 0)
            return damaged;
        position += size;
    }
    const qint64 oldestIntact = bytesWritten(file.get()).value_or(*end) - keptOutputBytes;
    bytes.remove(0, std::max<qint64>(oldestIntact - start, 0));
    return RunOutput{bytes, *end - from - bytes.size(), *end};
}

void removeRunOutput(const Host &host, const QString &id)
{
    QFile::remove(runOutputFile(host, id));
}

Result<> OutputKeeper::start(const Host &host, const QString &id)
{
    const QString file = runOutputFile(host, id);
    m_file.reset(::open(QFile::encodeName(file), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
    const RingHeader header;
    if (!m_file || !m_pipe.readEnd || !m_stop.readEnd || ::write(m_file.get(), &header, sizeof header) != sizeof header)
        return systemError(msg("Running", "Cannot store the run's output: %1"), file);
    m_thread = std::thread([this] { keep(); });
    return {};
}

void OutputKeeper::finish()
{
    m_stop.writeEnd.reset();
    if (m_thread.joinable())
        m_thread.join();
}

void OutputKeeper::keep()
{
    QByteArray buffer(maxWriteBytes, Qt::Uninitialized);
    RingHeader header;
    // A process that an unsandboxed command left behind may write for ever, so what follows finish() has a limit.
    for (qint64 afterFinish = 0; afterFinish < ringBytes;) {
        std::array<pollfd, 2> sources{{{m_pipe.readEnd.get(), POLLIN, 0}, {m_stop.readEnd.get(), POLLIN, 0}}};
        if (::poll(sources.data(), sources.size(), -1) < 0)
            continue;
        const qint64 room = std::min(maxWriteBytes, ringBytes - header.written % ringBytes);
        const ssize_t size = sources[0].revents ? ::read(m_pipe.readEnd.get(), buffer.data(), room) : 0;
        if (size < 0 && errno == EINTR)
            continue;
        if (size <= 0)
            return;
        afterFinish += sources[1].revents ? size : 0;
        // On a full disk the output is lost, and the command goes on.
        if (::pwrite(m_file.get(), buffer.data(), size, ringOffset(header.written)) != size)
            continue;
        header.written += size;
        std::ignore = ::pwrite(m_file.get(), &header, sizeof header, 0);
    }
}

} // namespace cordon
