#include "app/center/trust/trust_page.h"

#include "app/center/app_state.h"
#include "app/center/editing/wording.h"
#include "app/center/widgets/cells.h"
#include "core/base/text.h"
#include "ui_trust_page.h"

#include <QDateTime>
#include <QMessageBox>

namespace cordon::center {
namespace {

// A paragraph that names the hooks, servers and other programs, or nothing.
QString whatRuns(const TrustItems &items)
{
    QStringList lines;
    for (const TrustItem &item : items) {
        const QStringList programs = item.runsCode() ? item.namedPrograms() : QStringList();
        if (item.runsCode())
            lines << "• " + item.roleTitle().text() + ": " +
                         excerpt(programs.isEmpty() ? item.name() : programs.join("; "), 120);
    }
    return lines.isEmpty() ? QString()
                           : "\n\n" + TrustPage::tr("Agents and editors may run these:") + u'\n' + firstLines(lines);
}

} // namespace

TrustPage::TrustPage(AppState &state) : Page(state), m_ui(std::make_unique<Ui::TrustPage>())
{
    m_ui->setupUi(this);
    m_ui->reread->setIcon(themedIcon("refresh"));
    m_ui->itemName->setMinimumWidth(1);
    m_ui->items->header()->setStretchLastSection(false);
    m_ui->items->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_ui->items->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_ui->content->setStretchFactor(1, 1);
    m_ui->content->setSizes({330, 670});
    connect(m_ui->items, &QTreeWidget::currentItemChanged, this, &TrustPage::showItem);
    connect(m_ui->items, &QTreeWidget::currentItemChanged, this,
            [this] { m_selected = m_rows.value(m_ui->items->currentIndex().row(), {{TrustItem()}}).item().name(); });
    connect(m_ui->whole, &QCheckBox::toggled, this, &TrustPage::showItem);
    connect(m_ui->approve, &QPushButton::clicked, this, &TrustPage::approve);
    connect(m_ui->revoke, &QPushButton::clicked, this, &TrustPage::revoke);
    connect(m_ui->reread, &QToolButton::clicked, this, &TrustPage::refresh);
    connect(m_ui->empty, &EmptyState::actionTriggered, this, &TrustPage::refresh);
    connect(&m_changing, &AsyncTask::busyChanged, this, &TrustPage::showSummary);
    connect(&state, &AppState::workspaceChanged, this, [this] {
        m_report.reset();
        m_ui->message->clear();
        showSummary();
    });
}

TrustPage::~TrustPage() = default;

void TrustPage::reveal(const QString &subject)
{
    m_selected = subject;
    if (m_report)
        showItems();
}

void TrustPage::refresh()
{
    m_reading.start([host = state().host(), workspace = state().workspace()] { return inspectTrust(host, workspace); },
                    [this](TrustReport report) { takeReport(std::move(report)); });
}

void TrustPage::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->diff->setTitles(tr("As you approved it"), tr("Now"));
    showSummary();
    if (m_report)
        showItems();
}

// Not every protected file is watched, and the user may come back from an editor.
bool TrustPage::event(QEvent *event)
{
    if (event->type() == QEvent::WindowActivate && isVisible())
        refresh();
    return Page::event(event);
}

void TrustPage::takeReport(TrustReport report)
{
    const bool isSameContent = m_report && m_report->fingerprint == report.fingerprint;
    if (isSameContent && m_report->state == report.state && m_report->approvedAt == report.approvedAt)
        return;
    if (m_report && !isSameContent && m_ui->approve->isVisible() && report.state != TrustState::Trusted)
        m_ui->message->showMessage(Tone::Warning, tr("The content changed after it was shown. Review it again."));
    m_report = std::move(report);
    showSummary();
    showItems();
}

void TrustPage::showSummary()
{
    const TrustState trust = m_report ? m_report->state : TrustState::None;
    const bool hasContent = trust != TrustState::None;
    for (QWidget *part : std::array<QWidget *, 3>{m_ui->summary, m_ui->content, m_ui->limits})
        part->setVisible(hasContent);
    m_ui->reading->setVisible(!m_report || m_changing.isBusy());
    m_ui->empty->setVisible(!hasContent);
    showCaution();
    if (!m_report)
        return m_ui->empty->setContent("trust", tr("Reading the protected content…"));
    if (state().workspace().isEmpty())
        return m_ui->empty->setContent("folder", tr("No workspace"),
                                       tr("Choose a workspace to see what it asks you to trust."));
    m_ui->empty->setContent("trust", tr("Nothing to trust here"),
                            tr("This workspace has no agent instructions, hooks, MCP servers or settings that would "
                               "need your approval."),
                            tr("Read again"));
    showState();
}

void TrustPage::showState()
{
    const TrustState trust = m_report->state;
    const QDateTime time = QDateTime::fromString(m_report->approvedAt, Qt::ISODate).toLocalTime();
    const QString when = time.toString("yyyy-MM-dd HH:mm");
    const int changes = static_cast<int>(m_report->changes.size());
    if (trust == TrustState::Trusted) {
        m_ui->state->setText(tr("Trusted"));
        m_ui->explanation->setText(
            m_report->approvedIn == state().workspace()
                ? tr("You approved this content on %1. Any change withdraws the approval.").arg(when)
                : tr("You approved the same content on %1, in the worktree %2.")
                      .arg(when, shortPath(m_report->approvedIn, state())));
    } else if (trust == TrustState::Changed && state().context() && state().context()->trust.changedOnlyInstructions) {
        m_ui->state->setText(tr("Changed since you approved it"));
        m_ui->explanation->setText(
            tr("Only instructions changed after your approval of %1, so the project's settings still apply.")
                .arg(when));
    } else if (trust == TrustState::Changed) {
        m_ui->state->setText(tr("Changed since you approved it"));
        m_ui->explanation->setText(tr("%n item(s) changed after your approval of %1. The project's protected settings "
                                      "are withheld until you approve again.",
                                      nullptr, changes)
                                       .arg(when));
    } else {
        m_ui->state->setText(tr("Not trusted"));
        m_ui->explanation->setText(tr("These items can make an agent run code or follow instructions. The project's "
                                      "protected settings are withheld until you approve them."));
    }
    const Tone tone = trust == TrustState::Trusted ? Tone::Good : Tone::Warning;
    m_ui->stateIcon->setPixmap(toneIcon(tone).pixmap(22, 22));
    m_ui->fingerprint->setText(m_report->fingerprint);
    m_ui->approve->setVisible(trust != TrustState::Trusted);
    m_ui->approve->setEnabled(m_report->canBeApproved() && !m_changing.isBusy());
    m_ui->revoke->setVisible(trust != TrustState::Untrusted);
    m_ui->revoke->setEnabled(!m_changing.isBusy());
}

void TrustPage::showCaution()
{
    if (!m_report)
        return m_ui->caution->clear();
    const TrustItems &items = m_report->items;
    QStringList lines;
    if (const auto blocker = std::ranges::find_if(items, &TrustItem::blocksApproval); blocker != items.end())
        lines << Error{blocker->formNote(), blocker->name()}.text();
    if (const auto off = std::ranges::find_if(items, &TrustItem::switchesHooksOff); off != items.end())
        lines << tr("%1 switches an agent's hooks off, so its commands would bypass Cordon.").arg(visible(off->name()));
    if (!m_report->snapshotProblem.isEmpty())
        lines << m_report->snapshotProblem.text();
    m_ui->caution->showMessage(Tone::Danger, lines.join(u'\n'));
}

void TrustPage::showItems()
{
    const bool hasChanges = m_report->state == TrustState::Changed;
    m_rows = hasChanges ? m_report->changes : QList<TrustChange>();
    const qsizetype changes = m_rows.size();
    QSet<QByteArray> listed;
    for (const TrustChange &change : std::as_const(m_rows))
        listed << change.item().id();
    for (const TrustItem &item : m_report->items) {
        if (!listed.contains(item.id()))
            m_rows << TrustChange{item, item};
    }
    QList<QTreeWidgetItem *> rows;
    qsizetype selected = 0;
    for (const TrustChange &change : std::as_const(m_rows)) {
        const TrustItem &item = change.item();
        const bool isChange = rows.size() < changes;
        const QString kind = !change.before ? tr("New") : !change.after ? tr("Removed") : tr("Changed");
        auto *row =
            new QTreeWidgetItem({item.roleTitle().text() + u'\n' + visible(item.name()), isChange ? kind : QString()});
        row->setToolTip(0, plainToolTip(item.name()));
        if (isChange)
            row->setIcon(1, toneIcon(Tone::Warning));
        if (item.blocksApproval() || item.switchesHooksOff())
            row->setIcon(0, toneIcon(Tone::Danger));
        selected = item.name() == m_selected ? rows.size() : selected;
        rows << row;
    }
    {
        const QSignalBlocker quiet(m_ui->items);
        m_ui->items->clear();
        m_ui->items->addTopLevelItems(rows);
        m_ui->items->setColumnHidden(1, !hasChanges);
        m_ui->items->setCurrentItem(rows.value(selected));
    }
    showItem();
}

void TrustPage::showItem()
{
    m_comparing.cancel();
    const int row = m_ui->items->currentIndex().row();
    m_ui->detail->setVisible(row >= 0);
    if (row < 0 || !m_report)
        return;
    const TrustChange &change = m_rows[row];
    const TrustItem &item = change.item();
    const bool isChange = m_report->state == TrustState::Changed && row < m_report->changes.size();
    const bool asDiff = isChange && !m_ui->whole->isChecked();
    m_ui->itemName->setText(visible(item.name()));
    m_ui->itemRole->setState(Tone::Neutral, item.roleTitle().text());
    m_ui->executable->setState(Tone::Warning, item.isExecutable ? tr("Executable") : QString());
    m_ui->whole->setVisible(isChange);
    const bool changedMode = change.before && change.after && change.before->isExecutable != item.isExecutable;
    const Message note =
        item.formNote().isEmpty() && (changedMode || !change.after) ? change.summary() : item.formNote();
    m_ui->itemNote->showMessage(item.blocksApproval() ? Tone::Danger : Tone::Warning, note.text());
    m_ui->diff->setVisible(asDiff);
    m_ui->text->setVisible(!asDiff);

    const QString fileName = item.key.isEmpty() ? QString::fromUtf8(item.path) : QString("value.json");
    m_ui->diff->showDiff({}, {});
    if (asDiff) {
        m_comparing.start([change] { return change.diff(-1); },
                          [this, fileName](const TextDiff &diff) { m_ui->diff->showDiff(diff, fileName); });
    } else {
        m_ui->text->showText(item.formNote().isEmpty() ? QString::fromUtf8(item.content) : item.digest);
        m_ui->text->setLanguageOfFile(fileName);
    }
}

void TrustPage::approve()
{
    // Taken before the question, so that nothing that loads meanwhile is approved unseen.
    const QString fingerprint = m_report->fingerprint;
    const QString details = tr("The project's allowed commands, allowed hosts, toolchain folders and judge prompt will "
                               "apply, until any protected item changes.");
    const QString workspace = state().workspace();
    if (confirm(tr("Trust %1?").arg(visible(workspace)),
                details + whatRuns(m_report->items) + "\n\n" + tr("Fingerprint: %1").arg(fingerprint.left(16) + u'…'),
                tr("Approve")))
        change([host = state().host(), workspace, fingerprint] { return approveTrust(host, workspace, fingerprint); });
}

void TrustPage::revoke()
{
    const QString workspace = state().workspace();
    if (confirm(tr("Stop trusting %1?").arg(visible(workspace)),
                tr("The approval and its snapshot are removed, for every worktree of this repository."), tr("Revoke")))
        change([host = state().host(), workspace] { return revokeTrust(host, workspace); });
}

bool TrustPage::confirm(const QString &question, const QString &details, const QString &verb)
{
    QMessageBox box(QMessageBox::NoIcon, tr("Workspace trust"), question + "\n\n" + details, QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    box.setIconPixmap(themedIcon("trust", Tone::Info).pixmap(40, 40));
    const QPushButton *yes = box.addButton(verb, QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == yes;
}

void TrustPage::change(const std::function<Result<>()> &work)
{
    m_ui->message->clear();
    m_changing.start(work, [this](const Result<> &done) {
        if (!done)
            m_ui->message->showError(done.error());
        state().reload();
    });
}

} // namespace cordon::center
