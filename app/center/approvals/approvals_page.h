#pragma once

#include "app/center/page.h"
#include "app/center/widgets/async_task.h"
#include "core/approval/grants.h"

#include <QTimer>

namespace cordon::center {

class EmptyState;
namespace Ui {
class ApprovalsPage;
}

/// The requests that wait, and the grants that earlier answers left.
class ApprovalsPage : public Page {
    Q_OBJECT

public:
    explicit ApprovalsPage(AppState &state);
    ~ApprovalsPage() override;

protected:
    void refresh() override;
    void retranslate() override;

private:
    void showQueue();
    void showMissed();
    void loadGrants();
    void showGrants(const QList<Grant> &grants);
    void updateButtons();
    void revoke();
    [[nodiscard]] quint64 selectedRequest() const;

    std::unique_ptr<Ui::ApprovalsPage> m_ui;
    EmptyState *m_noRequests;
    EmptyState *m_noGrants;
    QTimer m_tick;
    AsyncTask m_loading;
    AsyncTask m_revoking;
};

} // namespace cordon::center
