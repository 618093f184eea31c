#include "app/center/audit/record_pane.h"

#include "app/center/app_state.h"
#include "app/center/audit/record_text.h"
#include "app/center/audit/rule_dialog.h"
#include "app/center/widgets/cells.h"
#include "core/audit/log.h"
#include "core/audit/reason.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/changes/restore/change_report.h"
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
            // What was blocked is more likely to need a rule than the command that was allowed.
            if (const RuleProposal proposal = proposeRule(other, home);
                step != row && !proposal.isEmpty() && stringAt(other, "decision") != nameOf(AuditDecision::Allow))
                details.proposal = proposal;
            details.steps << RecordText::of(other, home);
        }
        // A run that changed nothing has no record in the store, which is no error here.
        if (const QString id = stringAt(*record, "run"); !id.isEmpty() && !cancelled)
            details.changes = reportChanges(host, {stringAt(*record, "workspace"), id}).valueOr({});
        return details;
    }
};

RecordPane::RecordPane(AppState &state, QWidget *parent)
    : QWidget(parent), m_state(state), m_ui(std::make_unique<Ui::RecordPane>())
{
    m_ui->setupUi(this);
    setUpList(m_ui->steps, 1);
    connect(m_ui->session, &QPushButton::clicked, this, [this] { emit sessionWanted(m_session, m_run); });
    connect(m_ui->makeRule, &QPushButton::clicked, this, [this] { RuleDialog(m_state, m_proposal, this).exec(); });
    clear();
}

RecordPane::~RecordPane() = default;

void RecordPane::retranslate()
{
    m_ui->retranslateUi(this);
}

void RecordPane::clear()
{
    m_loading.cancel();
    hide();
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
            m_ui->details->hide();
            m_ui->nothing->showError(details.error());
            show();
        });
}

void RecordPane::showDetails(const Details &details)
{
    m_session = stringAt(details.record, "session");
    m_run = stringAt(details.record, "run");
    m_proposal = details.proposal;
    m_ui->makeRule->setEnabled(!m_proposal.isEmpty());

    const bool isRun = details.command.has_value();
    QString text = details.command ? details.command->command
                                   : RecordText::of(details.record, m_state.host().home).summary.replace("; ", "\n");
    if (text.size() > longestTextShown)
        text = text.left(longestTextShown) + u'\n' + tr("… The rest is in the export.");
    if (std::exchange(m_text, text) != text) {
        m_ui->text->showText(text);
        m_ui->text->setLanguage(isRun ? "Bash" : "");
    }
    m_ui->facts->setText(factsOf(details.record, details.command, m_state.host().home));

    m_ui->session->setText(details.changes.isEmpty() ? tr("Show the session") : tr("Changes and undo"));
    m_ui->session->setEnabled(m_session != QLatin1String(settingsAuditSession));
    m_ui->changed->setText(details.changes.isEmpty() ? QString() : countsOf(details.changes.changes).text());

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
    m_ui->details->show();
    m_ui->nothing->clear();
    show();
}

} // namespace cordon::center
