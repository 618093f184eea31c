#pragma once

#include <QString>

namespace cordon::mcp {

/// The beginning and the end of a stream of any length, for a model to read.
class Excerpt {
public:
    static constexpr qsizetype headLength = 8LL * 1024;
    static constexpr qsizetype tailLength = 24LL * 1024;

    void append(QByteArrayView bytes);

    /// With a line in the place of what was left out.
    [[nodiscard]] QString text() const;
    [[nodiscard]] QString lastLine() const;
    [[nodiscard]] qint64 omitted() const { return m_omitted; }

private:
    QByteArray m_head;
    QByteArray m_tail;
    qint64 m_omitted = 0;
};

} // namespace cordon::mcp
