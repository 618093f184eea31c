#include "app/center/commands/commands_page.h"

#include "app/center/commands/command_tester.h"
#include "app/center/commands/judge_trial.h"
#include "app/center/commands/prompt_view.h"
#include "app/center/editing/offer.h"
#include "app/center/editing/settings_form.h"
#include "app/center/widgets/message_bar.h"
#include "core/editing/starter.h"

namespace cordon::center {

CommandsPage::CommandsPage(AppState &state) : SettingsPage(state), m_offer(new MessageBar(this))
{
    SettingsForm *rules = addForm(msg("CommandsPage", "Rules"));
    rules->addWidget(m_offer);
    rules->addKeys([](const SettingKey &key) { return sectionOf(key) == u"guard"; });
    rules->addKeys([](const SettingKey &key) { return sectionOf(key) == u"approvals"; });
    SettingsForm *judge = addForm(msg("CommandsPage", "Judge"));
    judge->addWidget(new JudgeTrial(session(), this));
    judge->addKeys([](const SettingKey &key) { return sectionOf(key) == u"guard.judge"; });
    addTab(new PromptView(session(), this), msg("CommandsPage", "Judge's prompt"));
    m_tester = new CommandTester(session(), this);
    finishLayout(m_tester);
    connect(&session(), &SettingsSession::changed, this, &CommandsPage::offerStarterList);
}

void CommandsPage::revealOther(const QString &subject)
{
    m_tester->setCommand(subject);
}

void CommandsPage::offerStarterList()
{
    constexpr const char16_t *key = u"guard.allowed_commands";
    const Result<SettingsFile> &content = session().draft().content();
    if (!content || content->origin.layer != Layer::User || !content->document.root.findAll(key).empty())
        return m_offer->clear();
    const auto add = [this] {
        const Result<> added = session().apply({SettingsEdit::add(QString::fromUtf16(key), starterRules())});
        if (!added)
            m_offer->showError(added.error());
    };
    showWithOffers(*m_offer, Tone::Info,
                   tr("Your settings have no list of allowed commands. The starter list allows the "
                      "usual commands that inspect, build, test and lint."),
                   {{tr("Add the starter list"), add}});
}

} // namespace cordon::center
