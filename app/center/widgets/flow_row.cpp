#include "app/center/widgets/flow_row.h"

#include <QChildEvent>
#include <QLayout>

namespace cordon::center {
namespace {

class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget *parent) : QLayout(parent)
    {
        setContentsMargins({});
        setSpacing(8);
    }
    ~FlowLayout() override { qDeleteAll(m_items); }
    Q_DISABLE_COPY_MOVE(FlowLayout)

    void addItem(QLayoutItem *item) override { m_items << item; }
    [[nodiscard]] int count() const override { return static_cast<int>(m_items.size()); }
    [[nodiscard]] QLayoutItem *itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem *takeAt(int index) override { return itemAt(index) ? m_items.takeAt(index) : nullptr; }

    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false).height(); }
    [[nodiscard]] QSize sizeHint() const override { return arrange({0, 0, QWIDGETSIZE_MAX, 0}, false); }

    [[nodiscard]] QSize minimumSize() const override
    {
        QSize size(0, 0);
        for (const QLayoutItem *item : m_items)
            size = size.expandedTo(item->minimumSize());
        return size;
    }

    void setGeometry(const QRect &area) override
    {
        QLayout::setGeometry(area);
        std::ignore = arrange(area, true);
    }

private:
    // Returns the size that the items take.
    [[nodiscard]] QSize arrange(const QRect &area, bool moves) const
    {
        int lineHeight = 0;
        for (const QLayoutItem *item : m_items)
            lineHeight = std::max(lineHeight, item->sizeHint().height());
        QPoint next;
        QSize used(0, 0);
        for (QLayoutItem *item : m_items) {
            if (item->isEmpty())
                continue;
            const QSize size = item->sizeHint().boundedTo({area.width(), lineHeight});
            if (next.x() > 0 && next.x() + size.width() > area.width())
                next = {0, next.y() + lineHeight + spacing()};
            if (moves)
                item->setGeometry({area.topLeft() + next + QPoint(0, (lineHeight - size.height()) / 2), size});
            used = used.expandedTo({next.x() + size.width(), next.y() + lineHeight});
            next.rx() += size.width() + spacing();
        }
        return used;
    }

    QList<QLayoutItem *> m_items;
};

} // namespace

FlowRow::FlowRow(QWidget *parent) : QWidget(parent)
{
    new FlowLayout(this);
}

void FlowRow::childEvent(QChildEvent *event)
{
    // Qt sends this event from QWidget's constructor. The child is not fully built, but isWidgetType() already holds.
    if (event->added() && event->child()->isWidgetType() && !static_cast<QWidget *>(event->child())->isWindow())
        layout()->addItem(new QWidgetItem(static_cast<QWidget *>(event->child())));
}

} // namespace cordon::center
