#include "app/center/approvals/request_view.h"

#include "app/center/widgets/cells.h"
#include "core/approval/question.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "ui_request_view.h"

#include <QScrollBar>

namespace cordon::center {
namespace {

QString segmentsInQuestion(const ApprovalRequest &request)
{
    constexpr qsizetype mostListed = 3; // All of them are marked in the command.
    QStringList lines;
    for (const QuestionedSegment &segment : request.segments.mid(0, mostListed)) {
        lines << RequestView::tr("%1 — %2").arg(excerpt(request.textOf(segment), 60),
                                                excerpt(segment.reason.text(), 200));
    }
    if (const auto more = static_cast<int>(request.segments.size() - mostListed); more > 0)
        lines << RequestView::tr("%n more part(s), marked above.", nullptr, more);
    return lines.join(u'\n');
}

} // namespace

RequestView::RequestView(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::RequestView>())
{
    m_ui->setupUi(this);
    m_ui->command->setLanguage("Bash");
    m_ui->command->fitToText(2, 8);
    m_ui->variables->fitToText(1, 3);
    setFocusProxy(m_ui->command);
    connect(m_ui->command->verticalScrollBar(), &QScrollBar::rangeChanged, this, &RequestView::showLength);
}

RequestView::~RequestView() = default;

void RequestView::showRequest(const ApprovalRequest &request, const QString &home)
{
    m_ui->retranslateUi(this);
    m_ui->command->showText(request.command);
    QList<CodeView::Mark> marks;
    for (const QuestionedSegment &segment : request.segments)
        marks << CodeView::Mark{segment.start, segment.length, request.sandboxed ? Tone::Warning : Tone::Danger};
    m_ui->command->setMarks(marks);
    showLength();

    QStringList variables;
    for (const QString &assignment : request.assignments)
        variables << visible(assignment);
    m_ui->variables->showText(variables.join(u'\n'));
    setRowVisible(m_ui->variables, !variables.isEmpty());

    m_ui->subjectLabel->setText(request.traits().subjectLabel->text());
    showFact(m_ui->subject, visible(request.traits().subject(request)));
    showFact(m_ui->question, segmentsInQuestion(request));
    showFact(m_ui->judge, excerpt(request.judgeReason.text(), 400));
    showFact(m_ui->agent, request.agent.isEmpty()
                              ? tr("Not named, in session %1").arg(excerpt(request.session, 60))
                              : tr("%1, in session %2").arg(excerpt(request.agent, 40), excerpt(request.session, 60)));
    showFact(m_ui->folder, excerpt(withTilde(request.folder, home)));
    showFact(m_ui->workspace,
             request.workspace == request.folder ? QString() : excerpt(withTilde(request.workspace, home)));
    if (request.sandboxed)
        m_ui->place->setState(Tone::Good, tr("In the sandbox"));
    else
        m_ui->place->setState(Tone::Danger, tr("On the host, with no sandbox"));

    m_ui->trust->clear();
    if (request.trustWithdrawn && !request.traits().isDanger) {
        m_ui->trust->showMessage(Tone::Warning,
                                 tr("The workspace changed and lost your trust, so its own rules are withheld."));
        m_ui->trust->addButton(tr("Show the changes"), [this] { emit trustChangesWanted(); });
    }
}

void RequestView::showFact(QWidget *field, const QString &text)
{
    field->setProperty("text", text);
    setRowVisible(field, !text.isEmpty());
}

// The facts lie in a grid, because QFormLayout gives wrapped text too little height. A label is its field's
// predecessor.
void RequestView::setRowVisible(QWidget *field, bool isShown)
{
    field->setVisible(isShown);
    m_ui->facts->itemAt(m_ui->facts->indexOf(field) - 1)->widget()->setVisible(isShown);
}

// Blank lines could push the part that matters out of view.
void RequestView::showLength()
{
    if (m_ui->command->verticalScrollBar()->maximum() > 0)
        m_ui->length->showMessage(Tone::Warning, tr("The command is longer than this box. Scroll to read all of it."));
    else
        m_ui->length->clear();
}

} // namespace cordon::center
