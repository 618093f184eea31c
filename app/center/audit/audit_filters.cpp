#include "app/center/audit/audit_filters.h"

#include "app/center/widgets/cells.h"
#include "app/center/widgets/theme.h"
#include "core/agents/profile.h"
#include "core/base/paths.h"
#include "core/run/request.h"
#include "ui_audit_filters.h"

#include <array>

namespace cordon::center {
namespace {

// The values are in the order of the entries in the form's combo boxes.
enum ResultChoice { AnyResult, OnlyAllowed, OnlyDenied, OnlyBlocked, OnlyOnHost };
enum PeriodChoice { AnyTime, LastHour, Today, LastWeek, LastMonth, ChosenDates };

QString titleInFilter(AuditEvent event)
{
    switch (event) {
    case AuditEvent::Command:
        return AuditFilters::tr("Commands");
    case AuditEvent::Edit:
        return AuditFilters::tr("Edits");
    case AuditEvent::Exit:
        return {}; // It shows as its command's result.
    case AuditEvent::Network:
        return AuditFilters::tr("Connections");
    case AuditEvent::Credential:
        return AuditFilters::tr("Credentials");
    case AuditEvent::Read:
        return AuditFilters::tr("Questions about reading");
    case AuditEvent::Write:
        return AuditFilters::tr("Protected writes");
    case AuditEvent::Violation:
        return AuditFilters::tr("Blocks");
    case AuditEvent::Trust:
        return AuditFilters::tr("Trust");
    case AuditEvent::Settings:
        return AuditFilters::tr("Settings");
    case AuditEvent::Undo:
        return AuditFilters::tr("Undo");
    }
    return {};
}

// Adds the value to the box unless it is there, sets its text, and returns its index.
int offerChoice(QComboBox *box, const QString &text, const QVariant &value)
{
    if (box->findData(value) < 0)
        box->addItem({}, value);
    box->setItemText(box->findData(value), text);
    return box->findData(value);
}

} // namespace

AuditFilters::AuditFilters(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::AuditFilters>())
{
    m_ui->setupUi(this);
    m_ui->search->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    m_ui->sessionFilter->setIcon(themedIcon("remove"));
    setFocusProxy(m_ui->search);

    m_typing.setSingleShot(true);
    m_typing.setInterval(250);
    connect(&m_typing, &QTimer::timeout, this, &AuditFilters::announce);
    connect(m_ui->search, &QLineEdit::textEdited, &m_typing, qOverload<>(&QTimer::start));
    connect(m_ui->search, &QLineEdit::returnPressed, this, &AuditFilters::announce);
    for (QComboBox *box : findChildren<QComboBox *>())
        connect(box, &QComboBox::activated, this, &AuditFilters::announce);
    for (QDateEdit *day : {m_ui->from, m_ui->to}) {
        day->setDisplayFormat("yyyy-MM-dd");
        day->setDate(QDate::currentDate());
        connect(day, &QDateEdit::dateChanged, &m_typing, qOverload<>(&QTimer::start));
    }
    connect(m_ui->sessionFilter, &QPushButton::clicked, this, [this] { showOnlySession({}); });
    retranslate();
    announce();
}

AuditFilters::~AuditFilters() = default;

AuditFilter AuditFilters::filter() const
{
    AuditFilter filter{.session = m_session,
                       .workspace = m_ui->scope->currentData().toString(),
                       .agent = m_ui->agent->currentData().toString(),
                       .words = m_ui->search->text().split(u' ', Qt::SkipEmptyParts)};
    if (m_ui->event->currentIndex() > 0)
        filter.events << static_cast<AuditEvent>(m_ui->event->currentData().toInt());

    // A result's own word is not in the log, but people search for what they see.
    int result = m_ui->result->currentIndex();
    const auto namesDenial = [this](const QString &word) {
        return word.compare(m_ui->result->itemText(OnlyDenied), Qt::CaseInsensitive) == 0;
    };
    if (result == AnyResult && filter.words.removeIf(namesDenial) > 0)
        result = OnlyDenied;
    if (result == OnlyAllowed || result == OnlyDenied)
        filter.decision = result == OnlyAllowed ? AuditDecision::Allow : AuditDecision::Deny;
    filter.onlyBlocked = result == OnlyBlocked;
    filter.onlyOnHost = result == OnlyOnHost;

    const QDateTime now = QDateTime::currentDateTime();
    const std::array<QDateTime, ChosenDates + 1> starts{
        QDateTime(),     now.addSecs(-3600), now.date().startOfDay(),
        now.addDays(-7), now.addDays(-30),   m_ui->from->date().startOfDay()};
    const int period = m_ui->period->currentIndex();
    if (period != AnyTime)
        filter.since = starts.at(static_cast<size_t>(period)).toMSecsSinceEpoch();
    if (period == ChosenDates)
        filter.until = m_ui->to->date().addDays(1).startOfDay().toMSecsSinceEpoch();
    return filter;
}

void AuditFilters::setCurrentWorkspace(const QString &workspace)
{
    if (!workspace.isEmpty())
        offerChoice(m_ui->scope, excerpt(fileNameOf(workspace), 24), workspace);
}

void AuditFilters::showOnlySession(const QString &session)
{
    m_session = session;
    announce();
}

void AuditFilters::showOnlyAgent(const QString &agent)
{
    m_ui->agent->setCurrentIndex(offerChoice(m_ui->agent, agentTitle(agent), agent));
    announce();
}

void AuditFilters::showOnlyWorkspace(const QString &workspace)
{
    setCurrentWorkspace(workspace);
    m_ui->scope->setCurrentIndex(m_ui->scope->findData(workspace));
    announce();
}

void AuditFilters::searchFor(const QString &text)
{
    m_session.clear();
    m_ui->search->setText(text);
    for (QComboBox *box : findChildren<QComboBox *>())
        box->setCurrentIndex(0);
    announce();
}

void AuditFilters::retranslate()
{
    m_ui->retranslateUi(this);
    for (const AuditEvent event : allValuesOf<AuditEvent>()) {
        if (const QString title = titleInFilter(event); !title.isEmpty())
            offerChoice(m_ui->event, title, static_cast<int>(event));
    }
    for (const QString &agent : agentNames() + QStringList{windowAgentName})
        offerChoice(m_ui->agent, agentTitle(agent), agent);
    m_ui->sessionFilter->setText(tr("Session %1").arg(excerpt(m_session, 24).replace(u'&', "&&")));
}

void AuditFilters::announce()
{
    m_typing.stop();
    retranslate();
    m_ui->sessionFilter->setVisible(!m_session.isEmpty());
    for (QDateEdit *day : {m_ui->from, m_ui->to})
        day->setVisible(m_ui->period->currentIndex() == ChosenDates);
    emit changed();
}

} // namespace cordon::center
