#include "app/center/terminal/terminal.h"

#include "core/base/host.h"
#include "core/base/text.h"

#include <QHash>
#include <QKeyEvent>
#include <QtEndian>

#include <array>
#include <vterm_keycodes.h>

namespace cordon::center {
namespace {

using screen::RequestType;

constexpr int mostEmulatorFailures = 5;

std::optional<VTermKey> specialKeyOf(int key)
{
    static const QHash<int, VTermKey> keys{
        {Qt::Key_Return, VTERM_KEY_ENTER},     {Qt::Key_Enter, VTERM_KEY_ENTER},
        {Qt::Key_Tab, VTERM_KEY_TAB},          {Qt::Key_Backspace, VTERM_KEY_BACKSPACE},
        {Qt::Key_Escape, VTERM_KEY_ESCAPE},    {Qt::Key_Up, VTERM_KEY_UP},
        {Qt::Key_Down, VTERM_KEY_DOWN},        {Qt::Key_Left, VTERM_KEY_LEFT},
        {Qt::Key_Right, VTERM_KEY_RIGHT},      {Qt::Key_Insert, VTERM_KEY_INS},
        {Qt::Key_Delete, VTERM_KEY_DEL},       {Qt::Key_Home, VTERM_KEY_HOME},
        {Qt::Key_End, VTERM_KEY_END},          {Qt::Key_PageUp, VTERM_KEY_PAGEUP},
        {Qt::Key_PageDown, VTERM_KEY_PAGEDOWN}};
    if (key >= Qt::Key_F1 && key <= Qt::Key_F12)
        return static_cast<VTermKey>(VTERM_KEY_FUNCTION_0 + 1 + key - Qt::Key_F1);
    return keys.contains(key) ? std::optional(keys[key]) : std::nullopt;
}

QByteArray requestBytes(const screen::Request &request)
{
    return {reinterpret_cast<const char *>(&request), sizeof request};
}

screen::Request resizeRequest(QSize size)
{
    return {RequestType::Resize, static_cast<quint32>(size.height()), static_cast<quint32>(size.width())};
}

QSize withinLimits(QSize size)
{
    return size.expandedTo({20, 2}).boundedTo({screen::maxColumns, screen::maxRows});
}

// Nothing if the bytes hold no whole line.
std::optional<Terminal::Line> takeLine(QByteArrayView &rest)
{
    if (rest.size() < qsizetype(sizeof(quint32)))
        return std::nullopt;
    const auto count = qFromUnaligned<quint32>(rest.data());
    const qsizetype size = qsizetype{count} * qsizetype{sizeof(screen::Cell)};
    rest = rest.sliced(sizeof count);
    if (count > screen::maxColumns || rest.size() < size)
        return std::nullopt;
    Terminal::Line line(count);
    std::copy_n(rest.data(), size, reinterpret_cast<char *>(line.data()));
    rest = rest.sliced(size);
    return line;
}

} // namespace

Terminal::Terminal(Source source, QSize size, QObject *parent)
    : QObject(parent), m_source(source), m_size(withinLimits(size))
{
    m_emulator.setStandardErrorFile(QProcess::nullDevice());
    QProcessEnvironment bare;
    bare.insert("LC_ALL", "C");
    m_emulator.setProcessEnvironment(bare);
    m_patience.setSingleShot(true);
    m_patience.setInterval(10'000);
    connect(&m_patience, &QTimer::timeout, &m_emulator, &QProcess::kill);
    connect(&m_emulator, &QProcess::readyRead, this, &Terminal::readFrame);
    connect(
        &m_emulator, &QProcess::stateChanged, this,
        [this](QProcess::ProcessState state) {
            if (state == QProcess::NotRunning && m_awaitsFrame)
                recover();
        },
        Qt::QueuedConnection);
}

Terminal::~Terminal()
{
    m_emulator.disconnect(this);
    m_emulator.kill();
    m_emulator.waitForFinished();
}

void Terminal::addOutput(const QByteArray &bytes)
{
    const QByteArray output = m_source == Source::Pipe ? QByteArray(bytes).replace('\n', "\r\n") : bytes;
    for (qsizetype at = 0; at < output.size(); at += screen::maxBytes) {
        const QByteArray piece = output.mid(at, screen::maxBytes);
        enqueue({RequestType::Output, static_cast<quint32>(piece.size())}, piece);
    }
}

void Terminal::finish()
{
    m_isFinished = true;
    sendNext();
    emit changed();
}

bool Terminal::press(const QKeyEvent &key)
{
    const auto bitFor = [&](Qt::KeyboardModifier held, quint32 bit) {
        return key.modifiers().testFlag(held) ? bit : 0;
    };
    const quint32 alt = bitFor(Qt::AltModifier, VTERM_MOD_ALT);
    if (const std::optional<VTermKey> special = specialKeyOf(key.key())) {
        enqueue({RequestType::Key, *special,
                 alt | bitFor(Qt::ShiftModifier, VTERM_MOD_SHIFT) | bitFor(Qt::ControlModifier, VTERM_MOD_CTRL)});
        return true;
    }
    // Qt has already turned Ctrl and a letter into its control character.
    for (const uint character : key.text().toUcs4())
        enqueue({RequestType::Character, character, alt});
    return !key.text().isEmpty();
}

void Terminal::paste(const QString &text)
{
    // An escape in the clipboard could end the paste early, and the rest would then count as typed.
    const QByteArray bytes = QString(text).remove(u'\x1b').replace("\r\n", "\n").replace(u'\n', u'\r').toUtf8();
    constexpr qsizetype mostAtOnce = screen::maxBytes / 2;
    for (qsizetype at = 0; at < bytes.size(); at += mostAtOnce) {
        const QByteArray piece = bytes.mid(at, mostAtOnce);
        enqueue({RequestType::Paste, static_cast<quint32>(piece.size())}, piece);
    }
}

void Terminal::resize(QSize size)
{
    if (m_isFinished || std::exchange(m_size, withinLimits(size)) == withinLimits(size))
        return;
    enqueue(resizeRequest(m_size));
    emit resized(m_size);
}

const Terminal::Line &Terminal::line(qsizetype number) const
{
    const auto index = static_cast<size_t>(number);
    return index < m_history.size() ? m_history[index] : m_rows[index - m_history.size()];
}

std::optional<QPoint> Terminal::cursor() const
{
    if (!m_cursor || !isInteractive())
        return std::nullopt;
    return *m_cursor + QPoint(0, static_cast<int>(m_history.size()));
}

QString Terminal::textOf(const screen::Cell &cell)
{
    if ((cell.style & screen::Tail) != 0)
        return {};
    const std::array characters{cell.character == 0 ? U' ' : cell.character, cell.mark};
    return QString::fromUcs4(characters.data(), cell.mark == 0 ? 1 : 2);
}

QString Terminal::text(QPoint from, QPoint to) const
{
    QStringList lines;
    for (qsizetype number = std::max(from.y(), 0); number <= to.y() && number < lineCount(); ++number) {
        const Line &cells = line(number);
        const qsizetype end = number == to.y() ? std::min<qsizetype>(to.x(), std::ssize(cells)) : std::ssize(cells);
        QString &shown = lines.emplaceBack();
        for (qsizetype column = number == from.y() ? from.x() : 0; column < end; ++column)
            shown += textOf(cells[static_cast<size_t>(column)]);
    }
    return visible(lines.join(u'\n'), Layout::KeepLines);
}

void Terminal::enqueue(screen::Request request, const QByteArray &bytes)
{
    if (m_failures >= mostEmulatorFailures)
        return;
    m_waitingBytes += m_waiting.emplaceBack(requestBytes(request) + bytes).size();
    sendNext();
}

void Terminal::sendNext()
{
    if (m_awaitsFrame)
        return;
    if (m_waiting.isEmpty()) {
        if (m_isFinished)
            m_emulator.closeWriteChannel();
        return;
    }
    m_awaitsFrame = true;
    m_patience.start();
    if (m_emulator.state() == QProcess::NotRunning)
        return start();
    const bool wasBehind = isBehind();
    m_waitingBytes -= m_emulator.write(m_waiting.takeFirst());
    if (wasBehind && !isBehind())
        emit caughtUp();
}

void Terminal::start()
{
    m_emulator.start(siblingProgram("cordon-screen"), {});
    m_emulator.write(requestBytes(resizeRequest(m_size)));
}

void Terminal::readFrame()
{
    screen::Frame frame;
    if (m_emulator.peek(reinterpret_cast<char *>(&frame), sizeof frame) < qint64(sizeof frame))
        return;
    const qint64 size = qint64(sizeof frame) + frame.size;
    if (frame.size <= screen::maxFrameBytes && m_emulator.bytesAvailable() < size)
        return;
    // The emulator has read what a command chose, so nothing that it says is trusted.
    if (!m_awaitsFrame || frame.size > screen::maxFrameBytes || m_emulator.bytesAvailable() > size ||
        !takeFrame(frame, QByteArrayView(m_emulator.readAll()).sliced(sizeof frame))) {
        m_awaitsFrame = true;
        return m_emulator.kill();
    }
    m_awaitsFrame = false;
    m_patience.stop();
    sendNext();
    emit changed();
}

bool Terminal::takeFrame(const screen::Frame &frame, QByteArrayView body)
{
    if (frame.replyBytes > body.size() || frame.scrolledOff > screen::linesKept || frame.rows > screen::maxRows ||
        frame.cursorRow >= frame.rows || frame.cursorColumn > screen::maxColumns)
        return false;
    if (frame.replyBytes > 0)
        emit typed(body.first(frame.replyBytes).toByteArray());
    body = body.sliced(frame.replyBytes);
    m_rows.clear();
    for (quint32 number = 0; number < frame.scrolledOff + frame.rows; ++number) {
        std::optional<Line> cells = takeLine(body);
        if (!cells)
            return false;
        if (number < frame.scrolledOff)
            keep(std::move(*cells));
        else
            m_rows.push_back(std::move(*cells));
    }
    while (m_rows.size() > frame.cursorRow + 1 && m_rows.back().empty())
        m_rows.pop_back();
    const QPoint place(static_cast<int>(frame.cursorColumn), static_cast<int>(frame.cursorRow));
    m_cursor = frame.showsCursor != 0 ? std::optional(place) : std::nullopt;
    return true;
}

// The output that the emulator choked on is lost, and a new one goes on below what was shown.
void Terminal::recover()
{
    m_patience.stop();
    m_awaitsFrame = false;
    m_cursor.reset();
    for (Line &row : std::exchange(m_rows, {}))
        keep(std::move(row));
    const bool givesUp = ++m_failures >= mostEmulatorFailures;
    Line notice;
    for (const uint character :
         (givesUp ? tr("[The rest of the output cannot be shown.]") : tr("[Some output could not be shown.]")).toUcs4())
        notice.push_back({.character = character, .style = screen::Reverse});
    keep(notice);
    if (givesUp) {
        m_waiting.clear();
        m_waitingBytes = 0;
        emit caughtUp();
    }
    sendNext();
    emit changed();
}

void Terminal::keep(Line line)
{
    m_history.push_back(std::move(line));
    if (m_history.size() > screen::linesKept) {
        m_history.pop_front();
        ++m_dropped;
    }
}

} // namespace cordon::center
