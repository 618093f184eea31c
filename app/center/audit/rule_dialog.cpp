#include "app/center/audit/rule_dialog.h"

#include "app/center/app_state.h"
#include "app/center/editing/danger_dialog.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/editing/editor.h"
#include "core/settings/keys.h"
#include "ui_rule_dialog.h"

namespace cordon::center {

RuleDialog::RuleDialog(AppState &state, RuleProposal proposal, QWidget *parent)
    : QDialog(parent), m_state(state), m_proposal(std::move(proposal)), m_ui(std::make_unique<Ui::RuleDialog>())
{
    m_ui->setupUi(this);
    for (const QString &name : QStringList{m_proposal.allowingKey} + m_proposal.restrictingKeys) {
        if (const SettingKey *key = findSettingKey(name))
            m_ui->list->addItem(key->title.text(), name);
    }
    m_ui->rules->fitToText(2, 8);
    m_ui->file->setText(visible(withTilde(state.host().userSettingsFile(), state.host().home)));

    const auto enableAdding = [this] { m_ui->add->setEnabled(!items().isEmpty() && !m_saving.isBusy()); };
    connect(m_ui->rules, &QPlainTextEdit::textChanged, this, enableAdding);
    connect(&m_saving, &AsyncTask::busyChanged, this, enableAdding);
    connect(m_ui->list, &QComboBox::currentIndexChanged, this, &RuleDialog::showList);
    connect(m_ui->add, &QPushButton::clicked, this, &RuleDialog::accept);
    connect(m_ui->cancel, &QPushButton::clicked, this, &RuleDialog::reject);
    showList();
    enableAdding();
}

RuleDialog::~RuleDialog() = default;

void RuleDialog::showList()
{
    const QString name = m_ui->list->currentData().toString();
    if (const SettingKey *key = findSettingKey(name))
        m_ui->help->setText(key->help.text());
    if (m_ui->rules->document()->isModified())
        return;
    // With its line breaks as escapes, one proposed rule cannot turn into several.
    QStringList lines;
    for (const QString &item : m_proposal.itemsFor(name))
        lines << visible(item);
    m_ui->rules->setPlainText(lines.join(u'\n'));
}

QStringList RuleDialog::items() const
{
    QStringList items;
    for (const QString &line : m_ui->rules->toPlainText().split(u'\n'))
        items << line.trimmed();
    items.removeAll(QString());
    return items;
}

void RuleDialog::accept()
{
    const SettingsEdit edit = SettingsEdit::add(m_ui->list->currentData().toString(), items());
    const Result<SettingsChange> change = previewSettings(m_state.host(), m_state.host().userSettingsFile(), {edit});
    if (!change)
        return m_ui->problem->showError(change.error());
    const Danger danger = change->dangers.isEmpty() ? Danger::Refuse : Danger::Accept;
    if (danger == Danger::Accept && DangerDialog(change->dangers, this).exec() != QDialog::Accepted)
        return;
    m_saving.start(
        [host = m_state.host(), edit, danger] { return editSettings(host, host.userSettingsFile(), {edit}, danger); },
        [this](const Result<> &saved) {
            if (!saved)
                return m_ui->problem->showError(saved.error());
            m_state.reload();
            QDialog::accept();
        });
}

} // namespace cordon::center
