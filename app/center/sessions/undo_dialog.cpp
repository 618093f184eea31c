#include "app/center/sessions/undo_dialog.h"

#include "app/center/sessions/session_text.h"
#include "ui_undo_dialog.h"

namespace cordon::center {
namespace {

bool canBeForced(const UndoOutcome &outcome)
{
    return outcome.error && !outcome.conflicts.isEmpty() &&
           std::ranges::count(outcome.conflicts, UndoConflict::IfForced::Refused, &UndoConflict::ifForced) == 0;
}

QByteArrayList conflictingPaths(const UndoOutcome &outcome)
{
    QByteArrayList paths;
    for (const UndoConflict &conflict : outcome.conflicts)
        paths << conflict.path;
    return paths;
}

UndoRequest asPreview(UndoRequest request)
{
    request.isDryRun = true;
    request.isForced = false;
    return request;
}

} // namespace

UndoDialog::UndoDialog(Host host, Step step, UndoRequest request, const QString &title, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::UndoDialog>()), m_host(std::move(host)),
      m_take(step == Step::Undo ? undoRuns : redoRuns), m_request(std::move(request))
{
    m_ui->setupUi(this);
    setWindowTitle(step == Step::Undo ? tr("Undo") : tr("Redo"));
    m_ui->title->setText(title);
    m_ui->limits->setText(limitsOfUndo().text());
    m_ui->apply->setText(windowTitle());
    m_ui->apply->setEnabled(false);
    m_ui->others->hide();
    m_ui->browser->setTitles(tr("Now"), tr("Afterwards"));
    m_ui->browser->setEmptyText("search", tr("Finding what would change…"));
    connect(m_ui->apply, &QPushButton::clicked, this, &UndoDialog::apply);
    connect(m_ui->cancel, &QPushButton::clicked, this, &UndoDialog::reject);
    m_previewing.start([host = m_host, take = m_take, preview = asPreview(m_request)] { return take(host, preview); },
                       [this](const UndoOutcome &preview) { showPreview(preview); });
}

UndoDialog::~UndoDialog() = default;

void UndoDialog::reject()
{
    if (!m_writing.isBusy())
        QDialog::reject();
}

void UndoDialog::showPreview(const UndoOutcome &preview, const QString &notice)
{
    const ChangeReport &report = preview.report;
    m_shownRecords = idsOf(report.records);
    m_shownConflicts = conflictingPaths(preview);
    m_request.isForced = canBeForced(preview);
    m_ui->browser->setEmptyText("good", tr("No file of the project would change"));
    m_ui->browser->showChanges(
        report.changes, report.workspace,
        [changes = report.changes](qsizetype number) { return diffOf(changes[number], -1); },
        msg("Changes", "%1 cannot be undone. %2"));
    m_ui->counts->setText(countsOf(report.changes).text());

    QStringList others = SessionText::besideTheFiles(report);
    if (std::ranges::any_of(report.records, &ChangeRecord::isRunning))
        others.prepend(tr("The processes that these commands left running are stopped first."));
    m_ui->others->setText(firstLines(others, 3));
    m_ui->others->setVisible(!others.isEmpty());
    m_ui->apply->setEnabled(!preview.error || m_request.isForced);
    m_ui->apply->setText(m_request.isForced ? tr("Replace them anyway") : windowTitle());
    setRole(m_ui->apply, m_request.isForced ? "danger" : "primary");
    showProblem(preview, notice);
}

void UndoDialog::showProblem(const UndoOutcome &outcome, const QString &notice)
{
    QStringList lines{notice};
    if (canBeForced(outcome))
        lines << tr("These files stand in the way. What is replaced is saved first, unless its line says otherwise.");
    else if (outcome.error)
        lines << outcome.error->text();
    for (const UndoConflict &conflict : outcome.conflicts.mid(0, maxNoticeLines))
        lines << Error{conflict.reason, nameFrom(outcome.report.workspace, conflict.path)}.text();
    for (const Message &line : outcome.notices)
        lines << line.text();
    lines.removeAll(QString());
    m_ui->notice->showMessage(outcome.error ? Tone::Danger : Tone::Warning, firstLines(lines));
}

// An agent may have gone on working since the preview, and what it did then was never shown.
void UndoDialog::apply()
{
    m_ui->apply->setEnabled(false);
    m_writing.start(
        [host = m_host, take = m_take, request = m_request, records = m_shownRecords, conflicts = m_shownConflicts] {
            const UndoOutcome preview = take(host, asPreview(request));
            const bool isAsShown = idsOf(preview.report.records) == records && conflictingPaths(preview) == conflicts;
            return std::pair(isAsShown, isAsShown ? take(host, request) : preview);
        },
        [this](const std::pair<bool, UndoOutcome> &result) {
            const auto &[wasTaken, outcome] = result;
            if (!wasTaken)
                showPreview(outcome, tr("More has changed since the preview, so nothing was done. Look at it again."));
            else if (outcome.error)
                showProblem(outcome, {});
            else
                accept();
        });
}

} // namespace cordon::center
