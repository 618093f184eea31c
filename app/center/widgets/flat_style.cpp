#include "app/center/widgets/flat_style.h"

#include "app/center/widgets/theme.h"

#include <QApplication>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QStyleOption>

namespace cordon::center {
namespace {

QString roleOf(const QWidget *widget)
{
    return widget ? widget->property("role").toString() : QString();
}

// Invalid for an ordinary button.
QColor accentOfButton(const QStyleOption *option, const QWidget *widget)
{
    if (!option->state.testFlag(QStyle::State_Enabled))
        return {};
    if (roleOf(widget) == u"danger")
        return dangerFill();
    return roleOf(widget) == u"primary" ? option->palette.color(QPalette::Highlight) : QColor();
}

QColor outlineOf(const QStyleOption *option)
{
    return option->state.testFlag(QStyle::State_HasFocus) ? toneColor(Tone::Info) : borderColor();
}

void drawButtonPanel(const QStyleOption *option, QPainter *painter, const QWidget *widget)
{
    const QColor accent = accentOfButton(option, widget);
    QColor fill = accent.isValid() ? accent : option->palette.color(QPalette::Button);
    if (option->state & (QStyle::State_Sunken | QStyle::State_On))
        fill = fill.darker(114);
    else if (option->state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled))
        fill = isDarkTheme() ? fill.lighter(115) : fill.darker(105);
    drawRoundedBox(painter, option->rect, fill, accent.isValid() ? fill : outlineOf(option));
    if (option->state.testFlag(QStyle::State_HasFocus)) {
        const int inset = accent.isValid() ? 2 : 1;
        drawRoundedBox(painter, option->rect.adjusted(inset, inset, -inset, -inset), Qt::NoBrush,
                       accent.isValid() ? QColor(Qt::white) : outlineOf(option), 4);
    }
}

void drawTab(const QStyleOption *option, QPainter *painter)
{
    const QRect line(option->rect.left(), option->rect.bottom() - 2, option->rect.width(), 3);
    if (option->state.testFlag(QStyle::State_Selected))
        painter->fillRect(line, option->palette.highlight());
    else if (option->state.testFlag(QStyle::State_MouseOver))
        painter->fillRect(line, borderColor());
}

void polishLabel(QLabel *label)
{
    if (label->textFormat() == Qt::AutoText)
        label->setTextFormat(Qt::PlainText);
    const QString role = roleOf(label);
    if (role == u"muted") {
        label->setForegroundRole(QPalette::PlaceholderText);
    } else if (role == u"code") {
        label->setFont(codeFont());
    } else if (role == u"title" || role == u"question" || role == u"heading") {
        QFont font = QApplication::font();
        font.setPointSizeF(font.pointSizeF() * (role == u"title" ? 1.55 : role == u"question" ? 1.3 : 1.1));
        font.setBold(true);
        label->setFont(font);
    }
}

} // namespace

void drawRoundedBox(QPainter *painter, const QRect &rect, const QBrush &fill, const QColor &outline, qreal radius)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(outline);
    painter->setBrush(fill);
    painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    if (auto *label = qobject_cast<QLabel *>(widget))
        polishLabel(label);
    else if (auto *header = qobject_cast<QHeaderView *>(widget))
        header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    else if (qobject_cast<QDialog *>(widget) && widget->testAttribute(Qt::WA_Resized))
        widget->resize(widget->size().boundedTo(roomOnScreen(widget)));
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    switch (int(element)) {
    case PE_PanelButtonCommand:
        return drawButtonPanel(option, painter, widget);
    case PE_FrameFocusRect:
        if (widget && widget->inherits("QPushButton"))
            return;
        break;
    case PE_FrameLineEdit:
        return drawRoundedBox(painter, option->rect, Qt::NoBrush, outlineOf(option), 3);
    case PE_Frame:
        if (roleOf(widget) == u"card")
            return drawRoundedBox(painter, option->rect, option->palette.base(), borderColor(), 8);
        return drawRoundedBox(painter, option->rect, Qt::NoBrush, outlineOf(option), 2);
    case PE_FrameTabWidget:
        return painter->fillRect(QRect(option->rect.topLeft(), QSize(option->rect.width(), 1)), borderColor());
    case PE_FrameTabBarBase:
        return painter->fillRect(QRect(option->rect.bottomLeft(), QSize(option->rect.width(), 1)), borderColor());
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    // Fusion derives these outlines from the window's colour, which hides them on a dark one.
    if (element == PE_IndicatorCheckBox)
        drawRoundedBox(painter, option->rect, Qt::NoBrush, toneColor(Tone::Neutral), 2);
    else if (element == PE_IndicatorRadioButton)
        drawRoundedBox(painter, option->rect, Qt::NoBrush, toneColor(Tone::Neutral), option->rect.height() / 2.0);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    if (element == CE_PushButtonLabel && button && accentOfButton(option, widget).isValid()) {
        QStyleOptionButton onAccent = *button;
        onAccent.palette.setColor(QPalette::ButtonText, Qt::white);
        onAccent.icon = button->icon.isNull() ? QIcon() : QIcon(button->icon.pixmap(button->iconSize, QIcon::Selected));
        QProxyStyle::drawControl(element, &onAccent, painter, widget);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, option->palette.alternateBase());
        painter->fillRect(QRect(option->rect.bottomLeft(), QSize(option->rect.width(), 1)), borderColor());
    } else if (element == CE_TabBarTabShape) {
        drawTab(option, painter);
    } else if (element != CE_Splitter) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                   const QWidget *widget) const
{
    if (control != CC_ScrollBar)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    painter->fillRect(option->rect, option->palette.window());
    QColor handle = toneColor(Tone::Neutral);
    handle.setAlphaF(option->state.testFlag(State_MouseOver) ? 0.8F : 0.45F);
    const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget);
    drawRoundedBox(painter, slider.adjusted(2, 2, -2, -2), handle, Qt::transparent, 3.5);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    if (metric == PM_ScrollBarExtent)
        return 12;
    return metric == PM_HeaderMargin ? 4 : QProxyStyle::pixelMetric(metric, option, widget);
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    return element == SE_LineEditContents && frame && frame->lineWidth > 0 ? rect.adjusted(4, 0, -4, 0) : rect;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                                  const QWidget *widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const QSize control(0, option ? option->fontMetrics.height() + 14 : 0);
    switch (int(type)) {
    case CT_PushButton:
        return (size + QSize(16, 0)).expandedTo(control);
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_HeaderSection:
        return (size + QSize(10, 0)).expandedTo(control);
    case CT_ItemViewItem:
        return size + QSize(8, 8);
    case CT_TabBarTab:
        return size + QSize(8, 6);
    default:
        return size;
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    if (icon == SP_MessageBoxWarning)
        return toneIcon(Tone::Warning);
    return icon == SP_LineEditClearButton ? themedIcon("remove") : QProxyStyle::standardIcon(icon, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *returned) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText || hint == SH_ComboBox_Popup)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

} // namespace cordon::center
