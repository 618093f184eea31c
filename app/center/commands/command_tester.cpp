#include "app/center/commands/command_tester.h"

#include "app/center/editing/settings_session.h"
#include "app/center/editing/wording.h"
#include "core/base/text.h"
#include "platform/platform.h"
#include "ui_command_tester.h"

namespace cordon::center {
namespace {

constexpr int mostListedSegments = 200;

QString outcomeOf(const Verdict &verdict)
{
    if (verdict.decision == Decision::Allow)
        return CommandTester::tr("It runs without a question.");
    if (verdict.decision == Decision::Deny)
        return CommandTester::tr("It is refused.");
    return verdict.consultJudge ? CommandTester::tr("The judge decides, or asks you.")
                                : CommandTester::tr("You are asked.");
}

QString placeOf(const RunPlan &plan)
{
    if (plan.verdict.decision == Decision::Deny)
        return {};
    if (plan.isSandboxed())
        return plan.obstacle ? plan.obstacle->text() : CommandTester::tr("It would run in the sandbox.");
    return plan.placement == Placement::Excluded ? CommandTester::tr("It is excluded, so it would run on the host.")
                                                 : CommandTester::tr("It would run on the host.");
}

} // namespace

CommandTester::CommandTester(SettingsSession &session, QWidget *parent)
    : QFrame(parent), m_ui(std::make_unique<Ui::CommandTester>()), m_session(session)
{
    m_ui->setupUi(this);
    m_ui->command->setLanguage("Bash");
    m_ui->command->fitToText(3, 8);
    m_ui->suggestion->setMinimumWidth(1);
    m_ui->segments->setIconSize({18, 18});
    connect(m_ui->command, &QPlainTextEdit::textChanged, this, &CommandTester::review);
    connect(&session, &SettingsSession::changed, this, &CommandTester::review);
    connect(m_ui->allow, &QPushButton::clicked, this, [this] {
        m_ui->command->setFocus();
        if (const Result<> added = m_session.apply({SettingsEdit::add("guard.allowed_commands", m_suggestedRules)});
            !added)
            m_ui->verdict->showError(added.error());
    });
}

CommandTester::~CommandTester() = default;

void CommandTester::setCommand(const QString &command)
{
    m_ui->command->setPlainText(command);
    m_ui->command->setFocus();
}

void CommandTester::review()
{
    m_ui->retranslateUi(this);
    m_reviewing.cancel();
    const QString command = m_ui->command->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    const bool isEmpty = command.trimmed().isEmpty();
    const Result<Context> context = m_session.context();
    m_ui->hint->setVisible(isEmpty);
    if (isEmpty || !context || context->workspace.isEmpty()) {
        showSegments({});
        const QString obstacle = context ? tr("Choose a workspace first: the answer depends on it.")
                                         : tr("No command runs while a settings file does not load.");
        return m_ui->verdict->showMessage(Tone::Warning, isEmpty ? QString() : obstacle);
    }
    m_reviewing.start(
        [context = *context, command] {
            return planRun(context, platformBackend(), {.text = command.toUtf8(), .currentFolder = context.workspace});
        },
        [this](const RunPlan &plan) { showPlan(plan); });
}

void CommandTester::showPlan(const RunPlan &plan)
{
    QStringList lines{outcomeOf(plan.verdict), placeOf(plan)};
    if (plan.verdict.basis == Basis::Unparsed)
        lines << plan.verdict.reason.text();
    lines.removeAll({});
    m_ui->verdict->showMessage(decisionTone(plan.verdict.decision), lines.join(u'\n'));
    showSegments(plan.verdict);
}

void CommandTester::showSegments(const Verdict &verdict)
{
    QList<CodeView::Mark> marks;
    QFont bold = codeFont();
    bold.setBold(true);
    QPixmap indent(m_ui->segments->iconSize());
    indent.fill(Qt::transparent);
    m_ui->segments->clear();
    for (const SegmentVerdict &segment : verdict.segments.mid(0, mostListedSegments)) {
        const Tone tone = decisionTone(segment.decision);
        marks << CodeView::Mark{segment.start, segment.length, tone};
        auto *text = new QListWidgetItem(toneIcon(tone), visible(segment.text), m_ui->segments);
        text->setFont(bold);
        text->setToolTip(plainToolTip(segment.text));
        QString reason = segment.reason.text();
        if (segment.rule)
            reason += u'\n' + shortPath(segment.rule->origin.file, m_session.state());
        new QListWidgetItem(indent, reason, m_ui->segments);
    }
    m_ui->command->setMarks(marks);
    m_ui->segments->setVisible(!marks.isEmpty());
    m_suggestedRules = verdict.decision == Decision::Ask ? verdict.suggestedRules() : QStringList();
    m_ui->allow->setVisible(!m_suggestedRules.isEmpty());
    m_ui->suggestion->setVisible(!m_suggestedRules.isEmpty());
    m_ui->suggestion->setText(tr("To stop asking, allow: %1").arg(visible(m_suggestedRules.join(", "))));
}

} // namespace cordon::center
