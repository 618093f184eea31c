#include "app/center/approvals/approvals_page.h"

#include "app/center/app_state.h"
#include "app/center/approvals/request_view.h"
#include "app/center/editing/offer.h"
#include "app/center/widgets/cells.h"
#include "app/center/widgets/empty_state.h"
#include "core/approval/queue.h"
#include "core/base/paths.h"
#include "ui_approvals_page.h"

#include <QDateTime>

namespace cordon::center {
namespace {

// Returns two labels: how long a grant holds, and where.
std::pair<QString, QString> reachOf(const Grant &grant)
{
    if (grant.scope == AnswerScope::Session)
        return {ApprovalsPage::tr("Session %1").arg(grant.session), fileNameOf(grant.workspace)};
    if (grant.scope == AnswerScope::Project)
        return {ApprovalsPage::tr("For the project"), fileNameOf(grant.project)};
    return {ApprovalsPage::tr("Always"), ApprovalsPage::tr("Every workspace")};
}

} // namespace

ApprovalsPage::ApprovalsPage(AppState &state) : Page(state), m_ui(std::make_unique<Ui::ApprovalsPage>())
{
    m_ui->setupUi(this);
    setUpList(m_ui->waiting, 0);
    setUpList(m_ui->grants, 0);
    m_noRequests = EmptyState::over(m_ui->waiting);
    m_noGrants = EmptyState::over(m_ui->grants);

    const auto openPopup = [this] { emit this->state().answerWanted(selectedRequest()); };
    connect(m_ui->answer, &QPushButton::clicked, this, openPopup);
    connect(m_ui->waiting, &QTreeWidget::itemActivated, this, openPopup);
    connect(m_ui->deny, &QPushButton::clicked, this, [this] {
        if (const Result<> sent = this->state().approvals().answer(selectedRequest(), {}); !sent)
            m_ui->message->showError(sent.error());
    });
    connect(m_ui->revoke, &QPushButton::clicked, this, &ApprovalsPage::revoke);
    for (QTreeWidget *list : {m_ui->waiting, m_ui->grants})
        connect(list, &QTreeWidget::itemSelectionChanged, this, &ApprovalsPage::updateButtons);
    connect(&state.approvals(), &ApprovalQueue::changed, this, &ApprovalsPage::showQueue);

    connect(&state, &AppState::preferencesChanged, this, &ApprovalsPage::showMissed);
    // The run that asked writes a grant, and sessions expire, without a word to this process.
    connect(&m_tick, &QTimer::timeout, this, [this] {
        if (isVisible() && !m_loading.isBusy())
            refresh();
    });
    m_tick.start(1000);
}

ApprovalsPage::~ApprovalsPage() = default;

void ApprovalsPage::retranslate()
{
    m_ui->retranslateUi(this);
    m_noGrants->setContent(
        "trust", tr("No answer is kept"),
        tr("What you allow or deny for more than one time is listed here, where you can take it back."));
}

void ApprovalsPage::refresh()
{
    showQueue();
    showMissed();
    loadGrants();
}

void ApprovalsPage::showMissed()
{
    QStringList lines;
    for (const MissedRequest &missed : state().preferences().missed)
        lines.prepend(shortTime(missed.time) + "  " + missed.who + ": " + excerpt(missed.about, 100));
    if (lines.isEmpty())
        return m_ui->missed->clear();
    lines.prepend(tr("%n request(s) got no answer in time, and were denied.", nullptr, static_cast<int>(lines.size())));
    const auto dismiss = [this] {
        state().changePreferences([](Preferences &preferences) { preferences.missed.clear(); });
    };
    showWithOffers(*m_ui->missed, Tone::Warning, firstLines(lines, 4), {{tr("Dismiss"), dismiss}});
}

void ApprovalsPage::showQueue()
{
    const ApprovalQueue &queue = state().approvals();
    if (queue.isListening()) {
        m_noRequests->setContent(
            "approvals", tr("Nothing is waiting"),
            tr("When a command needs your decision, a popup asks, even if this window is closed."));
    } else {
        m_noRequests->setContent(
            "approvals", tr("Requests go elsewhere"),
            tr("Another approver is listening, in a terminal or an editor. This window takes over when it ends."));
    }
    QList<QVariant> ids;
    for (const WaitingRequest &waiting : queue.waiting())
        ids << waiting.id;
    const QList<QTreeWidgetItem *> rows = matchRows(m_ui->waiting, ids);
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const WaitingRequest &waiting = queue.waiting()[index];
        const ApprovalRequest &request = waiting.request;
        setCells(rows[index], {request.about(), request.sandboxed ? tr("In the sandbox") : tr("On the host"),
                               askerOf(request), fileNameOf(request.workspace),
                               waiting.pausedWith ? tr("Paused") : tr("%n second(s)", nullptr, waiting.secondsLeft())});
        rows[index]->setIcon(0, request.sandboxed ? themedIcon(request.traits().icon) : toneIcon(Tone::Danger));
    }
    updateButtons();
}

void ApprovalsPage::loadGrants()
{
    m_loading.start([host = state().host()] { return listGrants(host); },
                    [this](const Result<QList<Grant>> &grants) {
                        if (!grants)
                            m_ui->message->showError(grants.error());
                        showGrants(grants.valueOr({}));
                    });
}

void ApprovalsPage::showGrants(const QList<Grant> &grants)
{
    QList<QVariant> ids;
    for (const Grant &grant : grants)
        ids << grant.id;
    const QList<QTreeWidgetItem *> rows = matchRows(m_ui->grants, ids);
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const Grant &grant = grants[index];
        const auto [lasts, where] = reachOf(grant);
        setCells(rows[index], {grant.rule, grant.denies ? tr("Denied") : tr("Allowed"), lasts, where,
                               shortTime(QDateTime::fromString(grant.time, Qt::ISODate))});
        rows[index]->setIcon(0, themedIcon(traitsOf(grant.kind).icon));
    }
    updateButtons();
}

void ApprovalsPage::updateButtons()
{
    m_ui->answer->setEnabled(selectedRequest() != 0);
    m_ui->deny->setEnabled(selectedRequest() != 0);
    m_ui->revoke->setEnabled(selectedKey(m_ui->grants).isValid() && !m_revoking.isBusy());
}

void ApprovalsPage::revoke()
{
    m_revoking.start(
        [host = state().host(), id = selectedKey(m_ui->grants).toString()] { return revokeGrant(host, id); },
        [this](const Result<Grant> &revoked) {
            if (revoked)
                m_ui->message->clear();
            else
                m_ui->message->showError(revoked.error());
            loadGrants();
        });
    updateButtons();
}

quint64 ApprovalsPage::selectedRequest() const
{
    return selectedKey(m_ui->waiting).toULongLong();
}

} // namespace cordon::center
