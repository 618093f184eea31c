#include "app/center/commands/judge_trial.h"

#include "app/center/editing/settings_session.h"
#include "app/center/editing/wording.h"
#include "ui_judge_trial.h"

namespace cordon::center {
namespace {

QString verdictSentence(Decision decision)
{
    switch (decision) {
    case Decision::Allow:
        return JudgeTrial::tr("The judge answered: allow.");
    case Decision::Ask:
        return JudgeTrial::tr("The judge answered: ask a person.");
    case Decision::Deny:
        return JudgeTrial::tr("The judge answered: deny.");
    }
    Q_UNREACHABLE();
}

} // namespace

JudgeTrial::JudgeTrial(const SettingsSession &session, QWidget *parent)
    : QFrame(parent), m_ui(std::make_unique<Ui::JudgeTrial>()), m_session(session)
{
    m_ui->setupUi(this);
    m_ui->sample->setFont(codeFont());
    m_ui->sample->setText("git log --oneline");
    m_ui->waiting->hide();
    connect(m_ui->test, &QPushButton::clicked, this, [this] { m_ui->waiting->isHidden() ? start() : stop(); });
    connect(m_ui->sample, &QLineEdit::returnPressed, this, &JudgeTrial::start);
    // An answer holds only for the settings that it was asked with.
    connect(&session, &SettingsSession::changed, this, &JudgeTrial::stop);
}

JudgeTrial::~JudgeTrial() = default;

void JudgeTrial::start()
{
    stop();
    const Result<Context> context = m_session.context();
    if (!context)
        return m_ui->answer->showError(context.error());
    m_judge = std::make_unique<Judge>(context->settings.guard.judge, context->host);
    connect(m_judge.get(), &Judge::finished, this, &JudgeTrial::showAnswer);
    m_judge->ask(selectJudgePrompt(context->host, context->trust.judgePromptFile),
                 {m_ui->sample->text(), context->workspace, context->workspace, context->settings.sandbox.enabled});
    m_ui->waiting->show();
    m_ui->test->setText(tr("Stop"));
}

void JudgeTrial::stop()
{
    if (m_judge)
        m_judge->cancel();
    m_ui->retranslateUi(this);
    m_ui->waiting->hide();
    m_ui->answer->clear();
}

void JudgeTrial::showAnswer(const JudgeAnswer &answer)
{
    m_ui->retranslateUi(this);
    m_ui->waiting->hide();
    const QString headline =
        answer.answered ? verdictSentence(answer.decision) : tr("The judge gave no verdict, so you would be asked.");
    m_ui->answer->showMessage(answer.answered ? Tone::Good : Tone::Danger, headline + u'\n' + answer.reason.text());
}

} // namespace cordon::center
