#include "app/center/preview/preview_dialog.h"

#include "app/center/audit/record_text.h"
#include "app/center/terminal/terminal.h"
#include "app/center/widgets/cells.h"
#include "core/base/json.h"
#include "core/rehearsal/apply.h"
#include "core/rehearsal/change_diffs.h"
#include "platform/platform.h"
#include "ui_preview_dialog.h"

#include <QHeaderView>

namespace cordon::center {
PreviewDialog::PreviewDialog(const Host &host, const PreviewRequest &request, Offer offer, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PreviewDialog>()), m_host(host), m_offer(offer),
      m_run(new PreviewRun(host, request))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->command->setText(excerpt(request.command, 200));
    m_ui->status->setState(Tone::Info, tr("Running"));
    m_ui->browser->setEmptyText("run", tr("Trying the command…"));
    showButtons();

    connect(m_run, &PreviewRun::ended, this, &PreviewDialog::showResult);
    connect(m_ui->apply, &QPushButton::clicked, this, [this] { takeStep(true); });
    connect(m_ui->undo, &QPushButton::clicked, this, [this] { takeStep(false); });
    connect(m_ui->deny, &QPushButton::clicked, this, [this] { emit answered(false); });
    connect(m_ui->allow, &QPushButton::clicked, this, [this] { emit answered(true); });
    connect(m_ui->dismiss, &QPushButton::clicked, this, &QDialog::reject);
}

PreviewDialog::~PreviewDialog()
{
    const bool isUnused = m_rehearsal.state == Rehearsal::State::Pending && !m_writing.isBusy();
    if (m_run)
        m_run->release(isUnused ? PreviewRun::Leftover::Discard : PreviewRun::Leftover::Keep);
}

void PreviewDialog::showResult(const QByteArray &json, const QString &notices)
{
    const Json report = parseJson(json).valueOr({});
    const QString id = stringAt(report, "id");
    const bool succeeded = !id.isEmpty() && integerAt(report, "status") == 0;
    m_ui->status->setState(succeeded ? Tone::Good : Tone::Danger,
                           report.is_null() ? QString() : RecordText::ending(report));
    auto *output = new Terminal(Terminal::Source::Pipe, {100, 24}, this);
    if (boolAt(report, "outputTruncated"))
        output->addOutput(tr("[Earlier output is not shown.]").toUtf8() + '\n');
    output->addOutput((stringAt(report, "stdout") + stringAt(report, "stderr")).toUtf8());
    output->finish();
    m_ui->output->setTerminal(output);
    m_ui->output->setPlaceholderText(tr("No output."));

    QStringList lines;
    if (const QStringList targets = stringsAt(report, "connections"); !targets.isEmpty())
        lines << tr("It tried to reach %1. A preview has no network.").arg(excerpt(targets.join(", ")));
    if (const QStringList paths = stringsAt(report, "elsewhere"); !paths.isEmpty()) {
        lines << msg("Rehearsal", "It would also change %1, outside the workspace. An apply leaves that out.")
                     .arg(excerpt(paths.join(", ")))
                     .text();
    }
    lines << notices.split(u'\n', Qt::SkipEmptyParts);
    if (!lines.isEmpty())
        m_ui->notice->showMessage(id.isEmpty() ? Tone::Danger : Tone::Warning, firstLines(lines));
    if (id.isEmpty())
        return m_ui->browser->setEmptyText("warning", tr("There is no preview"));

    using Loaded = Result<std::pair<Rehearsal, RehearsedChanges>>;
    m_loading.start(
        [store = RehearsalStore(m_host), id]() -> Loaded {
            const Result<Rehearsal> rehearsal = store.load(id);
            const Result<RehearsedChanges> changes = rehearsal ? rehearsal->loadChanges() : rehearsal.error();
            return changes ? Loaded(std::pair(*rehearsal, *changes)) : changes.error();
        },
        [this](const Loaded &loaded) {
            if (loaded)
                return showChanges(loaded->first, loaded->second);
            m_ui->browser->setEmptyText("warning", tr("There is no preview"));
            m_ui->notice->showError(loaded.error());
        });
}

void PreviewDialog::showChanges(const Rehearsal &rehearsal, const RehearsedChanges &changes)
{
    m_rehearsal = rehearsal;
    m_ui->browser->setEmptyText("good", rehearsal.counts().text());
    m_isApplicable = areApplicable(changes);
    m_ui->browser->showChanges(
        QList<PathChange>(changes.begin(), changes.end()), rehearsal.workspace,
        [rehearsal, changes](qsizetype number) { return diffOfChange(rehearsal, changes, number, -1); },
        msg("Rehearsal", "%1 cannot be applied. %2"));
    m_ui->counts->setText(m_ui->browser->hasRows() ? rehearsal.counts().text() : QString());
    showButtons();
}

void PreviewDialog::takeStep(bool apply)
{
    m_writing.start([host = m_host, id = m_rehearsal.id,
                     apply] { return apply ? applyRehearsal(host, platformBackend(), id) : undoRehearsal(host, id); },
                    [this](const RehearsalStep &step) { showStep(step); });
    m_ui->apply->setEnabled(false);
    m_ui->undo->setEnabled(false);
}

void PreviewDialog::showStep(const RehearsalStep &step)
{
    m_rehearsal = step.rehearsal.value_or(m_rehearsal);
    if (step.error) {
        QStringList lines{step.error->text()};
        for (const Error &obstacle : step.obstacles.mid(0, maxNoticeLines))
            lines << obstacle.text();
        m_ui->notice->showMessage(Tone::Danger, firstLines(lines));
    } else {
        m_ui->notice->showMessage(Tone::Good, m_rehearsal.state == Rehearsal::State::Applied
                                                  ? tr("The changes are made.")
                                                  : tr("The changes are undone."));
    }
    showButtons();
}

void PreviewDialog::showButtons()
{
    const bool isApplied = m_rehearsal.state == Rehearsal::State::Applied;
    m_ui->apply->setVisible(m_offer == Offer::Apply);
    m_ui->deny->setVisible(m_offer == Offer::Answer);
    m_ui->allow->setVisible(m_offer == Offer::Answer);
    // The second half of the click that opened the dialog must not land on it.
    m_ui->allow->setEnabled(!m_rehearsal.id.isEmpty());
    m_ui->apply->setEnabled(!isApplied && m_ui->browser->hasRows() && m_isApplicable);
    m_ui->undo->setVisible(isApplied || m_rehearsal.isInterrupted());
    m_ui->undo->setEnabled(true);
}

} // namespace cordon::center
