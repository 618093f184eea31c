#include "core/run/aftermath.h"

#include "core/base/paths.h"
#include "core/workspace/context.h"

#include <algorithm>

namespace cordon {
namespace {

Violation describeGitTrigger(const GitTrigger &trigger)
{
    const Message summary =
        trigger.setting.isEmpty()
            ? msg("Violation", "The git hook %1 appeared or changed during the run.").arg(trigger.file)
            : msg("Violation", "“%1” appeared in %2 during the run.").arg(trigger.setting.left(200)).arg(trigger.file);
    Violation violation{ViolationKind::Git, trigger.file, summary};
    violation.advice = msg("Violation", "Git would run it outside the sandbox. Check it before you use git there.");
    return violation;
}

} // namespace

Violation describeTrustChange(const TrustChange &change, const QString &workspace)
{
    Violation violation{ViolationKind::Trust, joinPath(workspace, change.item().path), change.summary()};
    violation.advice = msg("Violation", "Agents and editors may act on it. Review it with “cordon trust diff”.");
    return violation;
}

Aftermath::Aftermath(const Context &context, const RunPlan &plan)
    : m_tripwires(plan.files), m_git(context.host, plan.roots), m_trust(context, ProtectedWatch::Command::Sandboxed),
      m_workspace(context.workspace)
{
    for (const Reservation &reservation : plan.files.reservations) {
        if (reservation.kind == Reservation::Kind::IgnoredFolder)
            m_reservedFolders << reservation.path;
    }
    m_tripwireTimer.callOnTimeout([this] { restoreTripwires(); });
    if (!plan.files.protectedLinks.isEmpty() || !plan.files.forbiddenNames.isEmpty())
        m_tripwireTimer.start(200);
}

void Aftermath::restoreTripwires()
{
    for (const Violation &violation : m_tripwires.restore()) {
        m_undone.removeIf([&](const Violation &earlier) { return earlier.target == violation.target; });
        m_undone << violation;
    }
}

QList<Violation> Aftermath::findings()
{
    m_tripwireTimer.stop();
    restoreTripwires();
    QList<Violation> found = m_undone;
    const Result<QList<GitTrigger>> triggers = m_git.added();
    if (!triggers) {
        found << Violation{ViolationKind::Git, triggers.error().file,
                           msg("Violation", "Git's hooks and configuration could not be checked after the run."),
                           triggers.error().message()};
    }
    for (const GitTrigger &trigger : triggers.valueOr({}))
        found << describeGitTrigger(trigger);
    for (const TrustChange &change : m_trust.changes()) {
        // A reserved folder with nothing protected in it holds what the user saved there meanwhile.
        if (const Violation violation = describeTrustChange(change, m_workspace);
            !m_reservedFolders.contains(violation.target))
            found << violation;
    }
    return found;
}

} // namespace cordon
