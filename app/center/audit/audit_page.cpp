#include "app/center/audit/audit_page.h"

#include "app/center/app_state.h"
#include "app/center/audit/audit_model.h"
#include "app/center/audit/record_pane.h"
#include "app/center/widgets/cells.h"
#include "app/center/widgets/empty_state.h"
#include "core/audit/export.h"
#include "core/audit/verify.h"
#include "core/base/text.h"
#include "ui_audit_page.h"

#include <QDateTime>
#include <QFileDialog>
#include <QScrollBar>
#include <QShortcut>

namespace cordon::center {
namespace {

// These follow the entries of the form's boxes.
enum ResultChoice { AnyResult, OnlyAllowed, OnlyRefused, OnlyBlocked };
constexpr std::array hoursOfPeriods{0, 1, 24, 7 * 24, 30 * 24};

QString titleInFilter(AuditEvent event)
{
    switch (event) {
    case AuditEvent::Command:
        return AuditPage::tr("Commands");
    case AuditEvent::Exit:
        return AuditPage::tr("Exits");
    case AuditEvent::Network:
        return AuditPage::tr("Connections");
    case AuditEvent::Credential:
        return AuditPage::tr("Credentials");
    case AuditEvent::Read:
        return AuditPage::tr("Questions about reading");
    case AuditEvent::Write:
        return AuditPage::tr("Protected writes");
    case AuditEvent::Violation:
        return AuditPage::tr("Violations");
    case AuditEvent::Trust:
        return AuditPage::tr("Trust");
    case AuditEvent::Settings:
        return AuditPage::tr("Settings");
    case AuditEvent::Undo:
        return AuditPage::tr("Undo");
    }
    return {};
}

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
        lines << AuditPage::tr("“cordon audit verify” lists %n more place(s).", nullptr, more);
    return lines.join(u'\n');
}

} // namespace

AuditPage::AuditPage(AppState &state)
    : Page(state), m_ui(std::make_unique<Ui::AuditPage>()), m_model(new AuditModel(state.host(), this)),
      m_pane(new RecordPane(state, this))
{
    m_ui->setupUi(this);
    for (const AuditEvent event : allValuesOf<AuditEvent>())
        m_ui->event->addItem(titleInFilter(event), static_cast<int>(event));
    m_ui->splitter->addWidget(m_pane);
    m_ui->splitter->setStretchFactor(0, 1);
    m_ui->search->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    m_ui->sessionFilter->setIcon(themedIcon("remove"));
    m_ui->sessionFilter->hide();
    setUpTable();

    m_typing.setSingleShot(true);
    m_typing.setInterval(250);
    connect(&m_typing, &QTimer::timeout, this, &AuditPage::search);
    connect(m_ui->search, &QLineEdit::textEdited, &m_typing, qOverload<>(&QTimer::start));
    connect(m_ui->search, &QLineEdit::returnPressed, this, &AuditPage::search);
    for (QComboBox *box : {m_ui->event, m_ui->result, m_ui->period, m_ui->scope})
        connect(box, &QComboBox::activated, this, &AuditPage::search);
    const auto showSession = [this](const QString &session) {
        m_session = session;
        search();
    };
    connect(m_pane, &RecordPane::sessionWanted, this, showSession);
    connect(m_ui->sessionFilter, &QPushButton::clicked, this, [showSession] { showSession({}); });
    connect(m_ui->verify, &QPushButton::clicked, this, &AuditPage::verify);
    connect(m_ui->exportButton, &QPushButton::clicked, this, &AuditPage::exportRecords);
    connect(&m_task, &AsyncTask::busyChanged, this, &AuditPage::showProgress);
    new QShortcut(QKeySequence::Find, this, m_ui->search, qOverload<>(&QWidget::setFocus));

    connect(&m_live, &QTimer::timeout, this, [this] {
        if (isVisible())
            m_model->catchUp();
    });
    m_live.start(1000);
}

AuditPage::~AuditPage() = default;

void AuditPage::setUpTable()
{
    QTableView *table = m_ui->table;
    table->setModel(m_model);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 12);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setSectionsClickable(false);
    table->horizontalHeader()->setResizeContentsPrecision(60);
    table->horizontalHeader()->setSectionResizeMode(AuditModel::Summary, QHeaderView::Stretch);
    m_empty = EmptyState::over(table);

    connect(m_empty, &EmptyState::actionTriggered, this, &AuditPage::clearFilters);
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &AuditPage::showSelection);
    connect(m_model, &AuditModel::progressed, this, &AuditPage::showProgress);
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        fitColumns();
        m_pane->clear();
        if (std::exchange(m_selectsFirst, false))
            m_ui->table->selectRow(0);
    });
    connect(m_model, &QAbstractItemModel::rowsInserted, this, [this](const QModelIndex &, int first, int last) {
        if (first > 0)
            return;
        // Someone who has scrolled down keeps their place, and the selected run may have gained a record.
        if (QScrollBar *bar = m_ui->table->verticalScrollBar(); bar->value() > 0) {
            bar->setMaximum(bar->maximum() + last + 1);
            bar->setValue(bar->value() + last + 1);
        } else {
            fitColumns();
        }
        showSelection();
    });
}

void AuditPage::fitColumns()
{
    QTableView *table = m_ui->table;
    for (int column = 0; column < AuditModel::ColumnCount; ++column) {
        if (column == AuditModel::Summary)
            continue;
        table->resizeColumnToContents(column);
        table->setColumnWidth(column, std::min(table->columnWidth(column) + 6, 24 * fontMetrics().averageCharWidth()));
    }
}

void AuditPage::retranslate()
{
    m_ui->retranslateUi(this);
    for (const AuditEvent event : allValuesOf<AuditEvent>())
        m_ui->event->setItemText(m_ui->event->findData(static_cast<int>(event)), titleInFilter(event));
    m_ui->message->clear();
    m_model->retranslate();
    m_pane->retranslate();
    fitColumns();
    showSelection();
    showProgress();
}

void AuditPage::refresh()
{
    if (!m_searchedIn || (m_ui->scope->currentIndex() > 0 && m_searchedIn != state().workspace()))
        search();
    else
        m_model->catchUp();
}

void AuditPage::reveal(const QString &subject)
{
    clearFilters();
    m_ui->search->setText(subject);
    m_selectsFirst = true;
    search();
}

AuditFilter AuditPage::chosenFilter() const
{
    AuditFilter filter{.session = m_session, .text = m_ui->search->text().trimmed()};
    if (m_ui->scope->currentIndex() > 0)
        filter.workspace = state().workspace();
    if (m_ui->event->currentIndex() > 0)
        filter.events << static_cast<AuditEvent>(m_ui->event->currentData().toInt());
    const int result = m_ui->result->currentIndex();
    if (result == OnlyAllowed || result == OnlyRefused)
        filter.decision = result == OnlyAllowed ? AuditDecision::Allow : AuditDecision::Deny;
    filter.onlyBlocked = result == OnlyBlocked;
    if (const qint64 hours = hoursOfPeriods.at(m_ui->period->currentIndex()); hours > 0)
        filter.since = QDateTime::currentMSecsSinceEpoch() - hours * 3'600'000;
    return filter;
}

void AuditPage::search()
{
    m_typing.stop();
    m_searchedIn = state().workspace();
    m_model->search(chosenFilter());
}

void AuditPage::clearFilters()
{
    m_session.clear();
    m_ui->search->clear();
    for (QComboBox *box : {m_ui->event, m_ui->result, m_ui->period, m_ui->scope})
        box->setCurrentIndex(0);
    search();
}

void AuditPage::showProgress()
{
    const bool isSearching = m_model->isSearching();
    m_ui->progress->setVisible(isSearching || m_task.isBusy());
    m_ui->verify->setEnabled(!m_task.isBusy());
    m_ui->exportButton->setEnabled(!m_task.isBusy() && m_model->rowCount() > 0);
    m_ui->count->setText(isSearching ? tr("Searching…") : tr("%Ln record(s)", nullptr, m_model->rowCount()));
    m_ui->sessionFilter->setVisible(!m_session.isEmpty());
    m_ui->sessionFilter->setText(tr("Session %1").arg(excerpt(m_session, 40).replace(u'&', "&&")));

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
    const QItemSelection selection = m_ui->table->selectionModel()->selection();
    if (selection.isEmpty())
        m_pane->clear();
    else
        m_pane->showRecord(m_model->snapshot(), m_model->rowAt(selection.first().top()));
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
