#include "app/center/credentials/credentials_page.h"

#include "app/center/app_state.h"
#include "app/center/widgets/cells.h"
#include "app/center/widgets/empty_state.h"
#include "app/center/widgets/theme.h"
#include "core/base/paths.h"
#include "ui_credentials_page.h"

#include <QDateTime>
#include <algorithm>
#include <tuple>

namespace cordon::center {
namespace {

constexpr size_t usesShown = 50;

QString allowedUseOf(const CredentialRule &rule)
{
    switch (rule.use) {
    case CredentialUse::Read:
        return CredentialsPage::tr("Read %1").arg(rule.scope.text());
    case CredentialUse::Write:
        return CredentialsPage::tr("Read and write %1").arg(rule.scope.text());
    case CredentialUse::Sign:
        return CredentialsPage::tr("Sign commits and tags");
    case CredentialUse::Irreversible:
        break;
    }
    return rule.text();
}

QString borrowerOf(const CredentialLoan &loan)
{
    if (loan.grant && loan.grant->scope == AnswerScope::Session)
        return CredentialsPage::tr("Session %1").arg(loan.grant->session);
    if (loan.grant && loan.grant->scope == AnswerScope::Project)
        return CredentialsPage::tr("Agents in %1").arg(fileNameOf(loan.grant->project));
    return loan.canBeRevoked() ? CredentialsPage::tr("Every agent") : CredentialsPage::tr("Every agent (managed)");
}

template <typename Item>
QList<QTreeWidgetItem *> rowsById(QTreeWidget *list, const QList<Item> &items)
{
    QList<QVariant> ids;
    for (const Item &item : items)
        ids << item.id;
    return matchRows(list, ids);
}

} // namespace

CredentialsPage::CredentialsPage(AppState &state) : Page(state), m_ui(std::make_unique<Ui::CredentialsPage>())
{
    m_ui->setupUi(this);
    setUpList(m_ui->found, 2);
    setUpList(m_ui->loans, 0);
    setUpList(m_ui->uses, 0);
    m_nothingFound = EmptyState::over(m_ui->found);
    m_noLoans = EmptyState::over(m_ui->loans);
    m_noUses = EmptyState::over(m_ui->uses);
    connect(m_ui->revoke, &QPushButton::clicked, this, &CredentialsPage::revoke);
    connect(m_ui->loans, &QTreeWidget::itemSelectionChanged, this, &CredentialsPage::updateButton);
    // The page polls, because runs write grants and records without notifying this process.
    connect(&m_tick, &QTimer::timeout, this, [this] {
        if (isVisible() && !m_loading.isBusy())
            refresh();
    });
    m_tick.start(3000);
    updateButton();
}

CredentialsPage::~CredentialsPage() = default;

void CredentialsPage::retranslate()
{
    m_ui->retranslateUi(this);
    m_nothingFound->setContent({}, tr("No credential was found"),
                               tr("Cordon takes them from git, ssh, gh and your package managers, and stores none."));
    m_noLoans->setContent({}, tr("Every use asks first"));
    m_noUses->setContent({}, tr("None was used in the last 30 days"));
}

void CredentialsPage::refresh()
{
    if (!state().context()) {
        m_loading.cancel();
        showFound({});
        showLoans({});
        return;
    }
    m_loading.start(
        [context = *state().context()] {
            return std::tuple(surveyCredentials(context), listCredentialLoans(context),
                              latestCredentialUses(context.host, usesShown));
        },
        [this](const auto &loaded) {
            const auto shown = [this](const auto &result) {
                if (!result)
                    m_ui->message->showError(result.error());
                return result.valueOr({});
            };
            showFound(shown(std::get<0>(loaded)));
            showLoans(shown(std::get<1>(loaded)));
            showUses(shown(std::get<2>(loaded)));
        });
}

void CredentialsPage::showFound(const QList<SurveyedCredential> &found)
{
    QList<QVariant> keys;
    for (qsizetype index = 0; index < found.size(); ++index)
        keys << index;
    const QList<QTreeWidgetItem *> rows = matchRows(m_ui->found, keys);
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const SurveyedCredential &one = found[index];
        const bool works = one.cause.isEmpty();
        setCells(rows[index], {one.kind.text(), excerpt(one.place, 40),
                               works ? one.useFor.text() : one.problem.text() + u' ' + one.fix.text()});
        rows[index]->setIcon(0, works ? themedIcon("lock") : toneIcon(Tone::Warning));
    }
}

void CredentialsPage::showLoans(const QList<CredentialLoan> &loans)
{
    m_loans = loans;
    const QList<QTreeWidgetItem *> rows = rowsById(m_ui->loans, loans);
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const CredentialLoan &loan = loans[index];
        setCells(rows[index], {allowedUseOf(loan.rule), borrowerOf(loan),
                               loan.grant ? shortTime(QDateTime::fromString(loan.grant->time, Qt::ISODate))
                                          : tr("In the settings")});
    }
    updateButton();
}

void CredentialsPage::showUses(const QList<CredentialUseRow> &uses)
{
    const QList<QTreeWidgetItem *> rows = rowsById(m_ui->uses, uses);
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const CredentialRecord &record = uses[index].record;
        const bool isAllowed = record.decision == AuditDecision::Allow;
        setCells(rows[index], {record.act.text(), isAllowed ? tr("Lent") : tr("Denied"), agentTitle(record.agent),
                               shortTime(QDateTime::fromMSecsSinceEpoch(uses[index].time))});
        rows[index]->setIcon(0, toneIcon(isAllowed ? Tone::Good : Tone::Danger));
    }
}

const CredentialLoan *CredentialsPage::selectedLoan() const
{
    const auto loan = std::ranges::find(m_loans, selectedKey(m_ui->loans).toString(), &CredentialLoan::id);
    return loan == m_loans.end() ? nullptr : &*loan;
}

void CredentialsPage::updateButton()
{
    m_ui->revoke->setEnabled(selectedLoan() && selectedLoan()->canBeRevoked() && !m_revoking.isBusy());
}

void CredentialsPage::revoke()
{
    m_revoking.start([host = state().host(), loan = *selectedLoan()] { return revokeCredentialLoan(host, loan); },
                     [this](const Result<> &revoked) {
                         if (revoked)
                             m_ui->message->clear();
                         else
                             m_ui->message->showError(revoked.error());
                         state().reload();
                     });
    updateButton();
}

} // namespace cordon::center
