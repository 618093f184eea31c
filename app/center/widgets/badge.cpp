#include "app/center/widgets/badge.h"

#include "app/center/widgets/flat_style.h"

#include <QPainter>

namespace cordon::center {

Badge::Badge(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setContentsMargins(9, 3, 9, 3);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Badge::setState(Tone tone, const QString &text)
{
    m_tone = tone;
    setText(text);
    setVisible(!text.isEmpty());
    update();
}

void Badge::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    drawRoundedBox(&painter, rect(), toneBackground(m_tone), toneBackground(m_tone), height() / 2.0);
    painter.setPen(toneColor(m_tone));
    painter.drawText(rect(), Qt::AlignCenter, text());
}

} // namespace cordon::center
