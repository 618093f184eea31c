#pragma once

#include "core/base/message.h"

#include <QList>

namespace cordon {

/// What a finding is about. The names in JSON are part of the public interface.
struct DoctorCheck {
    QString name; ///< Such as "sandbox", "unix-sockets", "settings" or "agent-claude".
    Message title;
};

/// One answer of the doctor: how things stand, why, and the narrowest change that mends them.
struct Finding {
    /// Worst last.
    enum class State {
        Good,
        Note,    ///< Nothing is wrong, but something optional is missing.
        Warning, ///< Commands run, with less protection or comfort than the user may expect.
        Problem, ///< Commands are refused, or escape Cordon.
    };

    DoctorCheck check;
    State state = State::Good;
    QString cause; ///< A stable name, such as "apparmor". Empty when all is well.
    Message summary;
    Message fix;     ///< Empty when there is nothing to do.
    QString command; ///< Carries out the fix in a POSIX shell. Empty if no command does.
    QString detail;  ///< Another program's own words. Pass it through visible() to show it.

    /// "good", "note", "warning" or "problem".
    [[nodiscard]] QString stateName() const;
    [[nodiscard]] Message stateTitle() const;
    [[nodiscard]] nlohmann::json toJson() const;
};

using Findings = QList<Finding>;

/// The name of the check that says whether commands can be undone.
inline constexpr const char *writeGateCheck = "write-gate";

/// Whether a sandbox can start at all. Every backend reports it, once.
[[nodiscard]] DoctorCheck sandboxCheck();

} // namespace cordon
