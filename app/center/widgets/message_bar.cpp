#include "app/center/widgets/message_bar.h"

#include "app/center/widgets/flat_style.h"
#include "core/base/result.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace cordon::center {

MessageBar::MessageBar(QWidget *parent) : QWidget(parent), m_label(new QLabel(this))
{
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setMinimumWidth(120); // A long path must not widen the window.
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(40, 8, 8, 8);
    row->addWidget(m_label, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void MessageBar::showMessage(Tone tone, const QString &text)
{
    m_tone = tone;
    replace(text);
}

void MessageBar::showError(const Error &error)
{
    showMessage(Tone::Danger, error.text());
}

QPushButton *MessageBar::addButton(const QString &text, const std::function<void()> &action)
{
    auto *button = new QPushButton(text, this);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, action);
    layout()->addWidget(button);
    return button;
}

void MessageBar::clear()
{
    replace({});
}

QString MessageBar::text() const
{
    return m_label->text();
}

void MessageBar::replace(const QString &text)
{
    for (QPushButton *button : findChildren<QPushButton *>()) {
        button->setParent(nullptr);
        button->deleteLater(); // Its own click may have led here.
    }
    m_label->setText(text);
    setAccessibleName(text);
    setVisible(!text.isEmpty());
    update();
}

void MessageBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    QColor outline = toneColor(m_tone);
    outline.setAlphaF(0.45F);
    drawRoundedBox(&painter, rect(), toneBackground(m_tone), outline, 6);
    toneIcon(m_tone).paint(&painter, QRect(12, (height() - 18) / 2, 18, 18));
}

} // namespace cordon::center
