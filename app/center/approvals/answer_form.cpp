#include "app/center/approvals/answer_form.h"

#include "app/center/widgets/cells.h"
#include "core/approval/denials.h"
#include "core/approval/rules.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "ui_answer_form.h"

namespace cordon::center {

AnswerForm::AnswerForm(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::AnswerForm>())
{
    m_ui->setupUi(this);
    m_ui->rules->fitToText(1, 12);
    connect(m_ui->rules, &QPlainTextEdit::textChanged, this, [this] {
        showWhatIsKept();
        if (m_ui->rules->hasFocus())
            emit typed();
    });
    connect(m_ui->note, &QLineEdit::textEdited, this, &AnswerForm::typed);
    connect(m_ui->note, &QLineEdit::returnPressed, this, &AnswerForm::noteFinished);
}

AnswerForm::~AnswerForm() = default;

void AnswerForm::setRequest(const ApprovalRequest &request, const std::optional<Draft> &draft, const QString &home)
{
    m_request = request;
    m_home = home;
    m_ui->retranslateUi(this);
    QStringList rules;
    for (const QString &rule : request.proposedRules)
        rules << visible(rule);
    const QSignalBlocker quiet(this);
    m_ui->rules->setPlainText(draft ? draft->rules : rules.join(u'\n'));
    m_ui->note->setText(draft ? draft->note : QString());
    showWhatIsKept();
}

void AnswerForm::setDuration(AnswerScope lasts)
{
    m_lasts = lasts;
    showWhatIsKept();
}

AnswerForm::Draft AnswerForm::draft() const
{
    return {m_ui->rules->toPlainText(), m_ui->note->text()};
}

std::optional<ApprovalAnswer> AnswerForm::answer(bool allows) const
{
    const QStringList edited = editedRules();
    const bool isEdited = isKept(m_lasts) && m_request.offers(AnswerScope::Always) && edited != m_request.proposedRules;
    if (allows) {
        if (!m_request.offers(m_lasts))
            return std::nullopt;
        return ApprovalAnswer{m_lasts, isEdited ? edited : m_request.rulesFor(m_lasts)};
    }
    ApprovalAnswer denial{.note = m_ui->note->text().trimmed()};
    if (m_lasts == AnswerScope::Always)
        denial.scope = AnswerScope::Never;
    else
        denial.deniedFor = m_lasts;
    if (!m_request.offers(denial.scope) || !m_request.canBeDeniedFor(denial.deniedFor))
        return std::nullopt;
    if (denial.scope == AnswerScope::Never || (isKept(m_lasts) && m_request.traits().decidesStart)) {
        denial.rules = isEdited ? edited : m_request.proposedDenials;
        if (isEdited)
            std::ranges::transform(denial.rules, denial.rules.begin(), asRestriction);
    }
    return denial;
}

bool AnswerForm::takesText(const QWidget *widget) const
{
    return widget == m_ui->note || m_ui->rules->isAncestorOf(widget);
}

void AnswerForm::showWhatIsKept()
{
    m_ui->rules->setVisible(isKept(m_lasts) && m_request.offers(AnswerScope::Always));
    m_ui->kept->setVisible(isKept(m_lasts));
    if (!isKept(m_lasts))
        return;
    const std::optional<ApprovalAnswer> allowance = answer(true);
    const std::optional<ApprovalAnswer> denial = answer(false);
    QStringList lines{allowance ? describe(*allowance) : tr("This cannot be allowed for so long.")};
    const auto anyEndsWith = [&](const char *ending) {
        return allowance && std::ranges::any_of(allowance->rules, [&](auto &rule) { return rule.endsWith(ending); });
    };
    if (anyEndsWith(" $"))
        lines.last() += u' ' + tr("A final $ means that no further argument is allowed.");
    if (anyEndsWith(" **"))
        lines.last() += u' ' + tr("A final ** allows any arguments and variables, in the sandbox.");
    if (denial)
        lines << describe(*denial);
    if (m_lasts == AnswerScope::Project)
        lines << tr("The project is %1, with its worktrees.").arg(excerpt(withTilde(m_request.project, m_home)));
    if (m_lasts == AnswerScope::Always)
        lines << tr("It holds for every agent and workspace, and is saved in %1.")
                     .arg(excerpt(withTilde(m_request.rulesFile, m_home)));
    m_ui->kept->setText(lines.join(u'\n'));
}

QString AnswerForm::describe(const ApprovalAnswer &answer) const
{
    QStringList rules = answer.rules;
    if (answer.scope == AnswerScope::Deny && !m_request.traits().decidesStart)
        rules = {denialsFor(m_request, {}).first().rule};
    const QString named = excerpt(rules.join("”, “"), 400);
    if (answer.allows())
        return rules.isEmpty() ? tr("“Allow” then covers exactly this command, in this folder.")
                               : tr("“Allow” then covers “%1”.").arg(named);
    return rules.isEmpty() ? tr("“Deny” then covers exactly this command, in this folder.")
                           : tr("“Deny” then covers “%1”.").arg(named);
}

QStringList AnswerForm::editedRules() const
{
    QStringList rules;
    for (const QString &line : m_ui->rules->toPlainText().split(u'\n')) {
        // A line that was left alone stands for its rule, whose invisible characters it shows as escapes.
        const auto isShownAs = [&](const QString &rule) { return visible(rule) == line; };
        const auto proposed = std::ranges::find_if(m_request.proposedRules, isShownAs);
        rules << (proposed == m_request.proposedRules.end() ? line.trimmed() : *proposed);
    }
    rules.removeAll(QString());
    return rules;
}

} // namespace cordon::center
