#pragma once

#include "core/base/result.h"
#include "core/base/unique_fd.h"

#include <QSize>
#include <QSocketNotifier>

namespace cordon::center {

class Terminal;

/// The kernel's device between a command and a Terminal.
class PseudoTerminal {
public:
    /// Passes output, keys and sizes for as long as both last.
    Result<> open(Terminal &terminal);

    /// Makes the device the controlling terminal and the standard streams. It runs in the child, after setsid().
    void attachChild() const;
    /// Passes on the output that is left, and hangs up.
    void close();

private:
    /// False once there is nothing more to read.
    bool readOutput();
    void writeKeys();
    void setSize(QSize size) const;

    Terminal *m_terminal = nullptr;
    UniqueFd m_master;
    UniqueFd m_device; // Without it, the master would report a hang-up until the child has started.
    QByteArray m_keys;
    QSocketNotifier m_readable{QSocketNotifier::Read};
    QSocketNotifier m_writable{QSocketNotifier::Write};
};

} // namespace cordon::center
