#pragma once

#include "app/center/widgets/theme.h"
#include "core/agents/status.h"
#include "core/doctor/doctor.h"

#include <QCoreApplication>

namespace cordon {
struct Context;
}

namespace cordon::center {

/// The doctor's findings and the state of the agents, which together answer "am I protected?".
struct Protection {
    Q_DECLARE_TR_FUNCTIONS(Protection)

public:
    struct Statement {
        Tone tone = Tone::Neutral;
        QString title;
        QString text;
    };

    Diagnosis diagnosis;
    QList<AgentStatus> agents;

    /// Tries the sandbox, so it belongs on another thread.
    [[nodiscard]] static Protection examine(const Host &host, const QString &workspace);

    [[nodiscard]] int activeAgents() const;
    /// The answer in a few words. `context` is null if the settings do not load.
    [[nodiscard]] Statement headline(const Context *context) const;
};

} // namespace cordon::center
