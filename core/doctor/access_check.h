#pragma once

#include "core/base/result.h"

#include <QList>

namespace cordon {

class Backend;
struct Context;

struct AccessFinding {
    enum class Action { Read, Write, Reach };
    enum class Answer { Yes, Asks, No };

    Action action = Action::Read;
    Answer answer = Answer::No;
    Message reason;
};

struct AccessReport {
    QString subject; ///< What the text was taken for: a real path, or a host and a port.
    QList<AccessFinding> findings;
};

/// Whether a command can read and write a path, or reach a host or a URL, by the settings alone. A text such as
/// "notes.md" is a path if the workspace has it, and otherwise a host. Nothing is opened or looked up.
[[nodiscard]] Result<AccessReport> checkAccess(const Context &context, const Backend &backend, const QString &text);

} // namespace cordon
