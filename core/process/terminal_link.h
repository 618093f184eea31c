#pragma once

#include "core/base/unique_fd.h"

#include <QSocketNotifier>
#include <QTimer>
#include <optional>
#include <termios.h>

namespace cordon {

/// Passes the user's keys and window size to the command's own terminal. It reads only while this process is in the
/// foreground, so a command in the background never sees what is typed for the shell.
class TerminalLink {
public:
    enum class Keys {
        None,  ///< The terminal only shows output.
        Lines, ///< Other programs of a pipeline share the terminal, so its modes stay as they are.
        Raw,
    };

    TerminalLink(int userTerminal, Keys keys, UniqueFd master);
    ~TerminalLink() { release(); }
    Q_DISABLE_COPY_MOVE(TerminalLink)

    void copySize() const;
    /// Whether Ctrl-C was passed on as a key, so that the user's terminal sent no signal for it.
    [[nodiscard]] bool passedInterrupt() const { return m_passedInterrupt; }
    /// Gives the terminal its modes back, until the event loop next finds this process in the foreground.
    void release();

private:
    void followForeground();
    void readKeys();
    void passKeys();

    int m_userTerminal;
    Keys m_keys;
    UniqueFd m_master;
    std::optional<termios> m_savedModes;
    QByteArray m_pending;
    bool m_passedInterrupt = false;
    QSocketNotifier m_typed;
    QSocketNotifier m_masterReady;
    QTimer m_foregroundCheck;
};

} // namespace cordon
