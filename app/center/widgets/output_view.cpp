#include "app/center/widgets/output_view.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace cordon::center {
namespace {

// Laying out a longer line, or more lines at once, would stall the window.
constexpr qsizetype longestOutputLine = 2000;
constexpr qsizetype mostLinesAtOnce = 2000;

} // namespace

OutputView::OutputView(QWidget *parent) : CodeView(parent)
{
    setMaximumBlockCount(linesKept);
}

void OutputView::restart()
{
    clear();
    m_decoder.resetState();
    m_endedWithReturn = false;
}

// A progress bar redraws its line with a carriage return. Here each state gets a line, so nothing is overwritten.
QString OutputView::linesOf(QString text)
{
    static const QRegularExpression colours("\x1b\\[[0-9;]*[mK]");
    if (std::exchange(m_endedWithReturn, text.endsWith(u'\r')) && text.startsWith(u'\n'))
        text.remove(0, 1);
    return visible(text.remove(colours).replace("\r\n", "\n").replace(u'\r', u'\n'), Layout::KeepLines);
}

void OutputView::addOutput(const QByteArray &bytes, bool skipped)
{
    if (bytes.isEmpty())
        return;
    QStringList lines;
    qsizetype room = std::max<qsizetype>(longestOutputLine - document()->lastBlock().length(), 0);
    for (const QString &line : linesOf(m_decoder(bytes)).split(u'\n')) {
        lines << line.left(room);
        for (qsizetype at = room; at < line.size(); at += longestOutputLine)
            lines << line.mid(at, longestOutputLine);
        room = longestOutputLine;
    }
    if (skipped || lines.size() > mostLinesAtOnce) {
        clear();
        lines = QStringList{tr("[Earlier output is not shown.]")} + lines.last(std::min(lines.size(), mostLinesAtOnce));
    }

    QScrollBar *bar = verticalScrollBar();
    const bool follows = bar->value() == bar->maximum();
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.insertText(lines.join(u'\n'));
    if (follows)
        bar->setValue(bar->maximum());
}

} // namespace cordon::center
