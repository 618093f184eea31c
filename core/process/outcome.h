#pragma once

#include "core/base/outcome_kind.h"
#include "core/sandbox/violation.h"

namespace cordon {

/// The exit statuses that are Cordon's own.
enum RunStatus { StatusTimedOut = 124, StatusFailed = 125, StatusRefused = 126, StatusNotFound = 127 };

/// What became of the processes that were still running when the command ended by itself.
enum class LeftBehind {
    Nothing,
    Ended,
    Kept, ///< They live on in the session.
};

struct RunOutcome {
    using Kind = OutcomeKind;

    Kind kind = Kind::Failed;
    int code = 0;    ///< The command's exit status or signal.
    Message message; ///< Why, unless the command ended by itself.
    QString run;
    QString session;
    QString workspace;
    bool sandboxed = false;
    QList<Violation> violations;
    /// Ctrl-C ended it, and reached no other process on the user's terminal.
    bool tookInterrupt = false;
    LeftBehind leftBehind = LeftBehind::Nothing;

    /// Puts the findings before the refusals, and keeps the first 100 refusals and 100 findings of each kind.
    void rankViolations();
    /// What a person is told afterwards: why the run ended, unless it did so by itself, and its first violations.
    [[nodiscard]] QList<Message> notices() const;

    /// What `cordon run` exits with.
    [[nodiscard]] int status() const;
    /// "exited", "signalled", "timed-out", "failed", "refused" or "not-found".
    [[nodiscard]] QString kindName() const;
    /// The content of --report.
    [[nodiscard]] nlohmann::json toJson() const;
};

} // namespace cordon
