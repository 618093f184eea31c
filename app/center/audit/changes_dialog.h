#pragma once

#include "app/center/widgets/async_task.h"
#include "core/undo/undo.h"

#include <QDialog>

namespace cordon::center {

namespace Ui {
class ChangesDialog;
}

/// What one run changed, with a button that undoes it.
class ChangesDialog : public QDialog {
    Q_OBJECT

public:
    /// The report has the run's record.
    ChangesDialog(Host host, const ChangeReport &report, QWidget *parent);
    ~ChangesDialog() override;

private:
    void undo(bool isForced);
    void redo();
    void showOutcome(const UndoOutcome &outcome);

    std::unique_ptr<Ui::ChangesDialog> m_ui;
    Host m_host;
    ChangeSelection m_selection;
    AsyncTask m_writing;
};

} // namespace cordon::center
