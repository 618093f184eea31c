#include "app/center/editing/danger_dialog.h"

#include "app/center/widgets/cells.h"
#include "ui_danger_dialog.h"

namespace cordon::center {

DangerDialog::DangerDialog(const Exposures &dangers, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::DangerDialog>())
{
    m_ui->setupUi(this);
    m_ui->icon->setPixmap(toneIcon(Tone::Danger).pixmap(44, 44));
    constexpr qsizetype mostListed = 8;
    QStringList effects;
    for (const Exposure &danger : dangers.mid(0, mostListed))
        effects << excerpt(danger.effect.text(), 300);
    if (const auto more = static_cast<int>(dangers.size() - mostListed); more > 0)
        effects << tr("And %n more.", nullptr, more);
    m_ui->summary->showMessage(Tone::Danger, effects.join(u'\n'));

    const bool removesSandbox = std::ranges::find(dangers, Exposure::Kind::NoSandbox, &Exposure::kind) != dangers.end();
    m_ui->title->setText(removesSandbox ? tr("Run commands without the sandbox?") : tr("Give this protection away?"));
    if (!removesSandbox) {
        m_ui->consequences->setText(
            tr("One mistake by an agent, or one hostile line in a file that it reads, is enough to misuse this."));
        m_ui->confirm->setText(tr("Save anyway"));
    }
    connect(m_ui->understood, &QCheckBox::toggled, m_ui->confirm, &QWidget::setEnabled);
    connect(m_ui->confirm, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_ui->cancel, &QPushButton::clicked, this, &QDialog::reject);
    m_ui->cancel->setFocus();
    ensurePolished();
    resize(minimumWidth(), heightForWidth(minimumWidth()));
}

DangerDialog::~DangerDialog() = default;

} // namespace cordon::center
