#pragma once

#include "app/center/page.h"
#include "app/center/widgets/async_task.h"
#include "core/doctor/credential_loans.h"
#include "core/doctor/credential_survey.h"

#include <QTimer>
#include <memory>

namespace cordon::center {

class EmptyState;

namespace Ui {
class CredentialsPage;
}

/// The credentials that Cordon can lend, who may use them with no question, and their latest uses.
class CredentialsPage : public Page {
    Q_OBJECT

public:
    explicit CredentialsPage(AppState &state);
    ~CredentialsPage() override;

protected:
    void refresh() override;
    void retranslate() override;

private:
    void showFound(const QList<SurveyedCredential> &found);
    void showLoans(const QList<CredentialLoan> &loans);
    void showUses(const QList<CredentialUseRow> &uses);
    void updateButton();
    void revoke();
    [[nodiscard]] const CredentialLoan *selectedLoan() const;

    std::unique_ptr<Ui::CredentialsPage> m_ui;
    EmptyState *m_nothingFound;
    EmptyState *m_noLoans;
    EmptyState *m_noUses;
    QList<CredentialLoan> m_loans;
    QTimer m_tick;
    AsyncTask m_loading;
    AsyncTask m_revoking;
};

} // namespace cordon::center
