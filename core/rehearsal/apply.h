#pragma once

#include "core/rehearsal/store.h"

namespace cordon {

class Backend;

/// How an apply, an undo or a discard ended.
struct RehearsalStep {
    std::optional<Rehearsal> rehearsal; ///< As it is now; unset if it could not be read.
    std::optional<Error> error;
    QList<Error> obstacles; ///< The files for whose sake nothing was changed.
};

/// Writes exactly the stored changes, or finishes doing so. It changes nothing if one of them is protected under the
/// settings in force now, if a file has changed meanwhile, or if the audit log cannot be written.
[[nodiscard]] RehearsalStep applyRehearsal(const Host &host, const Backend &backend, const QString &id);

/// Restores what an apply, whole or interrupted, replaced. It changes nothing if that would lose later work,
/// unless it is forced. The rules are those of undoChanges().
[[nodiscard]] RehearsalStep undoRehearsal(const Host &host, const QString &id, bool isForced = false);

/// Removes a stored rehearsal, unless it is half applied or half undone.
[[nodiscard]] RehearsalStep discardRehearsal(const Host &host, const QString &id);

} // namespace cordon
