#include "app/center/audit/record_pane.h"

#include "app/center/app_state.h"
#include "app/center/audit/changes_dialog.h"
#include "app/center/audit/record_text.h"
#include "app/center/audit/rule_dialog.h"
#include "app/center/widgets/cells.h"
#include "core/audit/reason.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "ui_record_pane.h"

namespace cordon::center {
namespace {

constexpr size_t mostStepsShown = 200;
constexpr int stepsBeforeGap = 100;
constexpr qsizetype longestTextShown = 50'000;

QString factsOf(const Json &record, const std::optional<CommandRecord> &command, const QString &home)
{
    const QList<std::pair<QString, QString>> facts{
        {RecordPane::tr("Reason: %1"), reasonOf(record).text()},
        {RecordPane::tr("Rule: %1"), stringAt(record, "rule")},
        {RecordPane::tr("From: %1"), withTilde(stringAt(record, "source"), home)},
        {RecordPane::tr("Variables: %1"), command ? command->assignments.join(u' ') : QString()},
        {RecordPane::tr("Folder: %1"), withTilde(command ? command->folder : stringAt(record, "workspace"), home)},
        {RecordPane::tr("Session: %1"), stringAt(record, "session")}};
    QStringList lines;
    for (const auto &[sentence, value] : facts) {
        if (!value.isEmpty())
            lines << sentence.arg(excerpt(value, 200));
    }
    return lines.join(u'\n');
}

} // namespace

struct RecordPane::Details {
    Json record;
    std::optional<CommandRecord> command; ///< Unset if the record belongs to no run.
    QList<RecordText> steps;
    int stepsLeftOut = 0;
    RuleProposal proposal;
    ChangeReport changes;

    static Result<Details> load(const AuditSnapshot &snapshot, const AuditRow &row, const Host &host,
                                const AsyncTask::Cancelled &cancelled)
    {
        const QString &home = host.home;
        const Result<Json> record = snapshot.record(row);
        if (!record)
            return record.error();
        Details details{.record = *record, .proposal = proposeRule(*record, home)};
        std::vector<AuditRow> run = snapshot.runOf(row, [&] { return cancelled.load(); }).rows;
        std::ranges::reverse(run);
        if (run.size() > mostStepsShown) { // The middle is left out, since the findings and the exit come last.
            details.stepsLeftOut = static_cast<int>(run.size() - mostStepsShown);
            const auto gap = run.begin() + stepsBeforeGap;
            run.erase(gap, gap + details.stepsLeftOut);
        }
        for (const AuditRow &step : run) {
            const Json other = snapshot.record(step).valueOr(nullptr);
            if (std::optional<CommandRecord> command = readRecordAs<CommandRecord>(other))
                details.command = std::move(command);
            details.steps << RecordText::of(other, home);
        }
        // A run that changed nothing has no record in the store, which is no error here.
        if (details.command && !cancelled)
            details.changes = reportChanges(host, {stringAt(*record, "workspace"), details.command->run}).valueOr({});
        return details;
    }
};

RecordPane::RecordPane(AppState &state, QWidget *parent)
    : QWidget(parent), m_state(state), m_ui(std::make_unique<Ui::RecordPane>())
{
    m_ui->setupUi(this);
    setUpList(m_ui->steps, 1);
    connect(m_ui->session, &QPushButton::clicked, this, [this] { emit sessionWanted(m_session); });
    connect(m_ui->makeRule, &QPushButton::clicked, this, [this] { RuleDialog(m_state, m_proposal, this).exec(); });
    clear();
}

RecordPane::~RecordPane() = default;

void RecordPane::retranslate()
{
    m_ui->retranslateUi(this);
    if (m_ui->stack->currentWidget() == m_ui->nothing)
        clear();
}

void RecordPane::clear()
{
    m_loading.cancel();
    m_ui->nothing->setContent({}, {}, tr("Select a record to see its command, connections, blocks and exit."));
    m_ui->stack->setCurrentWidget(m_ui->nothing);
}

void RecordPane::showRecord(const AuditSnapshot &snapshot, const AuditRow &row)
{
    m_loading.start(
        [snapshot, row, host = m_state.host()](const AsyncTask::Cancelled &cancelled) {
            return Details::load(snapshot, row, host, cancelled);
        },
        [this](const Result<Details> &details) {
            if (details)
                return showDetails(*details);
            clear();
            m_ui->nothing->setContent("warning", {}, details.error().text());
        });
}

// The report is made anew, since the run may have been undone meanwhile.
void RecordPane::showChanges(const ChangeSelection &selection)
{
    m_loadingChanges.start([host = m_state.host(), selection] { return reportChanges(host, selection); },
                           [this](const Result<ChangeReport> &report) {
                               if (!report)
                                   return m_ui->changed->showError(report.error());
                               if (report->records.isEmpty())
                                   return m_ui->changed->clear();
                               auto *dialog = new ChangesDialog(m_state.host(), *report, this);
                               dialog->setAttribute(Qt::WA_DeleteOnClose);
                               dialog->open();
                           });
}

void RecordPane::showDetails(const Details &details)
{
    m_session = stringAt(details.record, "session");
    m_proposal = details.proposal;
    m_ui->makeRule->setEnabled(!m_proposal.isEmpty());

    const bool isRun = details.command.has_value();
    QString text = details.command ? details.command->command : QString::fromUtf8(dumpJson(details.record, 2));
    if (text.size() > longestTextShown)
        text = text.left(longestTextShown) + u'\n' + tr("… The rest is in the export.");
    if (std::exchange(m_text, text) != text) {
        m_ui->text->showText(text);
        m_ui->text->setLanguage(isRun ? "Bash" : "JSON");
    }
    m_ui->facts->setText(factsOf(details.record, details.command, m_state.host().home));

    m_ui->changed->clear();
    if (const ChangeReport &report = details.changes; !report.isEmpty() && !report.records.isEmpty()) {
        m_ui->changed->showMessage(Tone::Info, countsOf(report.changes).text());
        m_ui->changed->addButton(tr("Changes and undo…"),
                                 [this, selection = ChangeSelection{report.workspace, report.records.first().id()}] {
                                     showChanges(selection);
                                 });
    }

    m_ui->steps->clear();
    for (const RecordText &step : details.steps) {
        auto *row = new QTreeWidgetItem(m_ui->steps);
        setCells(row, {step.time, step.summary, step.result});
        row->setIcon(1, themedIcon(step.icon));
        row->setIcon(2, step.result.isEmpty() ? QIcon() : toneIcon(step.tone));
    }
    if (details.stepsLeftOut > 0) {
        auto *gap = new QTreeWidgetItem({QString(), tr("%n more record(s)", nullptr, details.stepsLeftOut)});
        m_ui->steps->insertTopLevelItem(stepsBeforeGap, gap);
    }
    m_ui->stack->setCurrentWidget(m_ui->details);
}

} // namespace cordon::center
