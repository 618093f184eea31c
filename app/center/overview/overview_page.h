#pragma once

#include "app/center/overview/activity.h"
#include "app/center/overview/connect_dialog.h"
#include "app/center/page.h"
#include "app/center/widgets/card_list.h"
#include "core/doctor/protection.h"

#include <QTimer>

namespace cordon::center {

namespace Ui {
class OverviewPage;
}

/// Whether the user is protected, what to do if not, and what happened lately.
class OverviewPage : public Page {
    Q_OBJECT

public:
    explicit OverviewPage(AppState &state);
    ~OverviewPage() override;

protected:
    void refresh() override;
    void retranslate() override;

private:
    void loadActivity();
    void showProtection();
    void showTiles();
    void showFirstSteps();
    void showProblems();
    void showExceptions();
    void closeAgain(const ProtectionException &exception);
    void showAgents();
    void showActivity();
    [[nodiscard]] CardList::Row rowForBlock(const RecentBlock &block);
    [[nodiscard]] CardList::Action remedyFor(const Finding &finding);
    [[nodiscard]] CardList::Action goTo(const QString &text, const QString &page, const QString &subject = {});
    [[nodiscard]] CardList::Action change(const QString &text, const AgentProfile &agent,
                                          ConnectDialog::Direction direction);

    std::unique_ptr<Ui::OverviewPage> m_ui;
    Activity m_activity;
    QTimer m_live;
    AsyncTask m_closing;
    AsyncTask m_reading;
};

} // namespace cordon::center
