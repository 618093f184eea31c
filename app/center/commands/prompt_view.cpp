#include "app/center/commands/prompt_view.h"

#include "app/center/app_state.h"
#include "app/center/editing/offer.h"
#include "app/center/editing/settings_session.h"
#include "app/center/editing/wording.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/guard/judge/judge_prompt.h"
#include "core/settings/locations.h"
#include "ui_prompt_view.h"

namespace cordon::center {
namespace {

QString ownPromptFile(const Host &host)
{
    return userJudgePrompts(host).first();
}

QString sourceSentence(JudgePrompt::Source source, const QString &file)
{
    switch (source) {
    case JudgePrompt::Source::Workspace:
        return PromptView::tr("This trusted workspace's prompt applies: %1").arg(file);
    case JudgePrompt::Source::User:
        return PromptView::tr("Your own prompt applies: %1").arg(file);
    case JudgePrompt::Source::BuiltIn:
        return PromptView::tr("The built-in prompt applies.");
    }
    Q_UNREACHABLE();
}

} // namespace

PromptView::PromptView(const SettingsSession &session, QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::PromptView>()), m_session(session)
{
    m_ui->setupUi(this);
    m_ui->prompt->setLanguage("Markdown");
    connect(&session, &SettingsSession::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

PromptView::~PromptView() = default;

void PromptView::showEvent(QShowEvent *)
{
    refresh();
}

void PromptView::refresh()
{
    m_ui->retranslateUi(this);
    const AppState &state = m_session.state();
    const JudgePrompt prompt = selectJudgePrompt(state.host(), m_session.context().valueOr({}).trust.judgePromptFile);
    const QString file = shortPath(prompt.file, state);
    QList<Offer> offers;
    if (prompt.source == JudgePrompt::Source::BuiltIn && !pathExists(ownPromptFile(state.host())))
        offers << Offer{tr("Save a copy to edit"), [this, text = prompt.text] { copyForEditing(text); }};
    showWithOffers(*m_ui->source, Tone::Info, sourceSentence(prompt.source, file), offers);
    QStringList skipped;
    for (const Error &error : prompt.skipped)
        skipped << error.text();
    m_ui->skipped->showMessage(Tone::Warning, skipped.join(u'\n'));
    if (prompt.problem)
        m_ui->source->showError(*prompt.problem);
    m_ui->prompt->showText(prompt.text);
}

void PromptView::copyForEditing(const QString &text)
{
    const QString file = ownPromptFile(m_session.state().host());
    const Result<> saved = pathExists(file) ? Result<>() : saveFile(file, text.toUtf8());
    refresh();
    if (!saved)
        m_ui->skipped->showError(saved.error());
}

} // namespace cordon::center
