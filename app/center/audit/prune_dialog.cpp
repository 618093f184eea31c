#include "app/center/audit/prune_dialog.h"

#include "ui_prune_dialog.h"

#include <QDateTime>

namespace cordon::center {

PruneDialog::PruneDialog(Host host, QWidget *parent)
    : QDialog(parent), m_host(std::move(host)), m_ui(std::make_unique<Ui::PruneDialog>())
{
    m_ui->setupUi(this);
    connect(m_ui->days, &QSpinBox::valueChanged, this, [this] { prune(Pruning::DryRun); });
    connect(m_ui->remove, &QPushButton::clicked, this, [this] { prune(Pruning::Real); });
    connect(m_ui->dismiss, &QPushButton::clicked, this, &QDialog::reject);
    prune(Pruning::DryRun);
}

PruneDialog::~PruneDialog() = default;

void PruneDialog::prune(Pruning pruning)
{
    m_ui->remove->setEnabled(false);
    m_ui->days->setEnabled(pruning == Pruning::DryRun);
    const qint64 before = QDateTime::currentDateTime().addDays(-m_ui->days->value()).toMSecsSinceEpoch();
    m_task.start([host = m_host, before, pruning] { return pruneAudit(host, before, pruning); },
                 [this, pruning](const Result<PruneOutcome> &outcome) {
                     m_ui->days->setEnabled(true);
                     if (!outcome)
                         return m_ui->message->showError(outcome.error());
                     const auto count = static_cast<int>(outcome->logs.size());
                     const QString size = QLocale().formattedDataSize(outcome->bytes);
                     QStringList lines{
                         pruning == Pruning::Real
                             ? tr("The logs of %n session(s) were removed: %1.", nullptr, count).arg(size)
                             : tr("This would remove the logs of %n session(s): %1.", nullptr, count).arg(size)};
                     for (const Error &kept : outcome->kept)
                         lines << kept.text();
                     m_ui->message->showMessage(lines.size() > 1 ? Tone::Warning : Tone::Info, firstLines(lines));
                     m_ui->remove->setEnabled(pruning == Pruning::DryRun && count > 0);
                 });
}

} // namespace cordon::center
