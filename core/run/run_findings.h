#pragma once

#include "core/git/git_triggers.h"
#include "core/run/run_plan.h"
#include "core/sandbox/violation.h"
#include "core/workspace/watch.h"

#include <QMap>

namespace cordon {

class WriteGate;

[[nodiscard]] Violation describeTrustChange(const TrustChange &change, const QString &workspace);

/// Finds what a sandboxed run has left for programs outside the sandbox. Create it just before the command starts.
class RunFindings {
public:
    RunFindings(const Context &context, const RunPlan &plan, bool isGated);

    /// The gate knows what the run itself changed, so what the user did meanwhile is left out.
    [[nodiscard]] QList<Violation> ofGatedRun(WriteGate &gate, const QStringList &approved) const;
    /// Without a gate, all that changed during the run is reported.
    [[nodiscard]] QList<Violation> ofUngatedRun() const;

private:
    const Context &m_context;
    const RunPlan &m_plan;
    ProtectedWatch m_trust;
    // These two are filled only for a run without a gate.
    QList<GitTrigger> m_triggersBefore;
    QMap<QString, QString> m_unmountable; // Protected paths that are missing, or are links, with each link's text.
};

} // namespace cordon
