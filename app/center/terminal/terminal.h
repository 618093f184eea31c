#pragma once

#include "app/screen/protocol.h"

#include <QPoint>
#include <QProcess>
#include <QSize>
#include <QTimer>

#include <deque>
#include <optional>

class QKeyEvent;

namespace cordon::center {

/// The screen of one command, and the lines that have scrolled off it. The emulation runs in cordon-screen.
class Terminal : public QObject {
    Q_OBJECT

public:
    using Line = std::vector<screen::Cell>;

    /// A command that writes to a pipe ends its lines with a line feed alone.
    enum class Source { PseudoTerminal, Pipe };

    explicit Terminal(Source source, QSize size, QObject *parent = nullptr);
    ~Terminal() override;

    void addOutput(const QByteArray &bytes);
    /// Whether more output should wait for caughtUp().
    [[nodiscard]] bool isBehind() const { return m_waitingBytes > 4 * screen::maxBytes; }
    /// No more output comes. What is on the screen stays.
    void finish();

    /// Whether it takes keys.
    [[nodiscard]] bool isInteractive() const { return m_source == Source::PseudoTerminal && !m_isFinished; }
    /// False for a key that types nothing.
    bool press(const QKeyEvent &key);
    void paste(const QString &text);
    /// In columns and rows.
    void resize(QSize size);
    [[nodiscard]] QSize size() const { return m_size; }

    /// The lines that scrolled off, and then the screen's rows down to the last one in use.
    [[nodiscard]] qsizetype lineCount() const { return std::ssize(m_history) + std::ssize(m_rows); }
    [[nodiscard]] const Line &line(qsizetype number) const;
    /// How many lines are no longer kept.
    [[nodiscard]] qint64 droppedLines() const { return m_dropped; }
    /// Its y is a line's number. Unset while it is hidden.
    [[nodiscard]] std::optional<QPoint> cursor() const;
    /// From one cell up to another, with invisible characters made visible.
    [[nodiscard]] QString text(QPoint from = {}, QPoint to = {0, std::numeric_limits<int>::max()}) const;
    [[nodiscard]] static QString textOf(const screen::Cell &cell);

signals:
    void changed();
    void caughtUp();
    /// Keys, and answers to the command's queries.
    void typed(const QByteArray &bytes);
    void resized(QSize size);

private:
    void enqueue(screen::Request request, const QByteArray &bytes = {});
    void sendNext();
    void start();
    void readFrame();
    [[nodiscard]] bool takeFrame(const screen::Frame &frame, QByteArrayView body);
    void recover();
    void keep(Line line);

    Source m_source;
    QSize m_size;
    QProcess m_emulator;
    QTimer m_patience;
    QByteArrayList m_waiting;
    qsizetype m_waitingBytes = 0;
    bool m_awaitsFrame = false;
    bool m_isFinished = false;
    int m_failures = 0;
    std::deque<Line> m_history;
    std::vector<Line> m_rows;
    qint64 m_dropped = 0;
    std::optional<QPoint> m_cursor;
};

} // namespace cordon::center
