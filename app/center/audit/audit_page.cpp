#include "app/center/audit/audit_page.h"

#include "app/center/app_state.h"
#include "app/center/audit/audit_model.h"
#include "app/center/audit/prune_dialog.h"
#include "app/center/audit/record_pane.h"
#include "app/center/sessions/sessions_page.h"
#include "app/center/widgets/cells.h"
#include "app/center/widgets/empty_state.h"
#include "core/audit/export.h"
#include "core/audit/verify.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "ui_audit_page.h"

#include <QClipboard>
#include <QDateTime>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QShortcut>

namespace cordon::center {
namespace {

QString describeProblems(const AuditVerification &verification)
{
    constexpr qsizetype mostListed = 4;
    QList<Error> problems;
    for (const VerifiedLog &log : verification.logs)
        problems << log.problems;
    QStringList lines{AuditPage::tr("The audit log was changed after it was written.")};
    for (const Error &problem : problems.mid(0, mostListed))
        lines << problem.text();
    if (const auto more = static_cast<int>(problems.size() - mostListed); more > 0)
        lines << AuditPage::tr("And %n more place(s).", nullptr, more);
    return lines.join(u'\n');
}

} // namespace

AuditPage::AuditPage(AppState &state)
    : Page(state), m_ui(std::make_unique<Ui::AuditPage>()), m_model(new AuditModel(state.host(), this)),
      m_pane(new RecordPane(state, this))
{
    m_ui->setupUi(this);
    m_ui->splitter->addWidget(m_pane);
    m_ui->splitter->setStretchFactor(0, 1);
    m_ui->table->showEntries(m_model,
                             {AuditModel::Agent, AuditModel::Workspace, AuditModel::Session, AuditModel::DecidedBy});
    m_empty = EmptyState::over(m_ui->table);

    connect(m_empty, &EmptyState::actionTriggered, this, [this] { m_ui->filters->searchFor({}); });
    connect(m_ui->filters, &AuditFilters::changed, this, [this] {
        m_hasSearched = true;
        m_model->search(m_ui->filters->filter());
    });
    connect(m_ui->table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &AuditPage::showSelection);
    connect(m_ui->table, &QWidget::customContextMenuRequested, this, &AuditPage::showMenu);
    connect(m_model, &AuditModel::progressed, this, &AuditPage::showProgress);
    connect(m_model, &AuditModel::dataChanged, this, &AuditPage::showSelection);
    connect(m_model, &AuditModel::modelReset, this, [this] {
        m_pane->clear();
        if (std::exchange(m_selectsFirst, false))
            m_ui->table->selectRow(0);
    });
    connect(m_pane, &RecordPane::sessionWanted, this, [this](const QString &session, const QString &run) {
        emit navigate("sessions", SessionsPage::subjectFor(session, run));
    });
    connect(m_ui->prune, &QPushButton::clicked, this, [this] { PruneDialog(this->state().host(), this).exec(); });
    connect(m_ui->verify, &QPushButton::clicked, this, &AuditPage::verify);
    connect(m_ui->exportButton, &QPushButton::clicked, this, &AuditPage::exportRecords);
    connect(&m_task, &AsyncTask::busyChanged, this, &AuditPage::showProgress);
    new QShortcut(QKeySequence::Find, this, m_ui->filters, qOverload<>(&QWidget::setFocus));

    connect(&m_live, &QTimer::timeout, this, [this] {
        if (isVisible())
            m_model->catchUp();
    });
    m_live.start(1000);
}

AuditPage::~AuditPage() = default;

void AuditPage::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->filters->retranslate();
    m_ui->message->clear();
    m_model->retranslate();
    m_pane->retranslate();
    showProgress();
}

void AuditPage::refresh()
{
    m_ui->filters->setCurrentWorkspace(state().workspace());
    if (std::exchange(m_hasSearched, true))
        m_model->catchUp();
    else
        m_model->search(m_ui->filters->filter());
}

void AuditPage::reveal(const QString &subject)
{
    m_selectsFirst = true;
    m_ui->filters->searchFor(subject);
}

void AuditPage::showMenu(QPoint position)
{
    const int row = m_ui->table->selectedRow();
    const Result<Json> record = row < 0 ? Error() : m_model->snapshot().record(m_model->entryAt(row).lead);
    if (!record)
        return;
    QMenu menu(this);
    const auto offerFilter = [&](const QString &text, const char *key, void (AuditFilters::*choose)(const QString &)) {
        const QString value = stringAt(*record, key);
        menu.addAction(text, this, [this, choose, value] { (m_ui->filters->*choose)(value); })
            ->setEnabled(!value.isEmpty());
    };
    offerFilter(tr("Only this session"), "session", &AuditFilters::showOnlySession);
    offerFilter(tr("Only this agent"), "agent", &AuditFilters::showOnlyAgent);
    offerFilter(tr("Only this workspace"), "workspace", &AuditFilters::showOnlyWorkspace);
    menu.addSeparator();
    menu.addAction(tr("Copy"), this, [text = summaryOf(*record)] {
        QGuiApplication::clipboard()->setText(visible(text, Layout::KeepLines));
    });
    menu.addAction(m_model->isNewestFirst() ? tr("Oldest first") : tr("Newest first"), this,
                   [this] { emit m_ui->table->horizontalHeader()->sectionClicked(AuditModel::Time); });
    menu.exec(m_ui->table->viewport()->mapToGlobal(position));
}

void AuditPage::showProgress()
{
    const bool isSearching = m_model->isSearching();
    m_ui->progress->setVisible(isSearching || m_task.isBusy());
    m_ui->verify->setEnabled(!m_task.isBusy());
    m_ui->exportButton->setEnabled(!m_task.isBusy() && m_model->rowCount() > 0);
    m_ui->count->setText(isSearching ? tr("Searching…") : tr("%Ln row(s)", nullptr, m_model->rowCount()));

    if (isSearching)
        m_empty->setContent({}, {});
    else if (m_model->filter() != AuditFilter())
        m_empty->setContent("search", tr("No record matches"), {}, tr("Clear the filters"));
    else
        m_empty->setContent("audit", tr("Nothing is recorded yet"),
                            tr("Every command, connection and change of settings will appear here as it happens."));
    if (m_model->problems().isEmpty())
        m_ui->unreadable->clear();
    else
        m_ui->unreadable->showError(m_model->problems().first());
}

void AuditPage::showSelection()
{
    if (const int row = m_ui->table->selectedRow(); row >= 0)
        m_pane->showRecord(m_model->snapshot(), m_model->entryAt(row).lead);
    else
        m_pane->clear();
}

void AuditPage::verify()
{
    showBusy(tr("Checking the hash chains…"));
    m_task.start(
        [host = state().host()](const AsyncTask::Cancelled &cancelled) {
            return verifyAudit(host, {}, [&] { return cancelled.load(); });
        },
        [this](const Result<AuditVerification> &verification) {
            if (!verification)
                return showResult(Tone::Danger, verification.error().text());
            if (!verification->isIntact())
                return showResult(Tone::Danger, describeProblems(*verification));
            QStringList lines{
                tr("The hash chain is intact over %Ln record(s). It is not signed, so a program that runs "
                   "as you outside the sandbox could have rewritten all of it.",
                   nullptr, static_cast<int>(verification->records()))};
            for (const VerifiedLog &log : verification->logs) {
                for (const Error &note : log.notes.mid(0, std::max<qsizetype>(4 - lines.size(), 0)))
                    lines << note.text();
            }
            showResult(Tone::Good, lines.join(u'\n'));
        });
}

void AuditPage::exportRecords()
{
    const QStringList formats{tr("Spreadsheet (*.csv)"), tr("JSON Lines (*.jsonl)")};
    QFileDialog dialog(this, tr("Export the matching records"), state().host().home);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(formats);
    dialog.setDefaultSuffix("csv");
    dialog.selectFile("cordon-audit");
    connect(&dialog, &QFileDialog::filterSelected, this,
            [&](const QString &format) { dialog.setDefaultSuffix(format == formats[0] ? "csv" : "jsonl"); });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().value(0);
    const AuditFormat format = path.endsWith(".csv", Qt::CaseInsensitive) ? AuditFormat::Csv : AuditFormat::JsonLines;

    showBusy(tr("Exporting…"));
    m_task.start(
        [snapshot = m_model->snapshot(), filter = m_model->filter(), format,
         path](const AsyncTask::Cancelled &cancelled) {
            return exportAuditToFile(snapshot, filter, format, path, [&] { return cancelled.load(); });
        },
        [this, path](const Result<AuditOmissions> &omitted) {
            if (!omitted)
                return showResult(Tone::Danger, omitted.error().text());
            QStringList lines{tr("Exported to %1.").arg(visible(path))};
            if (omitted->damagedLines > 0)
                lines << tr("%n damaged line(s) left out.", nullptr, static_cast<int>(omitted->damagedLines));
            for (const Error &problem : omitted->problems.mid(0, 3))
                lines << problem.text();
            showResult(lines.size() > 1 ? Tone::Warning : Tone::Good, lines.join(u'\n'));
        });
}

void AuditPage::showBusy(const QString &text)
{
    m_ui->message->showMessage(Tone::Info, text);
    m_ui->message->addButton(tr("Cancel"), [this] {
        m_task.cancel();
        m_ui->message->clear();
    });
}

void AuditPage::showResult(Tone tone, const QString &text)
{
    m_ui->message->showMessage(tone, text);
    m_ui->message->addButton(tr("Dismiss"), [this] { m_ui->message->clear(); });
}

} // namespace cordon::center
