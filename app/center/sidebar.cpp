#include "app/center/sidebar.h"

#include "app/center/page_list.h"
#include "app/center/widgets/flat_style.h"
#include "app/center/widgets/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace cordon::center {
namespace {

constexpr int compactWidth = 60;
constexpr int markRole = Qt::AccessibleDescriptionRole;

// The settings, and then what is going on, each stand a little apart.
int gapAbove(const QModelIndex &index)
{
    const QString &name = pageList()[index.row()].name;
    return name == u"presets" || name == u"approvals" ? 8 : 0;
}

class SidebarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {0, option.fontMetrics.height() + 15 + gapAbove(index)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QRect row = option.rect.adjusted(0, gapAbove(index) + 1, 0, -1);
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        if (isCurrent)
            drawRoundedBox(painter, row, option.palette.highlight(), Qt::transparent, 7);
        else if (option.state.testFlag(QStyle::State_MouseOver))
            drawRoundedBox(painter, row, toneBackground(Tone::Neutral), Qt::transparent, 7);
        if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
            drawRoundedBox(painter, row.adjusted(2, 2, -2, -2), Qt::NoBrush, Qt::white);

        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, QRect(row.left() + 11, row.center().y() - 9, 20, 20), Qt::AlignCenter,
                   isCurrent ? QIcon::Selected : QIcon::Normal);
        painter->setPen(option.palette.color(isCurrent ? QPalette::HighlightedText : QPalette::Text));
        const bool isCompact = row.width() <= compactWidth;
        if (!isCompact)
            painter->drawText(row.adjusted(42, 0, 0, 0), Qt::AlignVCenter, index.data().toString());

        if (const QString mark = index.data(markRole).toString(); !mark.isEmpty()) {
            const int height = option.fontMetrics.height() + 4;
            QRect pill(0, 0, std::max(height, option.fontMetrics.horizontalAdvance(mark) + 10), height);
            pill.moveCenter(row.center());
            pill.moveRight(row.right() - (isCompact ? 0 : 8));
            drawRoundedBox(painter, pill, toneColor(Tone::Warning), Qt::transparent, height / 2.0);
            painter->setPen(option.palette.color(QPalette::Base));
            painter->drawText(pill, Qt::AlignCenter, mark);
        }
    }
};

} // namespace

Sidebar::Sidebar(QWidget *parent) : QListWidget(parent)
{
    setItemDelegate(new SidebarDelegate(this));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Expanding);
    viewport()->setAttribute(Qt::WA_Hover);
    for (const PageEntry &entry : pageList())
        new QListWidgetItem(themedIcon(entry.name), {}, this);
}

void Sidebar::retranslate()
{
    int widest = 0;
    for (int row = 0; row < count(); ++row) {
        item(row)->setText(pageList()[row].title.text());
        item(row)->setToolTip(m_isCompact ? item(row)->text() : QString());
        widest = std::max(widest, fontMetrics().horizontalAdvance(item(row)->text()));
    }
    setFixedWidth(m_isCompact ? compactWidth : widest + 84);
}

void Sidebar::setCompact(bool isCompact)
{
    if (std::exchange(m_isCompact, isCompact) != isCompact)
        retranslate();
}

void Sidebar::setMark(const QString &page, const QString &mark)
{
    item(pageIndex(page))->setData(markRole, mark);
}

} // namespace cordon::center
