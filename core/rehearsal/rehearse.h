#pragma once

#include "core/process/outcome.h"
#include "core/rehearsal/store.h"
#include "core/run/request.h"

namespace cordon {

class Backend;

/// What a rehearsed command did.
struct RehearsalReport {
    RunOutcome outcome;
    std::optional<Rehearsal> rehearsal; ///< Unset if the command did not run, or its result could not be kept.
    RehearsedChanges changes;
    QStringList connections; ///< The hosts, ports and sockets that it tried. None was reached.
    QStringList elsewhere;   ///< The first paths that it changed in `allowWrite` folders. They are never applied.
    QList<Message> notes;    ///< Where it met a limit of the overlay, which a real run does not have.

    // With RehearsalOutput::Capture: the end of each stream.
    QByteArray output;
    QByteArray errorOutput;
    bool isOutputTruncated = false;
};

enum class RehearsalOutput { PassOn, Capture };

/// Runs a command as runCommand() does, but always in the sandbox, on overlays and with no network, and stores what it
/// would change. Deny rules apply, and nobody is asked.
[[nodiscard]] RehearsalReport rehearseCommand(const Host &host, const Backend &backend, RunRequest request,
                                              RehearsalOutput output);

} // namespace cordon
