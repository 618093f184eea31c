#include "app/center/editing/settings_form.h"

#include "app/center/editing/setting_row.h"
#include "app/center/widgets/theme.h"

#include <QPainter>
#include <QVBoxLayout>

namespace cordon::center {
namespace {

class RowsCard : public QFrame {
public:
    explicit RowsCard(QWidget *parent) : QFrame(parent)
    {
        setFrameShape(StyledPanel);
        setRole(this, "card");
    }

protected:
    void paintEvent(QPaintEvent *event) override
    {
        QFrame::paintEvent(event);
        QPainter painter(this);
        for (int row = 1; row < layout()->count(); ++row)
            painter.fillRect(1, layout()->itemAt(row)->geometry().top(), width() - 2, 1, borderColor());
    }
};

} // namespace

QString sectionOf(const SettingKey &key)
{
    return key.name.section(u'.', 0, -2);
}

SettingsForm::SettingsForm(SettingsSession &session, QWidget *parent)
    : QScrollArea(parent), m_session(session), m_column(new QVBoxLayout(new QWidget(this)))
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    m_column->setContentsMargins(0, 12, 6, 0);
    m_column->setSpacing(12);
    m_column->addStretch(1);
    setWidget(m_column->parentWidget());
}

void SettingsForm::addKeys(const std::function<bool(const SettingKey &)> &picks)
{
    auto *card = new RowsCard(widget());
    auto *rows = new QVBoxLayout(card);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    for (const SettingKey &key : settingKeys()) {
        if (picks(key))
            rows->addWidget(new SettingRow(m_session, key, card));
    }
    addWidget(card);
}

void SettingsForm::addWidget(QWidget *card)
{
    m_column->insertWidget(m_column->count() - 1, card);
}

} // namespace cordon::center
