#include "core/process/captured_stream.h"

#include "core/base/pipe.h"

#include <cerrno>

namespace cordon {

CapturedStream::CapturedStream(int stream) : m_stream(stream), m_original(::fcntl(stream, F_DUPFD_CLOEXEC, 3))
{
    Pipe pipe;
    if (m_original && pipe.readEnd && ::dup2(pipe.writeEnd.get(), stream) >= 0)
        m_thread = std::thread([this, source = std::move(pipe.readEnd)] { keepAll(source.get()); });
}

void CapturedStream::keepAll(int source)
{
    std::array<char, 65536> buffer;
    for (;;) {
        const ssize_t size = ::read(source, buffer.data(), buffer.size());
        if (size < 0 && errno == EINTR)
            continue;
        if (size <= 0)
            return;
        m_total += size;
        m_kept.append(buffer.data(), size);
        if (m_kept.size() > 2 * keptBytes)
            m_kept = m_kept.right(keptBytes);
    }
}

QByteArray CapturedStream::finish()
{
    if (m_thread.joinable()) {
        ::dup2(m_original.get(), m_stream);
        m_thread.join();
    }
    return m_kept.right(keptBytes);
}

} // namespace cordon
