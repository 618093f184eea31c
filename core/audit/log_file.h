#pragma once

#include "core/base/result.h"
#include "core/base/unique_fd.h"

namespace cordon {

/// Reads a log in blocks of whole lines. A line longer than maxAuditLine comes in pieces, none of which is a record.
class LogFile {
public:
    /// It lasts until the next read. Only at the end of the file, or in an overlong line, does it lack a line break.
    struct Block {
        qint64 offset = 0;
        std::string_view text;
    };

    static Result<LogFile> open(const QString &path);

    /// About `size` bytes from `start`, where a line begins, and none past `end`.
    Result<Block> after(qint64 start, qint64 end, qint64 size);
    /// About `size` bytes that end at `end`.
    Result<Block> before(qint64 end, qint64 size);
    /// Fails if the file has become too short.
    Result<Block> exactly(qint64 offset, qint64 size);

    [[nodiscard]] int descriptor() const { return m_descriptor.get(); }

private:
    QString m_path;
    UniqueFd m_descriptor;
    QByteArray m_buffer;
};

} // namespace cordon
