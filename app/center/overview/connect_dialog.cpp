#include "app/center/overview/connect_dialog.h"

#include "app/center/editing/danger_dialog.h"
#include "app/center/widgets/cells.h"
#include "core/base/paths.h"
#include "ui_connect_dialog.h"

namespace cordon::center {

ConnectDialog::ConnectDialog(const Host &host, const AgentProfile &agent, Direction direction, QWidget *parent)
    : QDialog(parent), m_host(host), m_ui(std::make_unique<Ui::ConnectDialog>())
{
    m_ui->setupUi(this);
    const bool connects = direction == Direction::Connect;
    setWindowTitle((connects ? tr("Connect %1") : tr("Disconnect %1")).arg(agent.title()));
    m_ui->title->setText(windowTitle());
    m_ui->effect->setText(connects ? tr("From its next start, the agent’s shell commands go through Cordon.")
                                   : tr("The agent’s commands will no longer be reviewed, sandboxed or audited."));
    m_ui->apply->setText(connects ? tr("Connect") : tr("Disconnect"));
    setRole(m_ui->apply, connects ? "primary" : "danger");
    m_ui->apply->setEnabled(false);
    m_ui->importRules->hide();
    connect(m_ui->importRules, &QCheckBox::toggled, this, [this](bool imports) {
        m_ui->apply->setEnabled(imports || !m_plan.changes.isEmpty());
        m_ui->files->setCurrentItem(m_ui->files->topLevelItem(imports ? m_ui->files->topLevelItemCount() - 1 : 0));
    });
    m_ui->diff->setTitles(tr("Now"), tr("Afterwards"));
    setUpList(m_ui->files, 1);

    connect(m_ui->files, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem *row) { showChange(m_ui->files->indexOfTopLevelItem(row)); });
    connect(m_ui->apply, &QPushButton::clicked, this, &ConnectDialog::accept);
    connect(m_ui->cancel, &QPushButton::clicked, this, &ConnectDialog::reject);
    m_task.start(
        [host, &agent, connects] { return connects ? planConnect({host}, agent) : planDisconnect({host}, agent); },
        [this, &agent, connects](const Result<ConnectionPlan> &plan) {
            showPlan(plan);
            if (!plan || !connects)
                return;
            m_task.start(
                [host = m_host, &agent] {
                    const Result<QList<SettingsEdit>> edits = agent.ownAllowances(host);
                    return edits ? previewSettings(host, host.userSettingsFile(), *edits) : edits.error();
                },
                [this](const Result<SettingsChange> &change) { showImport(change); });
        });
}

ConnectDialog::~ConnectDialog() = default;

void ConnectDialog::showPlan(const Result<ConnectionPlan> &plan)
{
    if (!plan)
        return m_ui->problem->showError(plan.error());
    m_plan = *plan;
    QStringList notes;
    for (const Message &note : std::as_const(m_plan.notes))
        notes << note.text();
    m_ui->notes->setPlainText(notes.join(u'\n'));
    m_ui->notes->setVisible(!notes.isEmpty());
    for (const FileChange &change : std::as_const(m_plan.changes)) {
        auto *row = new QTreeWidgetItem(m_ui->files);
        setCells(row, {withTilde(change.file, m_host.home), change.purpose.text()});
    }
    m_ui->files->setCurrentItem(m_ui->files->topLevelItem(0));
    m_ui->apply->setEnabled(!m_plan.changes.isEmpty());
    if (m_plan.changes.isEmpty())
        m_ui->problem->showMessage(Tone::Info, tr("None of your files needs a change."));
}

void ConnectDialog::showImport(const Result<SettingsChange> &change)
{
    if (!change) {
        const Message failure = msg("Agents", "The agent's own allow rules were not imported. %1");
        return m_ui->problem->showMessage(Tone::Warning, failure.arg(change.error().message()).text());
    }
    if (change->before == change->after)
        return;
    m_import = *change;
    m_ui->importRules->show();
    setCells(new QTreeWidgetItem(m_ui->files),
             {withTilde(m_host.userSettingsFile(), m_host.home), tr("Only if you import the agent's own rules.")});
}

void ConnectDialog::showChange(int index)
{
    if (index == m_plan.changes.size())
        m_ui->diff->showDiff(diffTexts(m_import.before, m_import.after, -1), m_host.userSettingsFile());
    else if (index >= 0)
        m_ui->diff->showDiff(m_plan.changes.at(index).diff(-1), m_plan.changes.at(index).file);
}

void ConnectDialog::accept()
{
    const QList<SettingsEdit> edits = m_ui->importRules->isChecked() ? m_import.edits : QList<SettingsEdit>();
    const Danger danger = edits.isEmpty() || m_import.dangers.isEmpty() ? Danger::Refuse : Danger::Accept;
    if (danger == Danger::Accept && DangerDialog(m_import.dangers, this).exec() != QDialog::Accepted)
        return;
    m_ui->apply->setEnabled(false);
    m_task.start(
        [host = m_host, plan = m_plan, edits, danger] {
            const Result<> applied = plan.changes.isEmpty() ? Result<>() : applyPlan(host, plan);
            return applied && !edits.isEmpty() ? editSettings(host, host.userSettingsFile(), edits, danger) : applied;
        },
        [this](const Result<> &applied) {
            if (applied)
                QDialog::accept();
            else
                m_ui->problem->showError(applied.error());
        });
}

} // namespace cordon::center
