#include "app/center/editing/danger_dialog.h"

#include "core/settings/presets.h"
#include "ui_danger_dialog.h"

namespace cordon::center {

DangerDialog::DangerDialog(const Preset &preset, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::DangerDialog>())
{
    m_ui->setupUi(this);
    m_ui->icon->setPixmap(toneIcon(Tone::Danger).pixmap(44, 44));
    const QString question =
        preset.isDanger() ? tr("Switch to the danger preset “%1”?") : tr("Switch to “%1”, which has no sandbox?");
    m_ui->title->setText(question.arg(preset.title.text()));
    m_ui->summary->showMessage(Tone::Danger, preset.summary.text());
    connect(m_ui->understood, &QCheckBox::toggled, m_ui->confirm, &QWidget::setEnabled);
    connect(m_ui->confirm, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_ui->cancel, &QPushButton::clicked, this, &QDialog::reject);
    m_ui->cancel->setFocus();
    ensurePolished();
    resize(minimumWidth(), heightForWidth(minimumWidth()));
}

DangerDialog::~DangerDialog() = default;

} // namespace cordon::center
