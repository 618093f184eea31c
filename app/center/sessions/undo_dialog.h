#pragma once

#include "app/center/widgets/async_task.h"
#include "core/undo/undo.h"

#include <QDialog>

namespace cordon::center {

namespace Ui {
class UndoDialog;
}

/// Shows what an undo or a redo would change, and then makes exactly that change.
class UndoDialog : public QDialog {
    Q_OBJECT

public:
    enum class Step { Undo, Redo };

    UndoDialog(Host host, Step step, UndoRequest request, const QString &title, QWidget *parent);
    ~UndoDialog() override;

    /// It stays open while files are being written, so that the outcome is seen.
    void reject() override;

private:
    void showPreview(const UndoOutcome &preview, const QString &notice = {});
    void showProblem(const UndoOutcome &outcome, const QString &notice);
    void apply();

    std::unique_ptr<Ui::UndoDialog> m_ui;
    Host m_host;
    UndoOutcome (*m_take)(const Host &, const UndoRequest &);
    UndoRequest m_request;
    QStringList m_shownRecords;
    QByteArrayList m_shownConflicts;
    AsyncTask m_previewing;
    AsyncTask m_writing;
};

} // namespace cordon::center
