#include "app/center/approvals/request_view.h"

#include "app/center/widgets/cells.h"
#include "core/approval/question.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/run/request.h"
#include "ui_request_view.h"

#include <QScrollBar>

namespace cordon::center {
namespace {

QString segmentsInQuestion(const ApprovalRequest &request)
{
    constexpr qsizetype mostListed = 3; // All of them are marked in the command.
    if (request.segments.size() == 1)   // The mark shows which part it is.
        return excerpt(request.segments.first().reason.text(), 300);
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

QString askerOf(const ApprovalRequest &request)
{
    return request.agent.isEmpty() ? RequestView::tr("A terminal") : agentTitle(request.agent);
}

QString whoAsks(const ApprovalRequest &request)
{
    const QString workspace = excerpt(fileNameOf(request.workspace), 60);
    if (request.agent == QLatin1String(windowAgentName))
        return RequestView::tr("Your command from the Run page, in %1").arg(workspace);
    return RequestView::tr("%1 asks, in %2").arg(askerOf(request), workspace);
}

RequestView::RequestView(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::RequestView>())
{
    m_ui->setupUi(this);
    m_ui->command->setLanguage("Bash");
    m_ui->variables->fitToText(1, 3);
    setFocusProxy(m_ui->command);
    connect(m_ui->command->verticalScrollBar(), &QScrollBar::rangeChanged, this, &RequestView::showLength);
}

RequestView::~RequestView() = default;

void RequestView::showRequest(const ApprovalRequest &request, const QString &home, bool withSubject)
{
    m_ui->retranslateUi(this);
    const bool isGrave = request.traits().isDanger || !request.sandboxed || request.onlyOnce;
    const QString risk = request.effect.text() + u' ' + request.traits().risk(request).text();
    m_ui->risk->showMessage(isGrave ? Tone::Danger : Tone::Warning, excerpt(risk.trimmed(), 800));

    m_ui->command->showText(request.command);
    QList<CodeView::Mark> marks;
    for (const QuestionedSegment &segment : request.segments)
        marks << CodeView::Mark{segment.start, segment.length, request.sandboxed ? Tone::Warning : Tone::Danger};
    m_ui->command->setMarks(marks);
    const int leastLines = std::min(m_ui->command->blockCount(), 3);
    m_ui->command->setMinimumHeight(m_ui->command->heightOfLines(leastLines));
    showLength();

    QStringList variables;
    for (const QString &assignment : request.assignments)
        variables << visible(assignment);
    m_ui->variables->showText(variables.join(u'\n'));
    setRowVisible(m_ui->variables, !variables.isEmpty());

    m_ui->subjectLabel->setText(request.traits().subjectLabel->text());
    showFact(m_ui->subject, withSubject ? visible(request.traits().subject(request)) : QString());
    showFact(m_ui->question, segmentsInQuestion(request));
    showFact(m_ui->judge, excerpt(request.judgeReason.text(), 400));
    const QString folder = excerpt(withTilde(request.folder, home));
    showFact(m_ui->where,
             (request.sandboxed ? tr("In the sandbox, in %1") : tr("On the host, with no sandbox, in %1")).arg(folder));
    m_ui->where->setToolTip(plainToolTip(tr("Session %1").arg(request.session)));

    m_ui->trust->clear();
    if (request.trustWithdrawn && !request.traits().isDanger) {
        m_ui->trust->showMessage(Tone::Warning,
                                 tr("The workspace changed and lost your trust, so its own rules are withheld."));
        m_ui->trust->addButton(tr("Show the changes"), [this] { emit trustChangesWanted(); });
    }
}

int RequestView::comfortableWidth() const
{
    qsizetype longest = 0;
    for (const QString &line : m_ui->command->toPlainText().split(u'\n'))
        longest = std::max(longest, line.size());
    const int columns = static_cast<int>(std::clamp<qsizetype>(longest + 4, 76, 120));
    return columns * m_ui->command->fontMetrics().horizontalAdvance(u'M');
}

int RequestView::extraHeight(int width) const
{
    constexpr qsizetype moreThanAnyScreen = 500;
    const int columns = std::max(width / m_ui->command->fontMetrics().horizontalAdvance(u'M') - 4, 10);
    qsizetype lines = 0;
    // Lines wrap at words, and so a little before the edge.
    for (const QString &line : m_ui->command->toPlainText().split(u'\n'))
        lines += line.size() <= columns ? 1 : line.size() * 9 / 8 / columns + 1;
    const int whole = m_ui->command->heightOfLines(static_cast<int>(std::min(lines, moreThanAnyScreen)));
    return std::max(whole - m_ui->command->minimumHeight(), 0);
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
    m_ui->length->setText(
        tr("The command has %Ln line(s). Scroll to read all of it.", nullptr, m_ui->command->blockCount()));
    m_ui->length->setVisible(m_ui->command->verticalScrollBar()->maximum() > 0);
}

} // namespace cordon::center
