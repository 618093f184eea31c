#include "app/center/terminal/terminal_view.h"

#include "app/center/terminal/terminal.h"
#include "app/center/widgets/theme.h"
#include "core/base/text.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QtMath>

#include <array>

namespace cordon::center {
namespace {

constexpr int terminalMargin = 6;

QColor colorOf(quint32 color, const QColor &usual)
{
    // The eight colours and their bright forms, each readable on its theme's background.
    static constexpr std::array<QRgb, 16> onLight{0x1c2128, 0xc02626, 0x17753a, 0x8a6100, 0x1d5bbf, 0x8a3fb5,
                                                  0x0e7381, 0x6e7781, 0x57606a, 0xd93535, 0x1a8a43, 0x9c7000,
                                                  0x2b6fdb, 0xa04fd0, 0x128a9b, 0x8c959f};
    static constexpr std::array<QRgb, 16> onDark{0x555d69, 0xff8a84, 0x62cf87, 0xe5c07b, 0x80b1ff, 0xd2a0f5,
                                                 0x5fcfdd, 0xd3d8df, 0x8b94a1, 0xffa8a3, 0x86e3a5, 0xf5d78e,
                                                 0xa3c6ff, 0xe2bdfa, 0x8be1ec, 0xffffff};
    if ((color & screen::defaultColor) != 0)
        return usual;
    return {(color & screen::themedColor) != 0 ? (isDarkTheme() ? onDark : onLight).at(color & 15) : color};
}

std::pair<int, int> readingOrderOf(QPoint cell)
{
    return {cell.y(), cell.x()};
}

bool isWithShift(const QKeyEvent &key, Qt::Key letter)
{
    return key.key() == letter && key.modifiers() == (Qt::ControlModifier | Qt::ShiftModifier);
}

} // namespace

TerminalView::TerminalView(QWidget *parent) : QAbstractScrollArea(parent)
{
    setFont(codeFont());
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_InputMethodEnabled);
    // A bar that came and went would change the number of columns.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setCursor(Qt::IBeamCursor);
}

void TerminalView::setTerminal(Terminal *terminal)
{
    if (m_terminal)
        m_terminal->disconnect(this);
    m_terminal = terminal;
    m_anchor = m_pointer = {};
    m_dropped = terminal ? terminal->droppedLines() : 0;
    verticalScrollBar()->setRange(0, 0);
    if (terminal) {
        connect(terminal, &Terminal::changed, this, &TerminalView::followOutput);
        terminal->resize(gridSize());
    }
    followOutput();
}

void TerminalView::setPlaceholderText(const QString &text)
{
    m_placeholder = text;
    viewport()->update();
}

QSize TerminalView::gridSize() const
{
    const QSize room = maximumViewportSize() - QSize(2, 2) * terminalMargin;
    return {static_cast<int>(room.width() / cellSize().width()), static_cast<int>(room.height() / cellSize().height())};
}

QSize TerminalView::minimumSizeHint() const
{
    return QSizeF(24 * cellSize().width(), 3 * cellSize().height()).toSize();
}

bool TerminalView::takesKeys() const
{
    return m_terminal && m_terminal->isInteractive();
}

QSizeF TerminalView::cellSize() const
{
    const QFontMetricsF metrics(font());
    return {metrics.horizontalAdvance(u'M'), std::ceil(metrics.height())};
}

QPoint TerminalView::cellAt(QPointF position) const
{
    return {std::max(qRound((position.x() - terminalMargin) / cellSize().width()) + horizontalScrollBar()->value(), 0),
            std::max(qFloor((position.y() - terminalMargin) / cellSize().height()) + verticalScrollBar()->value(), 0)};
}

std::pair<QPoint, QPoint> TerminalView::selection() const
{
    return readingOrderOf(m_anchor) < readingOrderOf(m_pointer) ? std::pair(m_anchor, m_pointer)
                                                                : std::pair(m_pointer, m_anchor);
}

void TerminalView::followOutput()
{
    QScrollBar *bar = verticalScrollBar();
    const bool follows = bar->value() == bar->maximum();
    const int lines = m_terminal ? static_cast<int>(m_terminal->lineCount()) : 0;
    const qint64 dropped = m_terminal ? m_terminal->droppedLines() : 0;
    const int gone = static_cast<int>(std::min<qint64>(dropped - std::exchange(m_dropped, dropped), screen::linesKept));
    m_anchor.ry() -= gone;
    m_pointer.ry() -= gone;
    bar->setRange(0, std::max(lines - gridSize().height(), 0));
    bar->setPageStep(gridSize().height());
    bar->setValue(follows ? bar->maximum() : bar->value() - gone);

    qsizetype widest = 0;
    for (int number = 0; number < lines; ++number)
        widest = std::max<qsizetype>(widest, std::ssize(m_terminal->line(number)));
    horizontalScrollBar()->setRange(0, std::max(static_cast<int>(widest) - gridSize().width(), 0));
    horizontalScrollBar()->setPageStep(gridSize().width());
    if (QAccessible::isActive())
        setAccessibleDescription(m_terminal ? m_terminal->text({0, bar->maximum()}) : m_placeholder);
    viewport()->update();
}

bool TerminalView::event(QEvent *event)
{
    // Ctrl+W, F5 and the like belong to the command. Alt and a digit still open a page.
    if (event->type() == QEvent::ShortcutOverride && takesKeys() &&
        !static_cast<QKeyEvent *>(event)->modifiers().testFlag(Qt::AltModifier)) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

void TerminalView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    const bool isBlank = !m_terminal || m_terminal->lineCount() == 0 ||
                         (m_terminal->lineCount() == 1 && m_terminal->line(0).empty() && !takesKeys());
    if (isBlank) {
        painter.setPen(toneColor(Tone::Neutral));
        painter.setFont(QApplication::font());
        painter.drawText(viewport()->rect().marginsRemoved(QMargins() + terminalMargin), Qt::TextWordWrap,
                         m_placeholder);
        return;
    }
    const QSizeF cell = cellSize();
    painter.translate(terminalMargin - horizontalScrollBar()->value() * cell.width(), terminalMargin);
    const int first = verticalScrollBar()->value();
    for (int row = 0; row <= gridSize().height() && first + row < m_terminal->lineCount(); ++row)
        paintLine(painter, first + row, row * cell.height());
    if (const std::optional<QPoint> cursor = m_terminal->cursor()) {
        QColor color = palette().color(QPalette::Text);
        painter.setPen(color);
        color.setAlphaF(hasFocus() ? 0.55F : 0.0F);
        painter.setBrush(color);
        painter.drawRect(
            QRectF({cursor->x() * cell.width(), (cursor->y() - first) * cell.height()}, cell - QSizeF(1, 1)));
    }
}

// Each cell is drawn by itself, so no direction character can reorder a line.
void TerminalView::paintLine(QPainter &painter, int number, qreal top) const
{
    const QSizeF size = cellSize();
    const auto [from, to] = selection();
    int column = 0;
    for (const screen::Cell &cell : m_terminal->line(number)) {
        const auto has = [&](screen::Style style) { return (cell.style & style) != 0; };
        const std::pair place(number, column);
        const QRectF box(column++ * size.width(), top, size.width() * (has(screen::Wide) ? 2 : 1), size.height());
        if (has(screen::Tail))
            continue;
        QColor ink = colorOf(cell.foreground, palette().color(QPalette::Text));
        QColor paper = colorOf(cell.background, palette().color(QPalette::Base));
        if (has(screen::Reverse))
            std::swap(ink, paper);
        if (place >= readingOrderOf(from) && place < readingOrderOf(to))
            std::tie(ink, paper) = std::pair(palette().highlightedText().color(), palette().highlight().color());
        QFont styled = font();
        styled.setBold(has(screen::Bold));
        styled.setItalic(has(screen::Italic));
        styled.setUnderline(has(screen::Underline));
        styled.setStrikeOut(has(screen::Strike));
        painter.fillRect(box, paper);
        painter.setFont(styled);
        painter.setPen(ink);
        const QString text = Terminal::textOf(cell);
        painter.drawText(QPointF(box.left(), top + fontMetrics().ascent()), visible(text) == text ? text : "\ufffd");
    }
}

void TerminalView::resizeEvent(QResizeEvent *)
{
    if (m_terminal)
        m_terminal->resize(gridSize());
    followOutput();
}

void TerminalView::keyPressEvent(QKeyEvent *event)
{
    QScrollBar *bar = verticalScrollBar();
    const bool pages = event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown;
    if (isWithShift(*event, Qt::Key_C) || (!takesKeys() && event->matches(QKeySequence::Copy)))
        copy();
    else if (pages && event->modifiers() == Qt::ShiftModifier)
        bar->setValue(bar->value() + (event->key() == Qt::Key_PageUp ? -1 : 1) * bar->pageStep());
    else if (takesKeys() && isWithShift(*event, Qt::Key_V))
        m_terminal->paste(QApplication::clipboard()->text());
    else if (takesKeys() && m_terminal->press(*event))
        bar->setValue(bar->maximum());
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void TerminalView::inputMethodEvent(QInputMethodEvent *event)
{
    if (takesKeys())
        m_terminal->press(QKeyEvent(QEvent::KeyPress, 0, Qt::NoModifier, event->commitString()));
}

void TerminalView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_anchor = m_pointer = cellAt(event->position());
    viewport()->update();
}

void TerminalView::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        m_pointer = cellAt(event->position());
    viewport()->update();
}

void TerminalView::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu menu(this);
    menu.addAction(m_anchor == m_pointer ? tr("Copy all") : tr("Copy"), this, &TerminalView::copy);
    menu.addAction(tr("Paste"), this,
                   [this] {
                       if (takesKeys())
                           m_terminal->paste(QApplication::clipboard()->text());
                   })
        ->setEnabled(takesKeys());
    menu.exec(event->globalPos());
}

bool TerminalView::focusNextPrevChild(bool next)
{
    return !(next && takesKeys()) && QAbstractScrollArea::focusNextPrevChild(next);
}

// With nothing selected it copies everything, so that the keyboard alone will do.
void TerminalView::copy() const
{
    const auto [from, to] = selection();
    if (m_terminal)
        QApplication::clipboard()->setText(from == to ? m_terminal->text() : m_terminal->text(from, to));
}

} // namespace cordon::center
