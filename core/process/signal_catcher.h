#pragma once

#include "core/base/pipe.h"

#include <QSocketNotifier>
#include <array>
#include <csignal>
#include <functional>
#include <map>

namespace cordon {

/// How `cordon stop` asks a supervisor to end its command. Any other process ignores it.
inline constexpr int stopRequestSignal = SIGURG;

/// The signals that a supervisor takes on its command's behalf.
inline constexpr std::array signalsForCommand{SIGHUP,  SIGINT,  SIGQUIT,  SIGTERM, SIGUSR1,
                                              SIGUSR2, SIGALRM, SIGWINCH, SIGTSTP, stopRequestSignal};

/// While it exists, the signals that are meant for the command arrive in the event loop instead of ending this process.
/// One that was ignored already, as under nohup, stays so. There may be one catcher at a time.
class SignalCatcher {
public:
    explicit SignalCatcher(std::function<void(int)> receive);
    ~SignalCatcher();
    Q_DISABLE_COPY_MOVE(SignalCatcher)

    /// Stops this process as Ctrl-Z would, and returns once it is continued.
    static void suspendSelf();

private:
    Pipe m_pipe;
    QSocketNotifier m_ready;
    std::map<int, struct sigaction> m_previous;
};

} // namespace cordon
