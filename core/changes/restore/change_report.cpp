#include "core/changes/restore/change_report.h"

#include "core/base/json.h"
#include "core/changes/path_map.h"
#include "core/changes/restore/tree_survey.h"

#include <algorithm>

namespace cordon {
namespace {

QByteArray pathOfNode(const TreeNode &node)
{
    return node.place ? node.place->pathAfter() : node.home->pathBefore();
}

// The git folder under which a slot is summed up, if any. Any folder can be made to look like one, so the name counts.
QByteArray summingGitFolder(const TreeSlot &slot)
{
    const TreeNode *own = slot.occupant();
    const TreeNode *folder = own && own->isGitFolder && !slot.holdsMovedNode() ? own : slot.gitFolder;
    const QByteArray path = folder ? pathOfNode(*folder) : QByteArray();
    return path.endsWith(".git") || path.contains("/.git/") ? path : QByteArray();
}

PathChange changeOfSlot(const TreeSlot &slot)
{
    PathChange change{slot.parent->place ? slot.pathAfter() : slot.pathBefore()};
    if (slot.current)
        change.after = slot.current->after;
    if (slot.holdsMovedNode())
        change.movedFrom = slot.current->home->pathBefore();
    if (slot.hasLostItsNodeToAMove())
        change.movedTo = slot.original->place->pathAfter();
    if (!slot.original)
        return change;
    change.before = slot.original->before.state;
    change.oldSource = slot.original->before.source;
    if (change.before.isFile() && slot.original->isRewritten && slot.role != TreeSlot::Role::Noise &&
        ::access(change.oldSource, F_OK) != 0) {
        change.oldSource.clear();
        change.obstacle = msg("Changes", "No copy of its old content was kept.");
    }
    return change;
}

qint64 madeNamesIn(const TreeNode &folder)
{
    qint64 count = 0;
    for (const auto &[name, slot] : folder.children)
        count += slot.current && !slot.original ? 1 + madeNamesIn(*slot.current) : 0;
    return count;
}

/// Sorts the slots of a surveyed tree into the parts of a report.
class ReportBuilder {
public:
    ReportBuilder(const QString &workspace, const QList<ChangeRecord> &records) : m_report{workspace, records} {}

    void add(const TreeSlot &slot, const PathChange &change)
    {
        m_unsaved += change.obstacle.isEmpty() ? 0 : 1;
        if (const QByteArray folder = summingGitFolder(slot); !folder.isEmpty())
            m_gitFiles[folder] << change;
        else if (slot.role != TreeSlot::Role::Noise)
            m_report.changes << change;
    }

    // What the runs left is read from the file itself if it still holds that, and else from a later record's copy.
    void findNewContents(const QList<ChangeRecord> &later)
    {
        PathMap<PathChange *> missing;
        const auto find = [&](PathChange &change, qint64 limit) {
            if (!change.after.isFile() || change.after.size > limit)
                return;
            const FileVersion live{lookAt(change.path).value_or(FileState()), change.path};
            if (change.after.identity.isEmpty() || haveSameContent(live, {change.after}))
                change.newSource = change.path;
            else
                missing[change.path] = &change;
            if (change.before.isFile() && change.oldSource.isEmpty() && change.obstacle.isEmpty() &&
                change.movedTo.isEmpty())
                change.oldSource = change.newSource; // Only its mode changed.
        };
        for (PathChange &change : m_report.changes)
            find(change, maxDiffedFileBytes);
        for (auto &[folder, files] : m_gitFiles) {
            for (PathChange &change : files)
                find(change, GitSummary::reads(folder, change.path) ? maxHashedBytes : -1);
        }
        for (const ChangeRecord &record : later) {
            JournalReader reader(record);
            while (const std::optional<JournalEntry> entry = missing.empty() ? std::nullopt : reader.next()) {
                const auto wanted = missing.find(entry->path);
                const FileVersion saved = wanted == missing.end() ? FileVersion() : entry->version(record);
                if (::access(saved.source, F_OK) == 0 && haveSameContent(saved, {wanted->second->after})) {
                    wanted->second->newSource = saved.source;
                    missing.erase(wanted);
                }
            }
        }
    }

    ChangeReport finish(ChangeTree &tree)
    {
        std::ranges::stable_sort(m_report.changes, {}, &PathChange::path);
        for (const auto &[folder, files] : m_gitFiles)
            m_report.git << GitSummary::of(folder, files);
        for (const TreeNode &node : tree.nodes()) {
            if (node.isBuildFolder && (node.place || node.home))
                m_report.buildFolders << ChangeReport::BuildFolder{pathOfNode(node),
                                                                   node.buildChanges + madeNamesIn(node)};
        }
        for (const ChangeRecord &record : tree.damaged())
            m_report.gaps << record.damage().message();
        for (const ChangeRecord &record : std::as_const(m_report.records)) {
            if (record.hasGaps)
                m_report.gaps << msg("Changes", "Some changes of run %1 could not be saved.").arg(record.id());
        }
        if (m_unsaved > 0)
            m_report.gaps
                << plural("Changes", "%n file(s) cannot be put back, because no copy was kept.").count(m_unsaved);
        return m_report;
    }

private:
    ChangeReport m_report;
    PathMap<QList<PathChange>> m_gitFiles;
    qint64 m_unsaved = 0;
};

} // namespace

ChangeReport reportRecords(const ChangeHistory &history, const QStringList &ids)
{
    const QList<ChangeRecord> chain = history.chainOf(ids);
    ChangeTree tree;
    tree.read(chain);
    const TreeSurvey survey(tree, rootsOf(chain), TreeSurvey::ClosedFolders::Skip);
    ReportBuilder builder(history.workspace(), chain);
    tree.forEachSlot([&](const TreeSlot &slot) {
        if (slot.role != TreeSlot::Role::Unchanged)
            builder.add(slot, changeOfSlot(slot));
    });
    QList<ChangeRecord> later = history.records();
    later.removeIf(
        [&](const ChangeRecord &record) { return chain.isEmpty() || record.started <= chain.first().started; });
    builder.findNewContents(later);
    return builder.finish(tree);
}

Message ChangeReport::BuildFolder::summary(const QString &root) const
{
    return plural("Changes", "%1 is a build folder, which undo leaves as it is. It had %n change(s).")
        .count(changes)
        .arg(nameFrom(root, path));
}

Message olderChangesAreGone()
{
    return msg("Changes", "The store no longer holds the oldest changes of this session.");
}

ChangeReport reportChangesOfSession(const ChangeStore &store, const ChangeHistory &history, const QString &session)
{
    ChangeReport report = reportRecords(history, history.selectSession(session));
    if (store.hasDroppedFrom(session))
        report.gaps << olderChangesAreGone();
    return report;
}

Result<ChangeReport> reportChanges(const Host &host, const ChangeSelection &selection)
{
    const ChangeStore store(host);
    const Result<ChangeHistory> history = ChangeHistory::of(store, selection);
    if (history && !selection.session.isEmpty())
        return reportChangesOfSession(store, *history, selection.session);
    const Result<QStringList> ids = history ? history->select(host, selection) : history.error();
    return ids ? Result<ChangeReport>(reportRecords(*history, *ids)) : ids.error();
}

ChangeReport reportPlan(ChangeTree &tree, const QString &workspace, const QList<ChangeRecord> &records)
{
    ReportBuilder builder(workspace, records);
    tree.forEachSlot([&](const TreeSlot &slot) {
        if (!slot.isSelected || (!slot.isCleared && (slot.staysAsItIs || !slot.original)))
            return;
        const PathChange made = changeOfSlot(slot);
        builder.add(slot, {slot.original ? slot.pathBefore() : made.path,
                           slot.found,
                           made.before,
                           {},
                           slot.pathAfter(),
                           made.oldSource,
                           made.movedTo,
                           made.movedFrom});
    });
    return builder.finish(tree);
}

Json ChangeReport::toJson(const DiffEditor &diffs) const
{
    Json json{{"workspace", workspace},
              {"runs", Json::array()},
              {"changes", changesToJson(changes, workspace, diffs)},
              {"git", Json::array()},
              {"buildFolders", Json::array()},
              {"complete", isComplete()},
              {"notes", Json::array()}};
    for (const ChangeRecord &record : records)
        json["runs"].push_back(record.toJson());
    for (const GitSummary &summary : git)
        json["git"].push_back(summary.toJson(workspace));
    for (const BuildFolder &folder : buildFolders)
        json["buildFolders"].push_back({{"path", nameFrom(workspace, folder.path)}, {"changes", folder.changes}});
    for (const Message &gap : gaps)
        json["notes"].push_back(gap.english());
    return json;
}

} // namespace cordon
