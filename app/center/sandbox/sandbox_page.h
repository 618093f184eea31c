#pragma once

#include "app/center/editing/settings_page.h"
#include "app/center/widgets/async_task.h"

namespace cordon::center {

class AccessPanel;

class SandboxPage : public SettingsPage {
    Q_OBJECT

public:
    explicit SandboxPage(AppState &state);

protected:
    /// Checks access to a path or a host.
    void revealOther(const QString &subject) override;

private:
    void markReadExceptions();

    AccessPanel *m_access;
    AsyncTask m_marking;
};

} // namespace cordon::center
