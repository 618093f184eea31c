#include "app/center/sessions/session_view.h"

#include "app/center/sessions/processes_view.h"
#include "app/center/sessions/session_text.h"
#include "app/center/widgets/badge.h"
#include "app/center/widgets/cells.h"
#include "core/audit/log.h"
#include "ui_session_view.h"

#include <QFileInfo>
#include <QMenu>
#include <QShortcut>

namespace cordon::center {
namespace {

constexpr qsizetype mostListedRows = 500;

QList<QTreeWidgetItem *> numberedRows(QTreeWidget *list, qsizetype count)
{
    QList<QVariant> keys;
    for (qsizetype number = 0; number < std::min(count, mostListedRows); ++number)
        keys << number;
    return matchRows(list, keys);
}

} // namespace

SessionView::SessionView(Host host, QWidget *parent)
    : QWidget(parent), m_host(std::move(host)), m_ui(std::make_unique<Ui::SessionView>()),
      m_timeline(new AuditModel(m_host, this)), m_processes(new ProcessesView(m_host, this))
{
    m_ui->setupUi(this);
    m_ui->back->setIcon(themedIcon("back"));
    m_ui->undo->setIcon(themedIcon("undo"));
    m_ui->undo->setMenu(new QMenu(m_ui->undo));
    m_ui->redo->setIcon(themedIcon("redo"));
    m_ui->tabs->addTab(m_processes, {});
    m_ui->splitter->setSizes({200, 330});
    m_ui->timeline->showEntries(m_timeline, {AuditModel::Files});
    for (QTreeWidget *list : {m_ui->hosts, m_ui->credentials, m_ui->refusals})
        setUpList(list, 0);
    setFocusProxy(m_ui->timeline);

    connect(m_ui->back, &QToolButton::clicked, this, &SessionView::closed);
    new QShortcut(QKeySequence::Back, this, this, &SessionView::closed);
    connect(m_ui->whole, &QPushButton::clicked, m_ui->timeline, &QTableView::clearSelection);
    new QShortcut(Qt::Key_Escape, this, this,
                  [this] { m_run.isEmpty() ? emit closed() : m_ui->timeline->clearSelection(); });
    connect(m_ui->timeline->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &SessionView::followSelection);
    connect(m_ui->timeline, &QTableView::doubleClicked, this, [this] { emit recordWanted(m_run); });
    connect(m_timeline, &AuditModel::modelReset, this, &SessionView::followSelection);
    connect(m_timeline, &AuditModel::progressed, this, [this] {
        if (const int row = m_timeline->rowOfRun(m_wantedRun); row >= 0) {
            m_wantedRun.clear();
            m_ui->timeline->selectRow(row);
        }
    });
    connect(m_ui->undo->menu(), &QMenu::aboutToShow, this, &SessionView::fillUndoMenu);
    connect(m_ui->redo, &QPushButton::clicked, this,
            [this] { offer(UndoDialog::Step::Redo, {{m_report.workspace}}, tr("Take back the latest undo")); });
    connect(m_ui->end, &QPushButton::clicked, this, &SessionView::end);
    connect(m_processes, &ProcessesView::failed, m_ui->message, &MessageBar::showError);
}

SessionView::~SessionView() = default;

void SessionView::open(const QString &session, const QString &run)
{
    for (AsyncTask *task : {&m_loadingReport, &m_loadingChanges, &m_loadingSteps})
        task->cancel();
    m_report = {session};
    m_steps = {};
    m_changes = {};
    m_run.clear();
    m_wantedRun = run;
    m_logSize = -1;
    m_ui->message->clear();
    m_ui->tabs->setCurrentIndex(0);
    m_ui->timeline->clearSelection();
    m_timeline->search({.session = session});
    m_processes->setSession(session);
    showReport();
    showSteps();
    catchUp();
    showChanges();
}

void SessionView::catchUp()
{
    m_timeline->catchUp();
    // An edit is recorded before it is made, so a change of the log causes two reloads. A process that outlives its
    // command adds nothing to the log, so the report is also reloaded while there is one.
    if (const qint64 size = QFileInfo(auditFile(m_host, m_report.id)).size(); std::exchange(m_logSize, size) != size)
        m_reloadsDue = 2;
    const bool isBusy = m_loadingReport.isBusy() || m_loadingChanges.isBusy() || m_loadingSteps.isBusy();
    if (!isBusy && (m_reloadsDue > 0 || !m_report.processes.isEmpty())) {
        m_reloadsDue = std::max(m_reloadsDue - 1, 0);
        loadReport();
    }
}

void SessionView::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->browser->retranslate();
    m_ui->limits->setText(limitsOfUndo().text());
    m_timeline->retranslate();
    m_processes->retranslate();
    showReport();
    showSteps();
    showChanges();
}

// The log, the changes and the count of each run come one after the other, so that the first shows at once.
void SessionView::loadReport()
{
    m_loadingReport.start(
        [host = m_host, id = m_report.id]() -> Result<SessionReport> {
            const Result<AuditSnapshot> logs = AuditSnapshot::take(host);
            if (!logs)
                return logs.error();
            return reportSessions(host, *logs, {id}, SessionFiles::LeftOut).first();
        },
        [this](const Result<SessionReport> &report) {
            if (!report || !report->problems.isEmpty())
                m_ui->message->showError(report ? report->problems.first() : report.error());
            if (!report)
                return;
            const ChangeReport files = m_report.files;
            m_report = *report;
            m_report.files = files;
            showReport();
            loadChanges();
        });
}

void SessionView::loadChanges()
{
    if (m_report.workspace.isEmpty())
        return;
    const ChangeSelection selection{m_report.workspace, m_run, m_run.isEmpty() ? m_report.id : QString()};
    m_loadingChanges.start([host = m_host, selection] { return reportChanges(host, selection); },
                           [this](const Result<ChangeReport> &changes) {
                               // A run that changed nothing has no record in the store, which is no error here.
                               if (!changes && (m_run.isEmpty() || m_steps.byRun.contains(m_run)))
                                   m_ui->message->showError(changes.error());
                               m_changes = changes.valueOr({});
                               if (m_run.isEmpty()) {
                                   m_report.files = m_changes;
                                   showReport();
                               }
                               showChanges();
                               loadSteps();
                           });
}

void SessionView::loadSteps()
{
    if (m_loadingSteps.isBusy())
        return;
    m_loadingSteps.start(
        [host = m_host, session = ChangeSelection{m_report.workspace, {}, m_report.id},
         known = m_steps](const AsyncTask::Cancelled &cancelled) {
            return findSessionSteps(host, session, known, [&] { return cancelled.load(); });
        },
        [this](const Result<SessionSteps> &steps) {
            if (!steps)
                return m_ui->message->showError(steps.error());
            m_steps = *steps;
            showSteps();
        });
}

void SessionView::showReport()
{
    const bool isLoaded = !m_report.workspace.isEmpty();
    m_ui->title->setText(isLoaded ? SessionText::title(m_report.agents, m_report.workspace) : QString());
    m_ui->period->setText(isLoaded ? SessionText::period(m_report) : QString());
    const QList<SessionText::Fact> facts = isLoaded ? SessionText::facts(m_report) : QList<SessionText::Fact>();
    QList<Badge *> badges = m_ui->facts->findChildren<Badge *>();
    while (badges.size() < facts.size())
        badges << new Badge(m_ui->facts);
    for (qsizetype number = 0; number < badges.size(); ++number)
        badges[number]->setState(facts.value(number).tone, facts.value(number).text);
    m_ui->end->setVisible(!m_report.processes.isEmpty());
    m_ui->tabs->setTabText(m_ui->tabs->indexOf(m_processes), tr("Processes"));
    showLists();
}

void SessionView::showLists()
{
    const auto showUse = [](QTreeWidgetItem *row, const QString &what, qint64 allowed, qint64 denied) {
        setCells(row, {what, QLocale().toString(allowed), QLocale().toString(denied)});
        row->setIcon(0, toneIcon(denied > 0 ? Tone::Danger : Tone::Good));
    };
    qsizetype next = 0;
    for (QTreeWidgetItem *row : numberedRows(m_ui->hosts, m_report.hosts.size())) {
        const SessionReport::Destination &host = m_report.hosts[next++];
        showUse(row, host.name, host.allowed, host.refused);
    }
    next = 0;
    for (QTreeWidgetItem *row : numberedRows(m_ui->credentials, m_report.credentials.size())) {
        const SessionReport::Credential &use = m_report.credentials[next++];
        showUse(row, use.act.text(), use.lent, use.refused);
    }
    next = m_report.refusals.size();
    for (QTreeWidgetItem *row : numberedRows(m_ui->refusals, m_report.refusals.size())) {
        const SessionReport::Refusal &refusal = m_report.refusals[--next];
        const bool saysItAll = refusal.event == nameOf(AuditEvent::Violation);
        setCells(row, {(saysItAll ? QString() : refusal.subject + " — ") + refusal.reason.text(),
                       shortTime(QDateTime::fromString(refusal.time, Qt::ISODateWithMs))});
    }
}

void SessionView::showChanges()
{
    const bool isLoading = m_loadingChanges.isBusy() || m_report.workspace.isEmpty();
    m_ui->scope->setText(m_run.isEmpty() ? tr("Changes of the whole session") : tr("Changes of this step"));
    m_ui->whole->setVisible(!m_run.isEmpty());
    m_ui->browser->setEmptyText({}, isLoading ? tr("Finding the changes…") : tr("No file of the project changed"));
    m_ui->browser->showChanges(
        m_changes.changes, m_changes.workspace,
        [changes = m_changes.changes](qsizetype number) { return diffOf(changes[number], -1); },
        msg("Changes", "%1 cannot be undone. %2"));
    const QStringList others = SessionText::besideTheFiles(m_changes);
    m_ui->others->setText(others.join(u' '));
    m_ui->others->setVisible(!others.isEmpty());
}

void SessionView::showSteps()
{
    QHash<QString, QString> cells;
    for (const auto &[run, step] : m_steps.byRun.asKeyValueRange()) {
        cells[run] = step.isUndone    ? tr("Undone")
                     : step.files > 0 ? tr("%Ln file(s)", nullptr, static_cast<int>(step.files))
                                      : QString("Git");
    }
    m_timeline->setFileCells(cells);
    m_ui->undo->setEnabled(!std::ranges::all_of(m_steps.byRun, &SessionSteps::Step::isUndone));
    m_ui->redo->setEnabled(m_steps.canRedo);
}

void SessionView::followSelection()
{
    const int row = m_ui->timeline->selectedRow();
    const QString run = row < 0 ? QString() : m_timeline->textAt(row).run;
    if (std::exchange(m_run, run) == run)
        return;
    m_changes = run.isEmpty() ? m_report.files : ChangeReport();
    loadChanges();
    showChanges();
}

void SessionView::fillUndoMenu()
{
    QMenu *menu = m_ui->undo->menu();
    menu->clear();
    const auto add = [&](const QString &text, bool isPossible, const UndoRequest &request, const QString &title) {
        menu->addAction(text, this, [this, request, title] { offer(UndoDialog::Step::Undo, request, title); })
            ->setEnabled(isPossible);
    };
    const QString &workspace = m_report.workspace;
    const int row = m_ui->timeline->selectedRow();
    const QString what = row < 0 ? QString() : m_timeline->textAt(row).summary;
    const bool isLeft = m_steps.byRun.contains(m_run) && !m_steps.byRun[m_run].isUndone;
    const ChangeSelection session{workspace, {}, m_report.id};
    const QByteArray file = m_ui->browser->selectedPath();

    add(tr("The selected file…"), !file.isEmpty() && (m_run.isEmpty() || isLeft),
        {m_run.isEmpty() ? session : ChangeSelection{workspace, m_run}, {file}},
        tr("Undo the changes to %1").arg(excerpt(nameFrom(workspace, file))));
    add(tr("The selected step…"), isLeft, {{workspace, m_run}}, tr("Undo “%1”").arg(what));
    add(tr("The selected step and all after it…"), !m_run.isEmpty(), {{workspace, {}, {}, m_run}},
        tr("Undo everything since “%1”").arg(what));
    add(tr("The whole session…"), true, {session}, tr("Undo the whole session"));
}

void SessionView::offer(UndoDialog::Step step, const UndoRequest &request, const QString &title)
{
    auto *dialog = new UndoDialog(m_host, step, request, title, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::finished, this, [this] {
        m_ui->timeline->clearSelection();
        m_ui->timeline->setFocus();
        catchUp();
    });
    dialog->open();
}

void SessionView::end()
{
    m_ending.start([host = m_host, id = m_report.id] { return endSession(host, id); },
                   [this](const Result<EndedSession> &ended) {
                       if (!ended)
                           m_ui->message->showError(ended.error());
                       catchUp();
                   });
}

} // namespace cordon::center
