#include "app/center/overview/status_tile.h"

#include "app/center/widgets/flat_style.h"

#include <QPainter>

namespace cordon::center {

StatusTile::StatusTile(QWidget *parent) : QAbstractButton(parent)
{
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void StatusTile::setState(Tone tone, const QString &value)
{
    m_tone = tone;
    setAccessibleDescription(value);
    setToolTip(plainToolTip(value));
    update();
}

QSize StatusTile::sizeHint() const
{
    return {200, 2 * fontMetrics().height() + 28};
}

void StatusTile::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    drawRoundedBox(&painter, rect(), palette().base(),
                   hasFocus() || underMouse() ? toneColor(Tone::Info) : borderColor(), 8);
    toneIcon(m_tone).paint(&painter, QRect(14, height() / 2 - 11, 22, 22));
    const QRect words = rect().adjusted(48, 12, -8, -12);
    const auto drawLine = [&](const QString &line, Qt::Alignment where) {
        painter.drawText(words, where, painter.fontMetrics().elidedText(line, Qt::ElideRight, words.width()));
    };
    painter.setPen(toneColor(Tone::Neutral));
    drawLine(text(), Qt::AlignTop);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(palette().color(QPalette::Text));
    drawLine(accessibleDescription(), Qt::AlignBottom);
}

} // namespace cordon::center
