#pragma once

#include "app/center/page.h"
#include "app/center/widgets/async_task.h"
#include "app/center/widgets/theme.h"

#include <QTimer>

namespace cordon::center {

class AuditModel;
class EmptyState;
class RecordPane;
namespace Ui {
class AuditPage;
}

/// The runs of all sessions as they arrive, with search, verification, export and pruning.
class AuditPage : public Page {
    Q_OBJECT

public:
    explicit AuditPage(AppState &state);
    ~AuditPage() override;

    /// Searches for this text, such as the id of a run.
    void reveal(const QString &subject) override;

protected:
    void refresh() override;
    void retranslate() override;

private:
    void showMenu(QPoint position);
    void showProgress();
    void showSelection();
    void verify();
    void exportRecords();
    void showBusy(const QString &text);
    void showResult(Tone tone, const QString &text);

    std::unique_ptr<Ui::AuditPage> m_ui;
    AuditModel *m_model;
    RecordPane *m_pane;
    EmptyState *m_empty = nullptr;
    bool m_hasSearched = false;
    bool m_selectsFirst = false;
    QTimer m_live;
    AsyncTask m_task;
};

} // namespace cordon::center
