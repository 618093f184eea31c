#include "app/center/preview/preview_dialog.h"

#include "app/center/audit/record_text.h"
#include "app/center/preview/change_model.h"
#include "app/center/widgets/cells.h"
#include "app/center/widgets/empty_state.h"
#include "core/base/json.h"
#include "core/rehearsal/apply.h"
#include "core/rehearsal/change_diffs.h"
#include "platform/platform.h"
#include "ui_preview_dialog.h"

#include <QHeaderView>

namespace cordon::center {
namespace {

constexpr qsizetype maxNoticeLines = 6;

QString firstLines(const QStringList &lines)
{
    return lines.mid(0, maxNoticeLines).join(u'\n') + (lines.size() > maxNoticeLines ? "\n…" : "");
}

} // namespace

PreviewDialog::PreviewDialog(const Host &host, const PreviewRequest &request, Offer offer, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PreviewDialog>()), m_host(host), m_offer(offer),
      m_run(new PreviewRun(host, request)), m_model(new ChangeModel(this))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->command->setText(excerpt(request.command, 200));
    m_ui->changes->setModel(m_model);
    m_ui->changes->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_ui->diff->setTitles(tr("Before"), tr("After"));
    m_ui->splitter->setSizes({300, 660});
    m_ui->status->setState(Tone::Info, tr("Running"));
    m_empty = EmptyState::over(m_ui->changes);
    m_empty->setContent("run", tr("Rehearsing the command…"));
    showSelectedChange();
    showButtons();

    connect(m_run, &PreviewRun::ended, this, &PreviewDialog::showResult);
    connect(m_ui->changes->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &PreviewDialog::showSelectedChange);
    connect(m_ui->apply, &QPushButton::clicked, this, [this] { takeStep(true); });
    connect(m_ui->undo, &QPushButton::clicked, this, [this] { takeStep(false); });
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
    m_ui->output->addOutput((stringAt(report, "stdout") + stringAt(report, "stderr")).toUtf8(),
                            boolAt(report, "outputTruncated"));

    QStringList lines;
    if (const QStringList targets = stringsAt(report, "connections"); !targets.isEmpty())
        lines << msg("Rehearsal", "It tried to reach %1. A rehearsal has no network.")
                     .arg(excerpt(targets.join(", ")))
                     .text();
    if (const QStringList paths = stringsAt(report, "elsewhere"); !paths.isEmpty()) {
        lines << msg("Rehearsal", "It would also change %1, outside the workspace. An apply leaves that out.")
                     .arg(excerpt(paths.join(", ")))
                     .text();
    }
    lines << notices.split(u'\n', Qt::SkipEmptyParts);
    if (!lines.isEmpty())
        m_ui->notice->showMessage(id.isEmpty() ? Tone::Danger : Tone::Warning, firstLines(lines));
    if (id.isEmpty())
        return m_empty->setContent("warning", tr("There is no preview"));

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
            m_empty->setContent("warning", tr("There is no preview"));
            m_ui->notice->showError(loaded.error());
        });
}

void PreviewDialog::showChanges(const Rehearsal &rehearsal, const RehearsedChanges &changes)
{
    m_rehearsal = rehearsal;
    m_empty->setContent("good", rehearsal.counts().text());
    m_model->setChanges(changes, rehearsal.workspace);
    m_ui->counts->setText(m_model->rowCount() > 0 ? rehearsal.counts().text() : QString());
    m_ui->changes->setCurrentIndex(m_model->index(0, 0));
    m_ui->changes->setFocus();
    showButtons();
}

void PreviewDialog::showSelectedChange()
{
    const QModelIndex current = m_ui->changes->currentIndex();
    m_ui->diff->showDiff({}, {});
    m_ui->changePane->setVisible(current.isValid());
    if (!current.isValid())
        return;
    const qsizetype number = m_model->numberAt(current.row());
    const RehearsedChange &change = m_model->changes()[number];
    const QString name = change.name(m_rehearsal.workspace);
    m_ui->name->setText(excerpt(name));
    m_ui->detail->setText(change.detail().text());
    m_ui->about->clear();
    m_comparing.start([rehearsal = m_rehearsal, changes = m_model->changes(),
                       number] { return diffOfChange(rehearsal, changes, number, -1); },
                      [this, name, obstacle = change.obstacle](const ChangeDiff &diff) {
                          m_ui->diff->showDiff(diff.text, name);
                          if (!obstacle.isEmpty())
                              m_ui->about->showMessage(
                                  Tone::Danger,
                                  msg("Rehearsal", "%1 cannot be applied. %2").arg(name).arg(obstacle).text());
                          else if (diff.omitted != ChangeDiff::Omitted::No)
                              m_ui->about->showMessage(Tone::Info, diff.omissionNote().text());
                      });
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
        const Message done = m_rehearsal.state == Rehearsal::State::Applied
                                 ? msg("Rehearsal", "The changes are made. To take them back: cordon rehearse undo %1")
                                 : msg("Rehearsal", "Rehearsal %1 is undone.");
        m_ui->notice->showMessage(Tone::Good, done.arg(m_rehearsal.id).text());
    }
    showButtons();
}

void PreviewDialog::showButtons()
{
    const bool isApplied = m_rehearsal.state == Rehearsal::State::Applied;
    m_ui->apply->setVisible(m_offer == Offer::Apply);
    m_ui->apply->setEnabled(!isApplied && m_model->rowCount() > 0 && areApplicable(m_model->changes()));
    m_ui->undo->setVisible(isApplied || m_rehearsal.isInterrupted());
    m_ui->undo->setEnabled(true);
}

} // namespace cordon::center
