#pragma once

#include "app/center/widgets/async_task.h"
#include "core/audit/prune.h"

#include <QDialog>

namespace cordon::center {

namespace Ui {
class PruneDialog;
}

/// Says how many sessions have rested for a chosen time, and removes their logs.
class PruneDialog : public QDialog {
    Q_OBJECT

public:
    PruneDialog(Host host, QWidget *parent);
    ~PruneDialog() override;

private:
    void prune(Pruning pruning);

    Host m_host;
    std::unique_ptr<Ui::PruneDialog> m_ui;
    AsyncTask m_task;
};

} // namespace cordon::center
