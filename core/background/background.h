#pragma once

#include "core/background/run_output.h"

#include <QSocketNotifier>
#include <memory>
#include <optional>

namespace cordon {

/// Lets a supervisor outlive the process that its caller waits for. The process splits before any thread exists, and
/// the copy stays attached to the caller's streams and terminal until it detaches: under --background once the command
/// is allowed, and in a named session once the command has ended and left processes behind.
class Background {
public:
    /// Returns twice. The copy gets nothing, and goes on. The original passes signals on to it, and gets the status to
    /// exit with: the one given to detach(), or else the copy's own. If the original is killed first, the copy ends
    /// too.
    Result<std::optional<int>> split();
    [[nodiscard]] bool isAttached() const { return bool(m_original); }
    /// The event loop does this too, but it may not have run since the split.
    void exitIfAbandoned() const;

    /// Prepares the file that the output will go to. Without one, it is dropped.
    Result<> storeOutputOf(const Host &host, const QString &id);
    /// Lets go of the terminal and of every inherited descriptor, and has the original exit with `status`.
    void detach(int status, bool keepInput);
    /// Stores the rest of the output.
    void finish();

private:
    void wakeOriginal() const;

    UniqueFd m_original;
    pid_t m_originalId = 0;
    std::unique_ptr<QSocketNotifier> m_originalEnded;
    std::optional<OutputKeeper> m_output;
};

} // namespace cordon
