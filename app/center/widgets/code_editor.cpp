#include "app/center/widgets/code_editor.h"

#include <QPainter>
#include <QTextBlock>

namespace cordon::center {

CodeEditor::CodeEditor(QWidget *parent) : CodeView(parent)
{
    setReadOnly(false);
}

void CodeEditor::showLineNumbers()
{
    setLineWrapMode(NoWrap);
    m_gutter = new QWidget(this);
    m_gutter->installEventFilter(this);
    m_gutter->show();
    connect(document(), &QTextDocument::blockCountChanged, this, &CodeEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    placeGutter();
}

void CodeEditor::setErrorLine(int line)
{
    m_errorLine = line;
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    setMarks(block.isValid() ? QList<Mark>{{block.position(), block.length() - 1, Tone::Danger}} : QList<Mark>());
    if (m_gutter)
        m_gutter->update();
}

void CodeEditor::goToLine(int line, int column)
{
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(column, 1, block.length()) - 1);
    setTextCursor(cursor);
    centerCursor();
}

void CodeEditor::resizeEvent(QResizeEvent *event)
{
    CodeView::resizeEvent(event);
    if (m_gutter)
        placeGutter();
}

bool CodeEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return CodeView::eventFilter(watched, event);
    paintGutter();
    return true;
}

void CodeEditor::placeGutter()
{
    const int gutterWidth = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + 16;
    setViewportMargins(gutterWidth, 0, 0, 0);
    m_gutter->setGeometry(QRect(contentsRect().topLeft(), QSize(gutterWidth, contentsRect().height())));
}

void CodeEditor::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().alternateBase());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const int top = qRound(blockBoundingGeometry(block).translated(contentOffset()).top());
        if (top > m_gutter->height())
            break;
        const int line = block.blockNumber() + 1;
        const QRect cell(0, top, m_gutter->width(), fontMetrics().height());
        if (line == m_errorLine)
            painter.fillRect(cell, toneBackground(Tone::Danger));
        painter.setPen(toneColor(line == m_errorLine ? Tone::Danger : Tone::Neutral));
        painter.drawText(cell.adjusted(0, 0, -8, 0), Qt::AlignRight, QString::number(line));
    }
}

} // namespace cordon::center
