#include "core/process/terminal_link.h"

#include <array>
#include <cerrno>
#include <sys/ioctl.h>

namespace cordon {
namespace {

// A terminal that does not control this process has no foreground to lose.
bool isInForeground(int terminal)
{
    const pid_t group = ::tcgetpgrp(terminal);
    return group < 0 || group == ::getpgrp();
}

} // namespace

TerminalLink::TerminalLink(int userTerminal, Keys keys, UniqueFd master)
    : m_userTerminal(userTerminal), m_keys(keys), m_master(std::move(master)),
      m_typed(userTerminal, QSocketNotifier::Read), m_masterReady(m_master.get(), QSocketNotifier::Write)
{
    m_typed.setEnabled(false);
    m_masterReady.setEnabled(false);
    QObject::connect(&m_typed, &QSocketNotifier::activated, [this] { readKeys(); });
    QObject::connect(&m_masterReady, &QSocketNotifier::activated, [this] { passKeys(); });
    // A shell's `fg` sends no signal to a job that is running.
    m_foregroundCheck.callOnTimeout([this] { followForeground(); });
    m_foregroundCheck.start(100);
    followForeground();
}

void TerminalLink::copySize() const
{
    if (winsize size{}; ::ioctl(m_userTerminal, TIOCGWINSZ, &size) == 0)
        ::ioctl(m_master.get(), TIOCSWINSZ, &size);
}

void TerminalLink::release()
{
    if (m_savedModes && isInForeground(m_userTerminal))
        ::tcsetattr(m_userTerminal, TCSANOW, &*m_savedModes);
    m_savedModes.reset();
    m_typed.setEnabled(false);
}

void TerminalLink::followForeground()
{
    if (m_keys == Keys::None || !isInForeground(m_userTerminal)) {
        release();
        return;
    }
    if (termios modes{}; m_keys == Keys::Raw && !m_savedModes && ::tcgetattr(m_userTerminal, &modes) == 0) {
        m_savedModes = modes;
        ::cfmakeraw(&modes);
        ::tcsetattr(m_userTerminal, TCSANOW, &modes);
        copySize();
    }
    m_typed.setEnabled(m_pending.isEmpty());
}

void TerminalLink::readKeys()
{
    if (!isInForeground(m_userTerminal)) {
        release();
        return;
    }
    std::array<char, 4096> keys;
    const ssize_t size = ::read(m_userTerminal, keys.data(), keys.size());
    if (size < 0 && (errno == EINTR || errno == EAGAIN))
        return;
    if (size > 0) {
        m_pending.append(keys.data(), size);
        m_passedInterrupt = m_savedModes && m_pending.contains(static_cast<char>(m_savedModes->c_cc[VINTR]));
    } else if (termios modes{}; size == 0 && ::tcgetattr(m_userTerminal, &modes) == 0) {
        m_pending.append(static_cast<char>(modes.c_cc[VEOF]));
    } else {
        m_keys = Keys::None; // It has hung up.
    }
    passKeys();
}

void TerminalLink::passKeys()
{
    const ssize_t written = ::write(m_master.get(), m_pending.constData(), m_pending.size());
    if (written >= 0 || errno != EAGAIN)
        m_pending.remove(0, written >= 0 ? written : m_pending.size());
    m_masterReady.setEnabled(!m_pending.isEmpty());
    m_typed.setEnabled(m_pending.isEmpty() && m_keys != Keys::None);
}

} // namespace cordon
