#include "app/center/sandbox/sandbox_page.h"

#include "app/center/editing/settings_form.h"
#include "app/center/sandbox/access_panel.h"

namespace cordon::center {

SandboxPage::SandboxPage(AppState &state) : SettingsPage(state)
{
    const auto isEnvironment = [](const SettingKey &key) {
        return sectionOf(key) == u"sandbox" && (key.kind == TextKind::Variable || key.kind == TextKind::Program);
    };
    addForm(msg("SandboxPage", "General"))->addKeys([&](const SettingKey &key) {
        return sectionOf(key) == u"sandbox" && !isEnvironment(key);
    });
    addForm(msg("SandboxPage", "Files"))->addKeys([](const SettingKey &key) {
        return sectionOf(key) == u"sandbox.filesystem";
    });
    addForm(msg("SandboxPage", "Network"))->addKeys([](const SettingKey &key) {
        return sectionOf(key) == u"sandbox.network";
    });
    addForm(msg("SandboxPage", "Credentials"))->addKeys([](const SettingKey &key) {
        return sectionOf(key) == u"sandbox.credentials";
    });
    addForm(msg("SandboxPage", "Environment"))->addKeys(isEnvironment);
    m_access = new AccessPanel(session(), this);
    finishLayout(m_access);
}

void SandboxPage::revealOther(const QString &subject)
{
    m_access->ask(subject);
}

} // namespace cordon::center
