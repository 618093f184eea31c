#include "app/center/widgets/icon_label.h"

#include <QPainter>

namespace cordon::center {

void IconLabel::setIcon(const QIcon &icon, int size, QIcon::Mode mode)
{
    m_icon = icon;
    m_mode = mode;
    setFixedSize(size, size);
    update();
}

void IconLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    m_icon.paint(&painter, rect(), Qt::AlignCenter, m_mode);
}

} // namespace cordon::center
