#pragma once

#include "app/center/page.h"
#include "app/center/widgets/async_task.h"
#include "core/trust/trust.h"

namespace cordon::center {

namespace Ui {
class TrustPage;
}

/// A workspace's protected content, what changed since it was approved, and approving or revoking.
class TrustPage : public Page {
    Q_OBJECT

public:
    explicit TrustPage(AppState &state);
    ~TrustPage() override;

    /// Selects the item of this name.
    void reveal(const QString &subject) override;

protected:
    void refresh() override;
    void retranslate() override;
    bool event(QEvent *event) override;

private:
    void takeReport(TrustReport report);
    void showSummary();
    void showState();
    void showCaution();
    void showItems();
    void showItem();
    void approve();
    void revoke();
    bool confirm(const QString &question, const QString &details, const QString &verb);
    void change(const std::function<Result<>()> &work);

    std::unique_ptr<Ui::TrustPage> m_ui;
    std::optional<TrustReport> m_report;
    /// One for each row: what changed first, then the other items, which have the same item before and after.
    QList<TrustChange> m_rows;
    QString m_selected;
    AsyncTask m_reading;
    AsyncTask m_comparing;
    AsyncTask m_changing;
};

} // namespace cordon::center
