#include "app/center/overview/activity_chart.h"

#include "app/center/widgets/theme.h"

#include <QDateTime>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace cordon::center {
namespace {

constexpr int chartMargin = 14;
constexpr int hoursPerLabel = 6;

// The colours that are made for text on white are too heavy for an area.
QColor barColor(Tone tone)
{
    return toneColor(tone).lighter(isDarkTheme() ? 100 : 140);
}

QString clockOf(const AuditHour &hour)
{
    return QDateTime::fromMSecsSinceEpoch(hour.start).toString("HH:mm");
}

QStringList countsOf(const AuditHour &hour)
{
    return {ActivityChart::tr("%Ln command(s)", nullptr, hour.commands),
            ActivityChart::tr("%Ln denied or blocked", nullptr, hour.blocked)};
}

} // namespace

ActivityChart::ActivityChart(QWidget *parent) : QFrame(parent)
{
    setFrameShape(StyledPanel);
    setRole(this, "card");
    setMinimumHeight(10 * fontMetrics().height());
}

void ActivityChart::setHours(const QList<AuditHour> &hours)
{
    m_hours = hours;
    setAccessibleDescription(totals().join(u'\n'));
    update();
}

QStringList ActivityChart::totals() const
{
    AuditHour sum;
    for (const AuditHour &hour : m_hours) {
        sum.commands += hour.commands;
        sum.blocked += hour.blocked;
    }
    return countsOf(sum);
}

QRectF ActivityChart::plot() const
{
    const int line = fontMetrics().height();
    return rect().adjusted(chartMargin + fontMetrics().horizontalAdvance("0000"), chartMargin + 2 * line + 16,
                           -chartMargin, -chartMargin - line);
}

bool ActivityChart::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || m_hours.isEmpty())
        return QFrame::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const auto index = static_cast<qsizetype>((help->x() - plot().left()) / plot().width() * m_hours.size());
    const AuditHour &hour = m_hours.at(std::clamp<qsizetype>(index, 0, m_hours.size() - 1));
    QToolTip::showText(help->globalPos(), (QStringList{clockOf(hour)} + countsOf(hour)).join(u'\n'), this);
    return true;
}

void ActivityChart::paintLegend(QPainter &painter) const
{
    const int line = fontMetrics().height();
    int top = chartMargin;
    Tone tone = Tone::Info;
    for (const QString &text : totals()) {
        painter.fillRect(chartMargin, top + (line - 10) / 2, 10, 10, barColor(std::exchange(tone, Tone::Warning)));
        painter.drawText(QRect(chartMargin + 16, top, width(), line), Qt::AlignLeft, text);
        top += line;
    }
}

void ActivityChart::paintEvent(QPaintEvent *event)
{
    QFrame::paintEvent(event);
    QPainter painter(this);
    paintLegend(painter);
    const QRectF area = plot();
    painter.fillRect(QRectF(area.bottomLeft(), QSizeF(area.width(), 1)), borderColor());
    painter.setPen(toneColor(Tone::Neutral));
    painter.setRenderHint(QPainter::Antialiasing);

    int highest = 0;
    for (const AuditHour &hour : std::as_const(m_hours))
        highest = std::max({highest, hour.commands, hour.blocked});
    if (highest == 0)
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, tr("No command ran in this time."));
    for (const int mark : highest == 0 ? QList<int>() : QList{highest, highest / 2}) {
        const qreal level = area.bottom() - area.height() * mark / highest;
        const int line = fontMetrics().height();
        painter.fillRect(QRectF(area.left(), level, area.width(), 1), borderColor());
        painter.drawText(QRectF(0, level - line / 2.0, area.left() - 6, line), Qt::AlignRight, QString::number(mark));
    }

    for (qsizetype index = 0; index < m_hours.size(); ++index) {
        const qreal slot = area.width() / m_hours.size();
        const qreal left = area.left() + index * slot;
        const auto drawBar = [&](int count, qreal from, qreal share, Tone tone) {
            const qreal height = count == 0 ? 0 : std::max(2.0, area.height() * count / highest);
            painter.fillRect(QRectF(left + from * slot, area.bottom() - height, share * slot, height), barColor(tone));
        };
        drawBar(m_hours[index].commands, 0, 0.5, Tone::Info);
        drawBar(m_hours[index].blocked, 0.5, 0.3, Tone::Warning);
        if (index % hoursPerLabel == 0)
            painter.drawText(QPointF(left, area.bottom() + fontMetrics().ascent() + 5), clockOf(m_hours[index]));
    }
}

} // namespace cordon::center
