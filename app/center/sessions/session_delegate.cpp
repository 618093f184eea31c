#include "app/center/sessions/session_delegate.h"

#include "app/center/sessions/session_model.h"
#include "app/center/widgets/cells.h"
#include "app/center/widgets/flat_style.h"

#include <QPainter>

namespace cordon::center {

QSize SessionDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const
{
    return {0, 2 * option.fontMetrics.height() + 30};
}

void SessionDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const auto *model = static_cast<const SessionModel *>(index.model());
    const SessionModel::Summary summary = model->summaryAt(index.row());
    const QFontMetrics &metrics = option.fontMetrics;
    painter->save();
    if (option.state & (QStyle::State_HasFocus | QStyle::State_MouseOver))
        painter->fillRect(option.rect, toneBackground(Tone::Info));
    painter->fillRect(QRect(option.rect.bottomLeft(), QSize(option.rect.width(), 1)), borderColor());
    if (option.state.testFlag(QStyle::State_HasFocus))
        drawRoundedBox(painter, option.rect, Qt::NoBrush, toneColor(Tone::Info), 2);
    agentIcon(agentTitle(model->headAt(index.row()).agent))
        .paint(painter, QRect(option.rect.left() + 12, option.rect.top(), 32, option.rect.height()));

    const QRect words = option.rect.adjusted(56, 9, -12, -9);
    painter->setPen(toneColor(Tone::Neutral));
    painter->drawText(words, Qt::AlignTop | Qt::AlignRight, summary.period);
    QRect pill(words.left(), words.bottom() - metrics.height() - 3, 0, metrics.height() + 4);
    for (const SessionText::Fact &fact : summary.facts) {
        pill.setWidth(metrics.horizontalAdvance(fact.text) + 16);
        painter->setPen(toneColor(fact.tone));
        if (pill.right() > words.right()) {
            painter->drawText(pill, Qt::AlignVCenter, "…");
            break;
        }
        drawRoundedBox(painter, pill, toneBackground(fact.tone), Qt::transparent, pill.height() / 2.0);
        painter->drawText(pill, Qt::AlignCenter, fact.text);
        pill.moveLeft(pill.right() + 6);
    }

    QFont bold = option.font;
    bold.setBold(true);
    painter->setFont(bold);
    painter->setPen(option.palette.color(QPalette::Text));
    const int room = words.width() - metrics.horizontalAdvance(summary.period) - 16;
    painter->drawText(words, Qt::AlignTop, QFontMetrics(bold).elidedText(summary.title, Qt::ElideRight, room));
    painter->restore();
}

} // namespace cordon::center
