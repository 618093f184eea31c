#include "core/changes/restore/reversal.h"

#include "core/audit/log.h"
#include "core/base/json.h"
#include "core/changes/reserve.h"
#include "core/changes/restore/planner.h"
#include "core/changes/restore/restorer.h"

#include <algorithm>

namespace cordon {
namespace {

UndoAction actionOf(ChangeKind kind)
{
    return kind == ChangeKind::Undo   ? UndoAction::Undo
           : kind == ChangeKind::Redo ? UndoAction::Redo
                                      : UndoAction::Rollback;
}

QString effectOfForce(UndoConflict::IfForced ifForced)
{
    switch (ifForced) {
    case UndoConflict::IfForced::Replaced:
        return "replaced";
    case UndoConflict::IfForced::LeftAlone:
        return "left-alone";
    case UndoConflict::IfForced::Unsaved:
        return "replaced-unsaved";
    case UndoConflict::IfForced::Refused:
        break;
    }
    return "refused";
}

Message adviceAfterInterrupted(ChangeKind kind)
{
    if (kind == ChangeKind::Redo)
        return msg("Changes", "Nothing is lost: “cordon redo” finishes the redo, and “cordon undo” takes it back.");
    return msg("Changes", "Nothing is lost: “cordon undo” finishes the undo, and “cordon redo” takes it back.");
}

/// Takes back records of one workspace, while no other process can. It does so through a record of its own, which is
/// why any step, even one that was killed, can be taken back in turn.
class Reverser {
public:
    Reverser(const Host &host, const UndoSettings &limits, const UndoOptions &options)
        : m_host(host), m_limits(limits), m_options(options), m_store(host, limits)
    {
    }

    UndoOutcome run(const ChangeSelection &selection, const std::function<Result<>(const ChangeHistory &)> &act)
    {
        const auto work = [&]() -> Result<> {
            if (Result<> outside = checkOutsideSandbox(m_host); !outside)
                return outside;
            m_outcome.notices = keepRoomForRecords(m_host, YieldCopies::No);
            const Result<UniqueFd> alone = m_store.lockForWriting();
            Result<ChangeHistory> history = alone ? ChangeHistory::of(m_store, selection) : alone.error();
            if (!history)
                return history.error();
            m_history = *history;
            m_outcome.report.workspace = history->workspace();
            return act(*history);
        };
        if (const Result<> done = work(); !done)
            m_outcome.error = done.error();
        return m_outcome;
    }

    // An interrupted step is always taken back first. To finish it is then to take it again from its start.
    Result<> resolveInterrupted(ChangeKind wanted)
    {
        const QList<ChangeRecord> chain = m_history.interrupted();
        const ChangeAuthor step = chain.first().author;
        if (Result<> back = reverse(ChangeKind::Rollback, {idsOf(chain)});
            !back || step.kind != wanted || m_options.isDryRun)
            return back;
        Result<> reloaded = reload();
        return reloaded ? reverse(step.kind, step.reverts) : reloaded;
    }

    Result<> undo(const QStringList &ids, const QByteArrayList &paths)
    {
        if (const QList<ChangeRecord> chain = m_history.interrupted(); !chain.isEmpty()) {
            const ChangeAuthor &step = chain.first().author;
            const auto isPart = [&](const QString &id) { return step.reverts.records.contains(id); };
            if (step.kind == ChangeKind::Undo && step.reverts.paths == paths && std::ranges::all_of(ids, isPart))
                return resolveInterrupted(ChangeKind::Undo);
            return Error{msg("Changes", "An earlier step was interrupted. %1").arg(adviceAfterInterrupted(step.kind))};
        }
        if (ids.isEmpty())
            return Error{msg("Changes", "There is nothing to undo.")};
        const ChangeRecord first = m_history.chainOf(ids).value(0);
        if (first.isReversal())
            return Error{msg("Changes", "%1 is itself an undo or a redo. “cordon redo” takes back the latest undo.")
                             .arg(first.id())};
        if (first.isUndone)
            return Error{msg("Changes", "Run %1 is undone already.").arg(first.id())};
        return reverse(ChangeKind::Undo, {ids, paths});
    }

    Result<> reverse(ChangeKind kind, ChangeScope scope)
    {
        Result<QList<ChangeRecord>> chain = stoppedChain(scope.records);
        if (!chain)
            return chain.error();
        scope.records = idsOf(*chain);
        const ChangeAuthor &last = chain->last().author;
        const QString id = newRunId();
        const ChangeAuthor author{id,
                                  last.session.isEmpty() ? undoAuditSession : last.session,
                                  m_history.workspace(),
                                  {},
                                  kind == ChangeKind::Redo ? "cordon redo" : "cordon undo",
                                  rootsOf(*chain),
                                  kind,
                                  scope};
        const Result<RestorePlan> plan = planFor(author, *chain);
        if (!plan || m_options.isDryRun || (scope.mark > 0 && plan->steps.isEmpty()))
            return plan ? Result<>() : plan.error();

        const AuditLog log(m_host, author.session, author.workspace);
        UndoRecord record{id, actionOf(kind),     scope.records,
                          {}, m_options.isForced, countsOf(m_outcome.report.changes)};
        for (const QByteArray &path : std::as_const(scope.paths))
            record.paths << nameAsText(path);
        // The full disk that interrupted a step must not also bar the way back.
        const Result<> ready = m_options.starting();
        if (const Result<> recorded = ready ? log.append(record) : ready; !recorded && kind != ChangeKind::Rollback)
            return Error{msg("Rehearsal", "Nothing was changed, because it could not be recorded. %1")
                             .arg(recorded.error().message())};
        Result<> written = write(author, *chain, *plan);
        if (!written) {
            record.error = written.error().message().english();
            std::ignore = log.append(record); // What happened stands whether or not it is on record.
        }
        return written;
    }

    void note(const Message &notice) { m_outcome.notices << notice; }
    [[nodiscard]] const ChangeStore &store() const { return m_store; }

private:
    Result<> reload()
    {
        Result<ChangeHistory> history = ChangeHistory::of(m_store, m_history.workspace());
        if (history)
            m_history = *history;
        return history ? Result<>() : history.error();
    }

    Result<QList<ChangeRecord>> stoppedChain(const QStringList &ids)
    {
        QList<ChangeRecord> chain = m_history.chainOf(ids);
        if (!m_options.isDryRun && m_options.stopRun && std::ranges::any_of(chain, &ChangeRecord::isRunning)) {
            for (const ChangeRecord &record : std::as_const(chain)) {
                if (Result<> stopped = record.isRunning ? m_options.stopRun(record.id()) : Result<>(); !stopped)
                    return stopped.error();
                if (record.isRunning)
                    note(msg("Running", "Stopped run %1.").arg(record.id()));
            }
            if (Result<> reloaded = reload(); !reloaded)
                return reloaded.error();
            chain = m_history.chainOf(ids);
        }
        if (chain.isEmpty())
            return Error{msg("Changes", "There is nothing to undo.")};
        if (const auto running = std::ranges::find_if(chain, &ChangeRecord::isRunning);
            running != chain.end() && !m_options.isDryRun)
            return Error{msg("Running", "Run %1 did not stop.").arg(running->id())};
        return chain;
    }

    Result<RestorePlan> planFor(const ChangeAuthor &author, const QList<ChangeRecord> &chain)
    {
        using IfForced = UndoConflict::IfForced;
        ChangeTree tree;
        tree.read(chain, author.reverts.mark);
        const SlotRules rules{.mindsOpenFiles = std::ranges::none_of(chain, &ChangeRecord::isRunning)};
        RestorePlan plan =
            planRestoring(m_host, tree, {author.roots, author.reverts.paths, draftNameOf(author), rules});
        m_outcome.report = reportPlan(tree, author.workspace, chain);

        qint64 pinned = 0;
        for (const ChangeRecord &record : chain) {
            pinned += record.bytes;
            if (record.hasGaps)
                plan.conflicts << UndoConflict{
                    record.journal(), msg("Changes", "Some changes of run %1 could not be saved.").arg(record.id()),
                    IfForced::LeftAlone};
        }
        for (const ChangeRecord &record : tree.damaged())
            plan.conflicts << UndoConflict{record.journal(), record.damage().cause,
                                           record.isNewer ? IfForced::Refused : IfForced::LeftAlone};
        if (const std::optional<UndoConflict> conflict = checkRoomFor(plan.steps, m_store, pinned))
            plan.conflicts << *conflict;
        m_outcome.conflicts = plan.conflicts;

        if (std::ranges::count(plan.conflicts, IfForced::Refused, &UndoConflict::ifForced) > 0)
            return Error{msg("Changes", "Nothing was changed, because some of it cannot be put back.")};
        if (!plan.conflicts.isEmpty() && !m_options.isForced) {
            if (std::ranges::count(plan.conflicts, IfForced::Unsaved, &UndoConflict::ifForced) > 0)
                return Error{
                    msg("Changes", "Nothing was changed. With --force it goes on, and what finds no room is lost.")};
            return Error{msg("Changes", "Nothing was changed, because later work would be lost or something cannot be "
                                        "put back. With --force it goes on, and saves what it replaces.")};
        }
        if (plan.steps.isEmpty() && plan.conflicts.isEmpty() && !author.reverts.paths.isEmpty())
            return Error{msg("Changes", "There is nothing to undo.")};
        return plan;
    }

    static QByteArray draftNameOf(const ChangeAuthor &author) { return ".cordon-" + author.run.toLatin1(); }

    static void pin(const QList<ChangeRecord> &records, bool isPinned)
    {
        for (const ChangeRecord &record : records) {
            if (!record.problem && (isPinned || record.isPinned))
                std::ignore = record.store(ChangeRecord::Field::IsPinned, isPinned ? 1 : 0);
        }
    }

    Result<> write(const ChangeAuthor &author, const QList<ChangeRecord> &chain, const RestorePlan &plan)
    {
        using Phase = ChangeRecord::Phase;
        pin(chain, true);
        Recording recording(m_host, m_limits, author, m_history.records().last().started + 1);
        const Result<> opened = recording.writer().open();
        const RestoreResult result = opened
                                         ? takeSteps(plan.steps, recording, {draftNameOf(author), m_options.isForced})
                                         : RestoreResult{opened.error()};
        const Phase phase = !result.error            ? Phase::Finished
                            : result.hasChangedFiles ? Phase::Interrupted
                                                     : Phase::Dropped;
        const bool isPartial = !author.reverts.paths.isEmpty() || author.reverts.mark > 0 || !result.skipped.isEmpty();
        m_outcome.notices << recording.finish(phase, isPartial);
        if (phase != Phase::Dropped)
            m_outcome.id = author.run;
        if (reload() && m_history.interrupted().isEmpty())
            pin(m_history.records(), false);
        m_store.tidy(QDeadlineTimer(200));

        if (result.error) {
            const ChangeKind step = m_history.interrupted().value(0).author.kind;
            const Message advice =
                phase == Phase::Dropped ? msg("Changes", "Nothing was changed.") : adviceAfterInterrupted(step);
            m_outcome.conflicts.clear();
            return Error{sentenceThen(result.error->message(), advice)};
        }
        if (result.skipped.isEmpty())
            return {};
        m_outcome.conflicts = skippedAsConflicts(result);
        return Error{msg("Changes", "All was put back but for the files that somebody wrote meanwhile.")};
    }

    const Host &m_host;
    UndoSettings m_limits;
    const UndoOptions &m_options;
    ChangeStore m_store;
    ChangeHistory m_history;
    UndoOutcome m_outcome;
};

} // namespace

Result<> checkOutsideSandbox(const Host &host)
{
    if (host.environment.contains("CORDON_SANDBOX"))
        return Error{msg("Rehearsal", "This step is a person's, and cannot be taken from inside the sandbox.")};
    return {};
}

UndoOutcome undoChanges(const Host &host, const UndoSettings &limits, const ChangeSelection &selection,
                        const QByteArrayList &paths, const UndoOptions &options)
{
    Reverser reverser(host, limits, options);
    return reverser.run(selection, [&](const ChangeHistory &history) -> Result<> {
        const bool namesNothing = (selection.run + selection.session + selection.since).isEmpty() && paths.isEmpty();
        if (namesNothing && !history.interrupted().isEmpty())
            return reverser.resolveInterrupted(ChangeKind::Undo);
        const Result<QStringList> ids = history.select(host, selection, paths);
        if (!selection.session.isEmpty() && reverser.store().hasDroppedFrom(selection.session))
            reverser.note(olderChangesAreGone());
        return ids ? reverser.undo(*ids, paths) : ids.error();
    });
}

UndoOutcome undoRecords(const Host &host, const UndoSettings &limits, const QString &workspace, const QStringList &ids,
                        const UndoOptions &options)
{
    Reverser reverser(host, limits, options);
    return reverser.run({workspace}, [&](const ChangeHistory &) { return reverser.undo(ids, {}); });
}

UndoOutcome redoChanges(const Host &host, const UndoSettings &limits, const QString &workspace,
                        const UndoOptions &options)
{
    Reverser reverser(host, limits, options);
    return reverser.run({workspace}, [&](const ChangeHistory &history) -> Result<> {
        if (!history.interrupted().isEmpty())
            return reverser.resolveInterrupted(ChangeKind::Redo);
        const std::optional<ChangeRecord> undo = history.latestUndo();
        return undo ? reverser.reverse(ChangeKind::Redo, {{undo->id()}})
                    : Error{msg("Changes", "There is no undo to take back.")};
    });
}

UndoOutcome takeBackSince(const Host &host, const UndoSettings &limits, const ChangeRecord &record, int mark)
{
    const UndoOptions options;
    Reverser reverser(host, limits, options);
    return reverser.run({record.author.workspace}, [&](const ChangeHistory &) {
        return reverser.reverse(ChangeKind::Undo, {{record.id()}, {}, mark});
    });
}

Json UndoOutcome::toJson() const
{
    Json json = report.toJson({});
    json["id"] = id.isEmpty() ? Json() : Json(id);
    json["error"] = error ? Json(error->message().english()) : Json();
    json["conflicts"] = Json::array();
    for (const UndoConflict &conflict : conflicts) {
        json["conflicts"].push_back({{"path", nameFrom(report.workspace, conflict.path)},
                                     {"reason", conflict.reason.english()},
                                     {"ifForced", effectOfForce(conflict.ifForced)}});
    }
    for (const Message &notice : notices)
        json["notes"].push_back(notice.english());
    return json;
}

} // namespace cordon
