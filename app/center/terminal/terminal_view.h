#pragma once

#include <QAbstractScrollArea>
#include <QPointer>

namespace cordon::center {

class Terminal;

/// Shows a Terminal, gives it its size, and passes keys to it while its command runs. Shift+Tab moves the focus out.
class TerminalView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TerminalView(QWidget *parent = nullptr);

    /// Null shows none. The view does not own it.
    void setTerminal(Terminal *terminal);
    [[nodiscard]] Terminal *terminal() const { return m_terminal; }
    /// What shows while there is no output.
    void setPlaceholderText(const QString &text);
    /// How many columns and rows it has room for.
    [[nodiscard]] QSize gridSize() const;

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    [[nodiscard]] bool takesKeys() const;
    [[nodiscard]] QSizeF cellSize() const;
    /// Its y is a line's number.
    [[nodiscard]] QPoint cellAt(QPointF position) const;
    [[nodiscard]] std::pair<QPoint, QPoint> selection() const;
    void followOutput();
    void paintLine(QPainter &painter, int number, qreal top) const;
    void copy() const;

    QPointer<Terminal> m_terminal;
    QString m_placeholder;
    qint64 m_dropped = 0;
    QPoint m_anchor; // With the next, the ends of the selection.
    QPoint m_pointer;
};

} // namespace cordon::center
