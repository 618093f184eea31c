#include "app/center/terminal/pseudo_terminal.h"

#include "app/center/terminal/terminal.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace cordon::center {

Result<> PseudoTerminal::open(Terminal &terminal)
{
    m_terminal = &terminal;
    m_master.reset(::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC));
    if (m_master && ::grantpt(m_master.get()) == 0 && ::unlockpt(m_master.get()) == 0)
        m_device.reset(::open(::ptsname(m_master.get()), O_RDWR | O_NOCTTY | O_CLOEXEC));
    termios modes{};
    if (!m_device || ::fcntl(m_master.get(), F_SETFL, O_NONBLOCK) != 0 || ::tcgetattr(m_device.get(), &modes) != 0)
        return systemError(msg("Run", "Cannot connect the command's streams: %1"));
    modes.c_iflag |= IUTF8;
    ::tcsetattr(m_device.get(), TCSANOW, &modes);
    setSize(terminal.size());

    m_readable.setSocket(m_master.get());
    m_writable.setSocket(m_master.get());
    m_readable.setEnabled(true);
    // While the screen lags, the command waits, as it would at any terminal.
    QObject::connect(&m_readable, &QSocketNotifier::activated, &terminal, [this] {
        readOutput();
        m_readable.setEnabled(!m_terminal->isBehind());
    });
    QObject::connect(&m_writable, &QSocketNotifier::activated, &terminal, [this] { writeKeys(); });
    QObject::connect(&terminal, &Terminal::caughtUp, &m_readable, [this] { m_readable.setEnabled(true); });
    QObject::connect(&terminal, &Terminal::resized, &m_readable, [this](QSize changed) { setSize(changed); });
    QObject::connect(&terminal, &Terminal::typed, &m_readable, [this](const QByteArray &bytes) {
        constexpr qsizetype mostUnreadKeys = 16 << 20;
        if (m_keys.size() < mostUnreadKeys)
            m_keys += bytes;
        writeKeys();
    });
    return {};
}

void PseudoTerminal::attachChild() const
{
    ::ioctl(m_device.get(), TIOCSCTTY, 0);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        ::dup2(m_device.get(), stream);
}

void PseudoTerminal::close()
{
    // A process that the command left behind could write for ever.
    for (int reads = 0; reads < 64 && readOutput(); ++reads) {
    }
    m_terminal->disconnect(&m_readable);
    m_readable.setEnabled(false);
    m_writable.setEnabled(false);
    m_device.reset();
    m_master.reset();
    m_terminal->finish();
}

bool PseudoTerminal::readOutput()
{
    QByteArray bytes(screen::maxBytes, Qt::Uninitialized);
    qsizetype size = 0;
    for (ssize_t count = 0;
         size < bytes.size() && (count = ::read(m_master.get(), &bytes[size], bytes.size() - size)) > 0;)
        size += count;
    m_terminal->addOutput(bytes.first(size));
    return size > 0;
}

void PseudoTerminal::writeKeys()
{
    const ssize_t written = ::write(m_master.get(), m_keys.constData(), m_keys.size());
    if (written >= 0 || errno != EAGAIN)
        m_keys.remove(0, written >= 0 ? written : m_keys.size());
    m_writable.setEnabled(!m_keys.isEmpty());
}

void PseudoTerminal::setSize(QSize size) const
{
    const winsize cells{static_cast<unsigned short>(size.height()), static_cast<unsigned short>(size.width()), 0, 0};
    ::ioctl(m_master.get(), TIOCSWINSZ, &cells);
}

} // namespace cordon::center
