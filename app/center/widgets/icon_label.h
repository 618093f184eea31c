#pragma once

#include <QIcon>
#include <QWidget>

namespace cordon::center {

/// An icon in a layout. Unlike a pixmap in a label, it follows the theme and the screen.
class IconLabel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setIcon(const QIcon &icon, int size, QIcon::Mode mode = QIcon::Normal);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QIcon m_icon;
    QIcon::Mode m_mode = QIcon::Normal;
};

} // namespace cordon::center
