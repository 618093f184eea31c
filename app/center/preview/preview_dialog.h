#pragma once

#include "app/center/preview/preview_run.h"
#include "app/center/widgets/async_task.h"
#include "core/rehearsal/store.h"

#include <QDialog>
#include <QPointer>

namespace cordon {
struct RehearsalStep;
}

namespace cordon::center {

namespace Ui {
class PreviewDialog;
}

/// Rehearses a command and shows what it would change. It deletes itself when closed, and the rehearsal too unless
/// that was applied.
class PreviewDialog : public QDialog {
    Q_OBJECT

public:
    /// An agent's command is allowed or denied, and never applied: the agent waits to run it itself.
    enum class Offer { Answer, Apply };

    PreviewDialog(const Host &host, const PreviewRequest &request, Offer offer, QWidget *parent);
    ~PreviewDialog() override;

signals:
    void answered(bool allows);

private:
    void showResult(const QByteArray &json, const QString &notices);
    void showChanges(const Rehearsal &rehearsal, const RehearsedChanges &changes);
    void takeStep(bool apply);
    void showStep(const RehearsalStep &step);
    void showButtons();

    std::unique_ptr<Ui::PreviewDialog> m_ui;
    Host m_host;
    Offer m_offer;
    QPointer<PreviewRun> m_run;
    bool m_isApplicable = false;
    Rehearsal m_rehearsal;
    AsyncTask m_loading;
    AsyncTask m_writing;
};

} // namespace cordon::center
