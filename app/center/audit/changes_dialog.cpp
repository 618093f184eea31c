#include "app/center/audit/changes_dialog.h"

#include "app/center/widgets/cells.h"
#include "ui_changes_dialog.h"

namespace cordon::center {
namespace {

// What the list of files leaves out: git's own files, build folders, and changes that could not be recorded.
QStringList linesBesideTheFiles(const ChangeReport &report)
{
    QStringList lines;
    for (const Message &gap : report.gaps)
        lines << gap.text();
    for (const GitSummary &summary : report.git) {
        for (const Message &line : summary.lines(report.workspace))
            lines << line.text();
    }
    for (const ChangeReport::BuildFolder &folder : report.buildFolders)
        lines << folder.summary(report.workspace).text();
    return lines;
}

} // namespace

ChangesDialog::ChangesDialog(Host host, const ChangeReport &report, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ChangesDialog>()),
      m_host(std::move(host)), m_selection{report.workspace, report.records.first().id()}
{
    m_ui->setupUi(this);
    const ChangeRecord &record = report.records.first();
    m_ui->command->setText(excerpt(record.author.command, 200));
    m_ui->counts->setText(countsOf(report.changes).text());
    m_ui->others->setText(firstLines(linesBesideTheFiles(report)));
    m_ui->others->setVisible(!m_ui->others->text().isEmpty());
    m_ui->limits->setText(limitsOfUndo().text());
    m_ui->browser->setEmptyText("good", tr("No file of the project changed"));
    m_ui->browser->showChanges(
        report.changes, report.workspace,
        [changes = report.changes](qsizetype number) { return diffOf(changes[number], -1); },
        msg("Changes", "%1 cannot be undone. %2"));
    m_ui->undo->setEnabled(!record.isUndone && (!report.changes.isEmpty() || !report.git.isEmpty()));
    if (record.isUndone)
        m_ui->notice->showMessage(Tone::Info, tr("This run has been undone."));
    connect(m_ui->undo, &QPushButton::clicked, this, [this] { undo(false); });
    connect(m_ui->dismiss, &QPushButton::clicked, this, &QDialog::reject);
}

ChangesDialog::~ChangesDialog() = default;

void ChangesDialog::undo(bool isForced)
{
    m_ui->undo->setEnabled(false);
    m_ui->notice->clear();
    m_writing.start(
        [host = m_host, request = UndoRequest{m_selection, {}, false, isForced}] { return undoRuns(host, request); },
        [this](const UndoOutcome &outcome) { showOutcome(outcome); });
}

void ChangesDialog::redo()
{
    m_ui->notice->clear();
    m_writing.start([host = m_host, request = UndoRequest{{m_selection.workspace}}] { return redoRuns(host, request); },
                    [this](const UndoOutcome &outcome) {
                        m_ui->undo->setEnabled(!outcome.error);
                        if (outcome.error)
                            m_ui->notice->showError(*outcome.error);
                    });
}

void ChangesDialog::showOutcome(const UndoOutcome &outcome)
{
    const auto isRefused = [](const UndoConflict &conflict) {
        return conflict.ifForced == UndoConflict::IfForced::Refused;
    };
    const bool canBeForced =
        outcome.error && !outcome.conflicts.isEmpty() && std::ranges::none_of(outcome.conflicts, isRefused);
    QStringList lines{canBeForced     ? tr("Nothing was undone, because of these files:")
                      : outcome.error ? outcome.error->text()
                                      : tr("This run has been undone.")};
    for (const UndoConflict &conflict : outcome.conflicts.mid(0, maxNoticeLines))
        lines << Error{conflict.reason, nameFrom(m_selection.workspace, conflict.path)}.text();
    for (const Message &notice : outcome.notices)
        lines << notice.text();
    m_ui->notice->showMessage(outcome.error ? Tone::Danger : Tone::Good, firstLines(lines));
    m_ui->undo->setEnabled(outcome.error.has_value());
    if (canBeForced)
        m_ui->notice->addButton(tr("Undo anyway"), [this] { undo(true); });
    if (!outcome.error)
        m_ui->notice->addButton(tr("Redo"), [this] { redo(); });
}

} // namespace cordon::center
