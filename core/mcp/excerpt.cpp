#include "core/mcp/excerpt.h"

namespace cordon::mcp {

void Excerpt::append(QByteArrayView bytes)
{
    const qsizetype forHead = std::min(bytes.size(), headLength - m_head.size());
    m_head += bytes.first(forHead);
    m_tail += bytes.sliced(forHead);
    if (const qsizetype excess = m_tail.size() - tailLength; excess > 0) {
        m_tail = m_tail.sliced(excess);
        m_omitted += excess;
    }
}

QString Excerpt::text() const
{
    const QString gap = m_omitted > 0 ? QString("\n[… %1 bytes left out …]\n").arg(m_omitted) : QString();
    return QString::fromUtf8(m_head + gap.toUtf8() + m_tail);
}

QString Excerpt::lastLine() const
{
    constexpr qsizetype maxLength = 400;
    const QByteArray end = QByteArray(m_head + m_tail).trimmed().right(maxLength);
    return QString::fromUtf8(end.mid(end.lastIndexOf('\n') + 1));
}

} // namespace cordon::mcp
