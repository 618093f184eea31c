#pragma once

#include "app/center/page.h"
#include "app/center/widgets/async_task.h"
#include "app/center/widgets/theme.h"
#include "core/audit/filter.h"

#include <QTimer>

namespace cordon::center {

class AuditModel;
class EmptyState;
class RecordPane;
namespace Ui {
class AuditPage;
}

/// The records of all sessions as they arrive, with search, verification and export.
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
    void setUpTable();
    void fitColumns();
    [[nodiscard]] AuditFilter chosenFilter() const;
    void search();
    void clearFilters();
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
    QString m_session;
    std::optional<QString> m_searchedIn; // The workspace that was current at the last search.
    bool m_selectsFirst = false;
    QTimer m_typing;
    QTimer m_live;
    AsyncTask m_task;
};

} // namespace cordon::center
