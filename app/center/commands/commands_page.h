#pragma once

#include "app/center/editing/settings_page.h"

namespace cordon::center {

class CommandTester;
class MessageBar;

class CommandsPage : public SettingsPage {
    Q_OBJECT

public:
    explicit CommandsPage(AppState &state);

protected:
    /// Puts a command into the tester.
    void revealOther(const QString &subject) override;

private:
    void offerStarterList();
    void showStarterUpdate();

    MessageBar *m_offer;
    CommandTester *m_tester;
};

} // namespace cordon::center
