#pragma once

#include "core/git/git_triggers.h"
#include "core/run/run_plan.h"
#include "core/sandbox/tripwires.h"
#include "core/workspace/watch.h"

#include <QTimer>

namespace cordon {

[[nodiscard]] Violation describeTrustChange(const TrustChange &change, const QString &workspace);

/// Checks what a sandboxed run may have left for programs outside. Create it just before the command starts.
class Aftermath {
public:
    Aftermath(const Context &context, const RunPlan &plan);

    [[nodiscard]] QList<Violation> findings();

private:
    void restoreTripwires();

    Tripwires m_tripwires;
    QTimer m_tripwireTimer; // A server may run for hours, and the host's git meanwhile.
    QList<Violation> m_undone;
    GitTriggerWatch m_git;
    ProtectedWatch m_trust;
    QString m_workspace;
    QStringList m_reservedFolders;
};

} // namespace cordon
