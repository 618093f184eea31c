#include "app/center/commands/commands_page.h"

#include "app/center/commands/command_tester.h"
#include "app/center/commands/judge_trial.h"
#include "app/center/commands/prompt_view.h"
#include "app/center/commands/starter_dialog.h"
#include "app/center/editing/offer.h"
#include "app/center/editing/settings_form.h"
#include "app/center/widgets/message_bar.h"
#include "core/editing/starter.h"

namespace cordon::center {

CommandsPage::CommandsPage(AppState &state) : SettingsPage(state), m_offer(new MessageBar(this))
{
    SettingsForm *rules = addForm(msg("CommandsPage", "Rules"));
    rules->addWidget(m_offer);
    rules->addKeys(
        [](const SettingKey &key) { return sectionOf(key) == u"guard" && key.name != u"guard.starter_rules"; });
    rules->addKeys([](const SettingKey &key) { return sectionOf(key) == u"approvals"; });
    addForm(msg("SettingKeys", "Starter rules"))->addKeys([](const SettingKey &key) {
        return key.name == u"guard.starter_rules";
    });
    SettingsForm *judge = addForm(msg("CommandsPage", "Judge"));
    judge->addWidget(new JudgeTrial(session(), this));
    judge->addKeys([](const SettingKey &key) { return sectionOf(key) == u"guard.judge"; });
    addTab(new PromptView(session(), this), msg("CommandsPage", "Judge's prompt"));
    m_tester = new CommandTester(session(), this);
    finishLayout(m_tester, msg("CommandsPage", "Try it"));
    connect(&session(), &SettingsSession::changed, this, &CommandsPage::offerStarterList);
}

void CommandsPage::revealOther(const QString &subject)
{
    m_tester->setCommand(subject);
}

void CommandsPage::offerStarterList()
{
    const Result<SettingsFile> &content = session().draft().content();
    if (!content || content->origin.layer != Layer::User || starterUpdateFor(*content).edits.isEmpty())
        return m_offer->clear();
    showWithOffers(*m_offer, Tone::Info,
                   tr("Newer starter rules ask less about everyday work, and ask before publishing or deploying."),
                   {{tr("Show the changes…"), [this] { showStarterUpdate(); }}});
}

void CommandsPage::showStarterUpdate()
{
    SettingsDraft updated = session().draft();
    const StarterUpdate update = starterUpdateFor(*updated.content());
    if (const Result<> tried = updated.apply(update.edits); !tried)
        return m_offer->showError(tried.error());
    auto *dialog = new StarterDialog(update, session().draft(), updated, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, edits = update.edits] {
        if (const Result<> applied = session().apply(edits); !applied)
            m_offer->showError(applied.error());
    });
    dialog->open();
}

} // namespace cordon::center
