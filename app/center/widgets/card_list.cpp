#include "app/center/widgets/card_list.h"

#include "app/center/widgets/badge.h"
#include "app/center/widgets/code_view.h"
#include "app/center/widgets/icon_label.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>
#include <QPushButton>
#include <QTimer>

namespace cordon::center {
namespace {

class CardRow : public QWidget {
public:
    CardRow(bool isFirst, QWidget *parent) : QWidget(parent), m_isFirst(isFirst) {}

protected:
    void paintEvent(QPaintEvent *) override
    {
        if (!m_isFirst)
            QPainter(this).fillRect(0, 0, width(), 1, borderColor());
    }

private:
    bool m_isFirst;
};

QLabel *createCardLabel(const QString &text)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(80); // A long path must not widen the window.
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QLayout *createCopyLine(const QString &command)
{
    auto *view = new CodeView;
    view->setAccessibleName(CardList::tr("Command"));
    view->setLanguage("Bash");
    view->fitToText(1, 10);
    view->showText(command);
    auto *copy = new QPushButton(themedIcon("copy"), CardList::tr("Copy"));
    QObject::connect(copy, &QPushButton::clicked, copy, [copy, command] {
        QGuiApplication::clipboard()->setText(command);
        copy->setIcon(toneIcon(Tone::Good));
        QTimer::singleShot(1500, copy, [copy] { copy->setIcon(themedIcon("copy")); });
    });
    auto *line = new QHBoxLayout;
    line->setContentsMargins(0, 4, 0, 0);
    line->setSpacing(8);
    line->addWidget(view, 1);
    line->addWidget(copy, 0, Qt::AlignTop);
    return line;
}

} // namespace

CardList::CardList(QWidget *parent) : QFrame(parent)
{
    setFrameShape(StyledPanel);
    setRole(this, "card");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addStretch();
    hide();
}

void CardList::setRows(const QList<Row> &rows)
{
    const qsizetype kept = std::ranges::mismatch(m_rows, rows).in1 - m_rows.begin();
    m_rows = rows;
    while (m_widgets.size() > kept) {
        m_widgets.last()->hide();
        m_widgets.takeLast()->deleteLater();
    }
    for (qsizetype index = kept; index < rows.size(); ++index) {
        m_widgets << createRow(index);
        static_cast<QBoxLayout *>(layout())->insertWidget(layout()->count() - 1, m_widgets.last());
    }
    setVisible(!rows.isEmpty());
}

QWidget *CardList::createRow(qsizetype index)
{
    const Row &row = m_rows.at(index);
    auto *widget = new CardRow(index == 0, this);
    auto *grid = new QGridLayout(widget);
    grid->setContentsMargins(14, 9, 12, 9);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);

    auto *icon = new IconLabel;
    if (row.isAgent)
        icon->setIcon(agentIcon(row.title, row.tone), 26);
    else
        icon->setIcon(row.icon.isEmpty() ? toneIcon(row.tone) : themedIcon(row.icon, row.tone), 22);
    grid->addWidget(icon, 0, 0);
    auto *texts = new QVBoxLayout;
    texts->addWidget(createCardLabel(row.title));
    if (!row.text.isEmpty()) {
        QLabel *text = createCardLabel(row.text);
        setRole(text, "muted");
        texts->addWidget(text);
    }
    grid->addLayout(texts, 0, 1);

    auto *end = new QHBoxLayout;
    end->setSpacing(8);
    for (qsizetype number = 0; number < row.actions.size(); ++number) {
        auto *button = new QPushButton(row.actions[number].text);
        button->setAccessibleDescription(row.title);
        // Queued, because the action may open a dialog, during which this row may be replaced.
        const auto act = [this, index, number] {
            if (const Action action = m_rows.value(index).actions.value(number); action.run)
                QTimer::singleShot(0, this, action.run);
        };
        connect(button, &QPushButton::clicked, this, act);
        end->addWidget(button);
    }
    auto *badge = new Badge(widget);
    badge->setState(row.tone, row.badge);
    end->addWidget(badge);
    grid->addLayout(end, 0, 2);
    if (!row.command.isEmpty())
        grid->addLayout(createCopyLine(row.command), 1, 1, 1, 2);
    return widget;
}

} // namespace cordon::center
