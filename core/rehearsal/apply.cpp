#include "core/rehearsal/apply.h"

#include "core/audit/log.h"
#include "core/base/paths.h"
#include "core/changes/reserve.h"
#include "core/changes/restore/planner.h"
#include "core/changes/restore/restorer.h"
#include "core/changes/restore/reversal.h"
#include "core/rehearsal/earlier_apply.h"
#include "core/rehearsal/protection.h"
#include "core/run/run_plan.h"
#include "core/workspace/context.h"
#include "core/workspace/undo_limits.h"

#include <QDateTime>
#include <QElapsedTimer>

#include <fcntl.h>

namespace cordon {
namespace {

using State = Rehearsal::State;
using StepAction = std::function<Result<>(Rehearsal &, QList<Error> &obstacles)>;

RehearsalStep withLockedRehearsal(const Host &host, const QString &id, const StepAction &action)
{
    if (const Result<> outside = checkOutsideSandbox(host); !outside)
        return {{}, outside.error()};
    std::ignore = keepRoomForRecords(host, YieldCopies::No);
    const RehearsalStore store(host);
    const Result<UniqueFd> lock = store.lock(id);
    Result<Rehearsal> rehearsal = lock ? store.load(id) : lock.error();
    if (!rehearsal)
        return {{}, rehearsal.error()};
    RehearsalStep step;
    if (const Result<> done = action(*rehearsal, step.obstacles); !done)
        step.error = done.error();
    step.rehearsal = store.load(id).valueOr(*rehearsal);
    return step;
}

Error interruptedStep(const Rehearsal &rehearsal, const Message &cause)
{
    const Message advice = msg("Rehearsal", "Nothing is lost: “cordon rehearse apply %1” finishes the changes, and "
                                            "“cordon rehearse undo %1” takes them back.");
    return {sentenceThen(cause, advice.arg(rehearsal.id))};
}

Result<> markUnderCurrentSettings(const Host &host, const Backend &backend, const Rehearsal &rehearsal,
                                  RehearsedChanges &changes)
{
    if (!isFolder(rehearsal.workspace) || realPath(rehearsal.workspace) != rehearsal.workspace)
        return Error{msg("Rehearsal", "The workspace has been moved or replaced."), rehearsal.workspace};
    const Result<Context> context = loadContext(host, rehearsal.workspace, rehearsal.settingsFile);
    const Result<FilePolicy> policy =
        context ? filePolicyFor(*context, backend, rehearsal.addedFolders) : context.error();
    return policy ? markProtectedChanges(changes, rehearsal.newFiles(), *policy, host) : policy.error();
}

/// The `command` and `exit` records of an apply or an undo.
class AuditedStep {
public:
    AuditedStep(const Host &host, const Rehearsal &rehearsal, DecidedBy kind)
        : m_log(host, rehearsal.session, rehearsal.workspace), m_record{.run = newRunId(),
                                                                        .command = (kind == DecidedBy::RehearsalApply
                                                                                        ? "cordon rehearse apply "
                                                                                        : "cordon rehearse undo ") +
                                                                                   rehearsal.id,
                                                                        .decision = AuditDecision::Allow,
                                                                        .decidedBy = kind,
                                                                        .reason = rehearsal.counts(),
                                                                        .rehearsal = rehearsal.id}
    {
    }

    [[nodiscard]] const QString &run() const { return m_record.run; }

    Result<> begin()
    {
        if (m_timer.isValid())
            return {};
        m_timer.start();
        return m_log.append(m_record);
    }

    Result<> end(const Result<> &result) const
    {
        // What happened stands whether or not it is on record.
        if (m_timer.isValid()) {
            std::ignore = m_log.append(ExitRecord{run(), OutcomeKind::Exited, result ? 0 : 1, m_timer.elapsed(),
                                                  result ? Message() : result.error().message()});
        }
        return result;
    }

private:
    AuditLog m_log;
    CommandRecord m_record;
    QElapsedTimer m_timer;
};

QList<Error> asObstacles(const QList<UndoConflict> &conflicts)
{
    QList<Error> obstacles;
    for (const UndoConflict &conflict : conflicts)
        obstacles << Error{conflict.reason, nameAsText(conflict.path)};
    return obstacles;
}

QByteArray draftNameOf(const Rehearsal &rehearsal)
{
    return ".cordon-" + rehearsal.id.toLatin1();
}

void removeDraftsOf(const Rehearsal &rehearsal, const RehearsedChanges &changes)
{
    ParentFolders parents;
    for (const RehearsedChange &change : rehearsal.isInterrupted() ? changes : RehearsedChanges())
        ::unlinkat(parents.of(change.path).get(), draftNameOf(rehearsal), 0);
}

// What must be at the change's path for the apply to go on.
FileState expectedState(const Rehearsal &rehearsal, const RehearsedChange &change)
{
    if (!rehearsal.isInterrupted() && change.before.type != FileState::Type::Special)
        return change.before;
    const FolderHandle parent = FolderHandle::open(folderPart(change.path));
    const std::optional<FileState> found = parent ? rehearsalState(parent, namePart(change.path)) : lookAt(change.path);
    // Halfway, a name may be free, and a folder may not have its mode yet. A folder is closed only at the very end.
    if (!found)
        return change.after;
    const bool isUnfinishedFolder = found->isFolder() && (change.before.isFolder() || change.after.isFolder());
    const bool isHalfway = rehearsal.isInterrupted() && (isUnfinishedFolder || *found == change.after);
    return !found->exists() || isHalfway ? *found : change.before;
}

// Build tools would take a file with its old time for unchanged. An apply keeps the order of the command's writes.
std::function<std::optional<qint64>(qint64)> timesAsIfRunNow(const Rehearsal &rehearsal)
{
    constexpr qint64 millisecond = 1'000'000;
    const qint64 delay =
        QDateTime::fromString(rehearsal.time, Qt::ISODateWithMs).msecsTo(QDateTime::currentDateTimeUtc());
    return [delay, started = rehearsal.started / 1000 * 1000](qint64 written) {
        return written < started * millisecond || delay < 0 ? written : written + delay * millisecond;
    };
}

// To the store of changes, an apply is an undo towards the command's result.
Result<> checkAndApply(const Host &host, Rehearsal &rehearsal, const RehearsedChanges &changes, QList<Error> &obstacles)
{
    using Phase = ChangeRecord::Phase;
    const UndoSettings limits = undoLimitsOf(host);
    const ChangeStore store(host, limits);
    const Result<UniqueFd> alone = store.lockForWriting();
    if (!alone)
        return alone.error();
    ChangeTree tree;
    for (qsizetype number = 0; number < changes.size(); ++number)
        tree.set(changes[number].path, {changes[number].after, rehearsal.newFile(number)},
                 expectedState(rehearsal, changes[number]));
    const QStringList roots = QStringList{rehearsal.workspace} + rehearsal.addedFolders;
    const RestorePlan plan = planRestoring(host, tree, {roots, {}, draftNameOf(rehearsal), {.isStrict = true}});
    obstacles = asObstacles(plan.conflicts);
    if (!obstacles.isEmpty())
        return Error{msg("Rehearsal", "Nothing was changed, because later work would be lost.")};
    if (const std::optional<UndoConflict> conflict = checkRoomFor(plan.steps, store, 0)) {
        obstacles = asObstacles({*conflict});
        return Error{msg("Rehearsal", "Nothing was changed, because some of the changes cannot be applied.")};
    }

    AuditedStep audit(host, rehearsal, DecidedBy::RehearsalApply);
    if (const Result<> recorded = audit.begin(); !recorded)
        return Error{msg("Rehearsal", "Nothing was changed, because it could not be recorded. %1")
                         .arg(recorded.error().message())};
    Recording recording(host, limits,
                        {audit.run(),
                         rehearsal.session,
                         rehearsal.workspace,
                         {},
                         rehearsal.command,
                         roots,
                         ChangeKind::Apply,
                         {},
                         rehearsal.id});
    const State before = rehearsal.state;
    Result<> begun = recording.writer().open();
    begun = begun ? rehearsal.setState(State::Applying) : begun;
    const RestoreOptions options{draftNameOf(rehearsal), false, false, timesAsIfRunNow(rehearsal)};
    const RestoreResult result = begun ? takeSteps(plan.steps, recording, options) : RestoreResult{begun.error()};
    recording.finish(!result.error ? Phase::Finished : result.hasChangedFiles ? Phase::Interrupted : Phase::Dropped);
    store.tidy();

    if (result.error && result.hasChangedFiles)
        return audit.end(interruptedStep(rehearsal, result.error->message()));
    std::ignore = rehearsal.setState(result.error ? before : State::Applied); // The store of changes tells it too.
    if (result.error)
        return audit.end(Error{sentenceThen(result.error->message(), msg("Changes", "Nothing was changed."))});
    obstacles = asObstacles(skippedAsConflicts(result));
    if (obstacles.isEmpty())
        return audit.end({});
    return audit.end(Error{msg("Rehearsal", "All was applied but for the files that somebody wrote meanwhile. To take "
                                            "it back: cordon rehearse undo %1")
                               .arg(rehearsal.id)});
}

// Runs before any other step. It moves an apply that version 0.1 made into the store, and removes what a killed apply
// was writing.
Result<RehearsedChanges> prepareStep(const Host &host, Rehearsal &rehearsal)
{
    Result<RehearsedChanges> changes = rehearsal.loadChanges();
    const Result<> adopted = changes ? adoptEarlierApply(host, rehearsal, *changes) : changes.error();
    const Result<Rehearsal> current = adopted ? RehearsalStore(host).load(rehearsal.id) : adopted.error();
    if (!current)
        return current.error();
    rehearsal = *current;
    removeDraftsOf(rehearsal, *changes);
    return changes;
}

Result<QStringList> appliesOf(const Host &host, const Rehearsal &rehearsal)
{
    const Result<ChangeHistory> history = ChangeHistory::of(ChangeStore(host), rehearsal.workspace);
    return history ? Result<QStringList>(idsOf(rehearsal.appliesIn(*history))) : history.error();
}

Result<> conclude(const UndoOutcome &outcome, const AuditedStep &audit, QList<Error> &obstacles)
{
    if (!outcome.error)
        return audit.end({});
    obstacles = asObstacles(outcome.conflicts);
    return audit.end(*outcome.error);
}

} // namespace

RehearsalStep applyRehearsal(const Host &host, const Backend &backend, const QString &id)
{
    return withLockedRehearsal(host, id, [&](Rehearsal &rehearsal, QList<Error> &obstacles) -> Result<> {
        if (rehearsal.state == State::Applied)
            return Error{msg("Rehearsal", "Rehearsal %1 has been applied already.").arg(id)};
        Result<RehearsedChanges> changes = prepareStep(host, rehearsal);
        if (!changes)
            return changes.error();
        if (rehearsal.state == State::Undoing) {
            AuditedStep audit(host, rehearsal, DecidedBy::RehearsalApply);
            const UndoOptions options{.starting = [&] { return audit.begin(); }};
            return conclude(redoChanges(host, undoLimitsOf(host), rehearsal.workspace, options), audit, obstacles);
        }
        // What is half written passed this check. By now a repository that it creates would protect itself from it.
        if (!rehearsal.isInterrupted()) {
            if (Result<> marked = markUnderCurrentSettings(host, backend, rehearsal, *changes); !marked)
                return marked;
        }
        for (const RehearsedChange &change : std::as_const(*changes)) {
            if (!change.obstacle.isEmpty())
                obstacles << Error{change.obstacle, nameAsText(change.path)};
        }
        if (!obstacles.isEmpty())
            return Error{msg("Rehearsal", "Nothing was changed, because some of the changes cannot be applied.")};
        return checkAndApply(host, rehearsal, *changes, obstacles);
    });
}

RehearsalStep undoRehearsal(const Host &host, const QString &id, bool isForced)
{
    return withLockedRehearsal(host, id, [&](Rehearsal &rehearsal, QList<Error> &obstacles) -> Result<> {
        if (rehearsal.state == State::Pending || rehearsal.state == State::Undone)
            return Error{msg("Rehearsal", "Rehearsal %1 is not applied, so there is nothing to undo.").arg(id)};
        const Result<RehearsedChanges> changes = prepareStep(host, rehearsal);
        const Result<QStringList> applies = changes ? appliesOf(host, rehearsal) : changes.error();
        if (!applies)
            return applies.error();
        if (applies->isEmpty())
            return Error{msg("Rehearsal", "The store no longer holds what rehearsal %1 replaced.").arg(id)};
        AuditedStep audit(host, rehearsal, DecidedBy::RehearsalUndo);
        const UndoOptions options{.isForced = isForced, .starting = [&] { return audit.begin(); }};
        return conclude(undoRecords(host, undoLimitsOf(host), rehearsal.workspace, *applies, options), audit,
                        obstacles);
    });
}

RehearsalStep discardRehearsal(const Host &host, const QString &id)
{
    return withLockedRehearsal(host, id, [&](const Rehearsal &rehearsal, QList<Error> &) -> Result<> {
        const bool canGoOn =
            ::access(rehearsal.oldFiles(), F_OK) == 0 || !appliesOf(host, rehearsal).valueOr({id}).isEmpty();
        if (rehearsal.isInterrupted() && isFolder(rehearsal.workspace) && canGoOn)
            return interruptedStep(rehearsal,
                                   msg("Rehearsal", "A rehearsal that was interrupted cannot be discarded."));
        return RehearsalStore(host).remove(id);
    });
}

} // namespace cordon
