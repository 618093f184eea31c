#pragma once

#include "app/center/editing/settings_page.h"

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
    AccessPanel *m_access;
};

} // namespace cordon::center
