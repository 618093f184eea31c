#include "app/center/widgets/empty_state.h"

#include "app/center/widgets/theme.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace cordon::center {

EmptyState::EmptyState(QWidget *parent)
    : QWidget(parent), m_iconSpace(new QWidget(this)), m_title(new QLabel(this)), m_text(new QLabel(this)),
      m_button(new QPushButton(this))
{
    m_iconSpace->setFixedSize(36, 36);
    setRole(m_title, "heading");
    setRole(m_text, "muted");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(24, 4, 24, 4);
    column->addStretch();
    column->addWidget(m_iconSpace, 0, Qt::AlignHCenter);
    for (QLabel *label : {m_title, m_text}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    column->addWidget(m_button, 0, Qt::AlignHCenter);
    column->addStretch();
    connect(m_button, &QPushButton::clicked, this, &EmptyState::actionTriggered);
    setContent({}, {});
}

EmptyState *EmptyState::over(QAbstractItemView *view)
{
    auto *state = new EmptyState(view->viewport());
    auto *cover = new QVBoxLayout(view->viewport());
    cover->setContentsMargins({});
    cover->setSizeConstraint(QLayout::SetNoConstraint);
    cover->addWidget(state);
    view->setMinimumHeight(std::max(view->minimumHeight(), 4 * view->fontMetrics().height() + 12)); // With its header.
    const auto follow = [state, view] { state->setVisible(view->model()->rowCount() == 0); };
    connect(view->model(), &QAbstractItemModel::rowsInserted, state, follow);
    connect(view->model(), &QAbstractItemModel::rowsRemoved, state, follow);
    connect(view->model(), &QAbstractItemModel::modelReset, state, follow);
    follow();
    return state;
}

void EmptyState::setContent(const QString &icon, const QString &title, const QString &text, const QString &action)
{
    m_icon = themedIcon(icon);
    m_hasIcon = !icon.isEmpty();
    m_title->setText(title);
    m_title->setVisible(!title.isEmpty());
    m_text->setText(text);
    m_button->setText(action);
    m_button->setVisible(!action.isEmpty());
    showWhatFits();
}

// In a low view the icon goes first, and then the explanation, which stays as a tooltip.
void EmptyState::showWhatFits()
{
    const auto fits = [this] { return layout()->totalHeightForWidth(width()) <= height(); };
    m_text->setHidden(m_text->text().isEmpty());
    m_iconSpace->setHidden(!m_hasIcon);
    if (!fits())
        m_iconSpace->hide();
    if (!fits() && !m_title->text().isEmpty())
        m_text->hide();
    setToolTip(m_text->isHidden() && !m_text->text().isEmpty() ? plainToolTip(m_text->text()) : QString());
    update();
}

void EmptyState::resizeEvent(QResizeEvent *)
{
    showWhatFits();
}

void EmptyState::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (!m_iconSpace->isHidden())
        m_icon.paint(&painter, m_iconSpace->geometry(), Qt::AlignCenter, QIcon::Disabled);
}

} // namespace cordon::center
