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
    m_iconSpace->setVisible(!icon.isEmpty());
    m_title->setText(title);
    m_title->setVisible(!title.isEmpty());
    m_text->setText(text);
    m_text->setVisible(!text.isEmpty());
    m_button->setText(action);
    m_button->setVisible(!action.isEmpty());
    update();
}

void EmptyState::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    m_icon.paint(&painter, m_iconSpace->geometry(), Qt::AlignCenter, QIcon::Disabled);
}

} // namespace cordon::center
