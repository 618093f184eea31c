#include "core/audit/log_file.h"

#include "core/audit/chain.h"

#include <QFile>
#include <fcntl.h>

namespace cordon {

Result<LogFile> LogFile::open(const QString &path)
{
    LogFile file;
    file.m_path = path;
    file.m_descriptor.reset(::open(QFile::encodeName(path), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    if (!file.m_descriptor)
        return systemError(msg("Audit", "Cannot read the audit log: %1"), path);
    return file;
}

Result<LogFile::Block> LogFile::after(qint64 start, qint64 end, qint64 size)
{
    for (;; size *= 2) {
        Result<Block> block = exactly(start, std::min(size, end - start));
        if (!block || size >= end - start)
            return block;
        if (const size_t lineBreak = block->text.rfind('\n'); lineBreak != std::string_view::npos)
            return Block{start, block->text.substr(0, lineBreak + 1)};
        if (size > maxAuditLine)
            return block;
    }
}

Result<LogFile::Block> LogFile::before(qint64 end, qint64 size)
{
    for (;; size *= 2) {
        Result<Block> block = exactly(std::max<qint64>(end - size, 0), std::min(size, end));
        if (!block || block->offset == 0)
            return block;
        if (const size_t lineBreak = block->text.find('\n'); lineBreak < block->text.size() - 1)
            return Block{block->offset + qint64(lineBreak) + 1, block->text.substr(lineBreak + 1)};
        if (size > maxAuditLine + 1)
            return block;
    }
}

Result<LogFile::Block> LogFile::exactly(qint64 offset, qint64 size)
{
    if (m_buffer.size() < size)
        m_buffer = QByteArray(size, Qt::Uninitialized);
    const ssize_t count = ::pread(m_descriptor.get(), m_buffer.data(), size, offset);
    if (count < 0)
        return systemError(msg("Audit", "Cannot read the audit log: %1"), m_path);
    if (count < size)
        return Error{msg("Audit", "The log became shorter while it was read."), m_path};
    return Block{offset, {m_buffer.constData(), size_t(size)}};
}

} // namespace cordon
