#include "core/rehearsal/apply.h"

#include "core/audit/log.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/rehearsal/protection.h"
#include "core/rehearsal/transition.h"
#include "core/run/run_plan.h"
#include "core/workspace/context.h"

#include <QElapsedTimer>

namespace cordon {
namespace {

using State = Rehearsal::State;
using Direction = Transition::Direction;
using StepAction = std::function<Result<>(Rehearsal &, QList<Error> &obstacles)>;

RehearsalStep withLockedRehearsal(const Host &host, const QString &id, const StepAction &action)
{
    // The sandbox hides the store anyway; this only says so.
    if (host.environment.contains("CORDON_SANDBOX"))
        return {{}, Error{msg("Rehearsal", "This step is a person's, and cannot be taken from inside the sandbox.")}};
    const RehearsalStore store(host);
    const Result<UniqueFd> lock = store.lock(id);
    Result<Rehearsal> rehearsal = lock ? store.load(id) : lock.error();
    if (!rehearsal)
        return {{}, rehearsal.error()};
    RehearsalStep step;
    if (const Result<> done = action(*rehearsal, step.obstacles); !done)
        step.error = done.error();
    step.rehearsal = *rehearsal;
    return step;
}

Error interruptedStep(const Rehearsal &rehearsal, const Message &cause)
{
    return {msg("Rehearsal",
                "%1 Nothing is lost: “cordon rehearse apply %2” finishes the changes, and “cordon rehearse "
                "undo %2” takes them back.")
                .arg(cause)
                .arg(rehearsal.id)};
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

Result<> writeChanges(Rehearsal &rehearsal, Transition &transition, Direction direction)
{
    const bool isApply = direction == Direction::Apply;
    if (Result<> kept = isApply && !rehearsal.isInterrupted() ? transition.keepOldFiles() : Result<>(); !kept)
        return kept;
    if (Result<> begun = rehearsal.setState(isApply ? State::Applying : State::Undoing); !begun)
        return begun;
    if (const Result<> written = transition.write(); !written)
        return interruptedStep(rehearsal, Message("Rehearsal", "%1.").arg(written.error().message()));
    if (Result<> ended = rehearsal.setState(isApply ? State::Applied : State::Undone); !ended)
        return ended;
    if (!isApply)
        FolderHandle::open(folderPart(rehearsal.oldFiles())).erase(namePart(rehearsal.oldFiles()));
    return {};
}

Result<> checkAndWrite(const Host &host, Rehearsal &rehearsal, const RehearsedChanges &changes, Direction direction,
                       QList<Error> &obstacles)
{
    // Two rehearsals may touch one file, and each must see what the other did.
    const Result<UniqueFd> alone = lockFile(parentOf(rehearsal.folder) + "/write.lock", LockMode::Exclusive, 120'000);
    if (!alone)
        return alone.error();
    Transition transition(rehearsal, changes, direction);
    obstacles = transition.conflicts();
    if (!obstacles.isEmpty())
        return Error{msg("Rehearsal", "Nothing was changed, because later work would be lost.")};

    const QString action = direction == Direction::Apply ? "apply" : "undo";
    const QString run = newRunId();
    const AuditLog log(host, rehearsal.session, rehearsal.workspace);
    const Result<> recorded = log.append(
        CommandRecord{.run = run,
                      .command = "cordon rehearse " + action + u' ' + rehearsal.id,
                      .decision = AuditDecision::Allow,
                      .decidedBy = direction == Direction::Apply ? DecidedBy::RehearsalApply : DecidedBy::RehearsalUndo,
                      .reason = rehearsal.counts(),
                      .rehearsal = rehearsal.id});
    // The full disk that interrupted a step must not also bar the way back.
    if (!recorded && !(direction == Direction::Undo && rehearsal.isInterrupted()))
        return Error{msg("Rehearsal", "Nothing was changed, because it could not be recorded. %1")
                         .arg(recorded.error().message())};

    QElapsedTimer timer;
    timer.start();
    Result<> written = writeChanges(rehearsal, transition, direction);
    const ExitRecord end{run, OutcomeKind::Exited, written ? 0 : 1, timer.elapsed(),
                         written ? Message() : written.error().message()};
    std::ignore = log.append(end); // What happened stands whether or not it is on record.
    return written;
}

} // namespace

RehearsalStep applyRehearsal(const Host &host, const Backend &backend, const QString &id)
{
    return withLockedRehearsal(host, id, [&](Rehearsal &rehearsal, QList<Error> &obstacles) -> Result<> {
        if (rehearsal.state == State::Applied)
            return Error{msg("Rehearsal", "Rehearsal %1 has been applied already.").arg(id)};
        Result<RehearsedChanges> changes = rehearsal.loadChanges();
        if (!changes)
            return changes.error();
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
        return checkAndWrite(host, rehearsal, *changes, Direction::Apply, obstacles);
    });
}

RehearsalStep undoRehearsal(const Host &host, const QString &id)
{
    return withLockedRehearsal(host, id, [&](Rehearsal &rehearsal, QList<Error> &obstacles) -> Result<> {
        if (rehearsal.state == State::Pending || rehearsal.state == State::Undone)
            return Error{msg("Rehearsal", "Rehearsal %1 is not applied, so there is nothing to undo.").arg(id)};
        const Result<RehearsedChanges> changes = rehearsal.loadChanges();
        return changes ? checkAndWrite(host, rehearsal, *changes, Direction::Undo, obstacles) : changes.error();
    });
}

RehearsalStep discardRehearsal(const Host &host, const QString &id)
{
    return withLockedRehearsal(host, id, [&](const Rehearsal &rehearsal, QList<Error> &) -> Result<> {
        if (rehearsal.isInterrupted() && isFolder(rehearsal.workspace))
            return interruptedStep(rehearsal,
                                   msg("Rehearsal", "A rehearsal that was interrupted cannot be discarded."));
        return RehearsalStore(host).remove(id);
    });
}

} // namespace cordon
