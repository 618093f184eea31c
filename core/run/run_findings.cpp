#include "core/run/run_findings.h"

#include "core/base/folders.h"
#include "core/base/paths.h"
#include "core/gate/write_gate.h"
#include "core/sandbox/protected_names.h"
#include "core/workspace/context.h"

#include <algorithm>

#include <QFile>

namespace cordon {
namespace {

constexpr qsizetype maxTriggersReported = 500;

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

// `isNew` picks the triggers to report.
QList<Violation> describeGitTriggers(const Result<QList<GitTrigger>> &triggers,
                                     const std::function<bool(const GitTrigger &)> &isNew)
{
    if (!triggers) {
        return {{ViolationKind::Git, triggers.error().file,
                 msg("Violation", "Git's hooks and configuration could not be checked after the run."),
                 triggers.error().message()}};
    }
    QList<GitTrigger> reported;
    QList<Violation> found;
    for (const GitTrigger &trigger : *triggers) {
        if (found.size() < maxTriggersReported && isNew(trigger) && !reported.contains(trigger)) {
            reported << trigger;
            found << describeGitTrigger(trigger);
        }
    }
    return found;
}

Violation describeApprovedWrite(const QString &place, const QString &workspace)
{
    Violation violation{ViolationKind::Trust, place,
                        msg("Violation", "The protected %1 was opened to this command.").arg(place)};
    if (isWithin(place, workspace) && protectedNameAt(place.mid(workspace.size() + 1).toUtf8().split('/'), 0))
        violation.advice = msg("Violation", "Agents and editors may act on it. Review it with “cordon trust diff”.");
    else
        violation.advice = msg("Violation", "“cordon changes --diff” shows what it did there.");
    return violation;
}

} // namespace

Violation describeTrustChange(const TrustChange &change, const QString &workspace)
{
    Violation violation{ViolationKind::Trust, joinPath(workspace, change.item().path), change.summary()};
    violation.advice = msg("Violation", "Agents and editors may act on it. Review it with “cordon trust diff”.");
    return violation;
}

RunFindings::RunFindings(const Context &context, const RunPlan &plan, bool isGated)
    : m_context(context), m_plan(plan), m_trust(context, ProtectedWatch::Command::Sandboxed)
{
    if (isGated)
        return;
    // If they cannot be read now, all that is there afterwards is reported.
    m_triggersBefore = findGitTriggers(context.host, withNestedCheckouts(plan.roots)).valueOr({});
    for (const PathRule &rule : plan.files.denialsBelow("/")) {
        const QString target = linkTarget(rule.path);
        if (!target.isEmpty() || (rule.effect == PathEffect::DenyWrite && !pathExists(rule.path)))
            m_unmountable.insert(rule.path, target);
    }
}

QList<Violation> RunFindings::ofGatedRun(WriteGate &gate, const QStringList &approved) const
{
    const WriteGate::Turn turn = gate.takeTurn();
    const WriteRules &rules = gate.rules();
    if (!rules.history().changedAnything())
        return {};
    QList<Violation> found;
    for (const QString &place : approved)
        found << describeApprovedWrite(place, m_context.workspace);
    found << describeGitTriggers(findGitTriggers(m_context.host, rules.repositories().made()),
                                 [&](const GitTrigger &trigger) { return !rules.isProtected(realPath(trigger.file)); });
    for (const QString &path : rules.removedFromRepositories())
        found << Violation{ViolationKind::Git, path, msg("Violation", "%1 was deleted during the run.").arg(path)};
    for (const TrustChange &change : m_trust.changes()) {
        const Violation violation = describeTrustChange(change, m_context.workspace);
        const auto wasChanged = [&](const QString &path) { return rules.history().changed(QFile::encodeName(path)); };
        if ((wasChanged(violation.target) || wasChanged(realPath(violation.target))) &&
            !isWithinAny(violation.target, approved))
            found << violation;
    }
    return found;
}

QList<Violation> RunFindings::ofUngatedRun() const
{
    QList<Violation> found =
        describeGitTriggers(findGitTriggers(m_context.host, withNestedCheckouts(m_plan.roots)),
                            [&](const GitTrigger &trigger) { return !m_triggersBefore.contains(trigger); });
    for (const auto &[path, target] : m_unmountable.asKeyValueRange()) {
        if (target.isEmpty() ? !pathExists(path) : linkTarget(path) == target)
            continue;
        found << Violation{.kind = ViolationKind::Tamper,
                           .target = path,
                           .summary =
                               msg("Violation", "The protected %1 was created or replaced during the run.").arg(path),
                           .advice = msg("Violation", "Without the write gate, Cordon cannot prevent that. Check it.")};
    }
    for (const TrustChange &change : m_trust.changes())
        found << describeTrustChange(change, m_context.workspace);
    return found;
}

} // namespace cordon
