#include "app/center/sandbox/sandbox_page.h"

#include "app/center/editing/list_control.h"
#include "app/center/editing/settings_form.h"
#include "app/center/sandbox/access_panel.h"
#include "app/center/sandbox/home_view.h"
#include "core/doctor/read_exceptions.h"
#include "platform/platform.h"

namespace cordon::center {

SandboxPage::SandboxPage(AppState &state) : SettingsPage(state)
{
    const auto isEnvironment = [](const SettingKey &key) {
        return sectionOf(key) == u"sandbox" && (key.kind == TextKind::Variable || key.kind == TextKind::Program);
    };
    addForm(msg("SandboxPage", "General"))->addKeys([&](const SettingKey &key) {
        return (sectionOf(key) == u"sandbox" && !isEnvironment(key)) || sectionOf(key) == u"sandbox.limits" ||
               sectionOf(key) == u"undo";
    });
    addForm(msg("SandboxPage", "Files"))->addKeys([](const SettingKey &key) {
        return sectionOf(key) == u"sandbox.filesystem";
    });
    addTab(new HomeView(session(), this), Message::verbatim("HOME"));
    addForm(msg("SandboxPage", "Network"))->addKeys([](const SettingKey &key) {
        return sectionOf(key) == u"sandbox.network";
    });
    addForm(msg("SandboxPage", "Credentials"))->addKeys([](const SettingKey &key) {
        return sectionOf(key) == u"sandbox.credentials";
    });
    addForm(msg("SandboxPage", "Environment"))->addKeys(isEnvironment);
    m_access = new AccessPanel(session(), this);
    finishLayout(m_access, msg("CommandsPage", "Try it"));
    connect(&session(), &SettingsSession::changed, this, &SandboxPage::markReadExceptions);
    markReadExceptions();
}

void SandboxPage::markReadExceptions()
{
    m_marking.cancel();
    const Result<Context> context = session().context();
    if (!context || context->settings.sandbox.filesystem.allowRead.isEmpty())
        return;
    const auto mark = [this](const Result<QStringList> &overruled) {
        QHash<QString, QString> remarks;
        for (const QString &entry : overruled.valueOr({}))
            remarks[entry] = tr("No effect: name a file inside it");
        findChild<QWidget *>("sandbox.filesystem.allowRead")->findChild<ListControl *>()->setRemarks(remarks);
    };
    m_marking.start([context = *context] { return overruledReadExceptions(context, platformBackend()); }, mark);
}

void SandboxPage::revealOther(const QString &subject)
{
    m_access->ask(subject);
}

} // namespace cordon::center
