#pragma once

#include "core/background/run_output.h"

#include <QSocketNotifier>
#include <memory>
#include <optional>

namespace cordon {

/// Takes a supervisor into the background in two steps. The process splits before any thread exists, and the copy
/// stays attached to the caller's streams and terminal for review and questions. Only then does it detach.
class Background {
public:
    /// Returns twice. The copy gets nothing, and goes on. The original waits, and gets the status to exit with: 0 once
    /// the copy has detached, or else the copy's own. If the original is killed first, the copy ends too.
    Result<std::optional<int>> split();

    /// Prepares the file that the output will go to.
    Result<> storeOutputOf(const Host &host, const QString &id) { return m_output->start(host, id); }
    /// Lets go of the terminal and of every inherited descriptor, and releases the original.
    void detach(bool keepInput);
    /// Stores the rest of the output.
    void finish() { m_output.reset(); }

private:
    UniqueFd m_original;
    std::unique_ptr<QSocketNotifier> m_originalEnded;
    std::optional<OutputKeeper> m_output;
};

} // namespace cordon
