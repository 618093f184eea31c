#include "core/rehearsal/protection.h"

#include "core/base/paths.h"
#include "core/git/git_layout.h"
#include "core/rehearsal/git_check.h"
#include "core/rehearsal/overlay_plan.h"
#include "core/sandbox/edit_rules.h"
#include "core/sandbox/protected_names.h"

namespace cordon {
namespace {

// A run may fill an empty workspace, and reports the protected names afterwards. Nobody reads a report here.
FilePolicy withEveryProtectedName(FilePolicy policy, const QStringList &roots)
{
    for (const ProtectedName &name : protectedNames()) {
        for (const QString &root : roots)
            policy.add({joinPath(root, name.path), PathEffect::DenyWrite, PathReason::ToolConfiguration});
    }
    return policy;
}

// Each folder on the way to a protected path, with the reason. A link in its place would lead that path elsewhere.
QHash<QString, Message> waysToProtectedPaths(const FilePolicy &policy)
{
    QHash<QString, Message> ways;
    QStringList watched;
    for (const PathRule &link : policy.protectedLinks)
        watched << link.path;
    for (const QString &path : policy.paths() + watched) {
        if (policy.judge(path).access == Access::Write && !watched.contains(path))
            continue;
        for (QString step = path; step != u"/" && !ways.contains(step); step = parentOf(step))
            ways.insert(step, msg("Rehearsal", "It lies on the way to the protected path %1.").arg(path));
    }
    return ways;
}

} // namespace

Result<> markProtectedChanges(RehearsedChanges &changes, const QByteArray &newFiles, const FilePolicy &policy,
                              const Host &host)
{
    const Result<GitConfig> global = readGlobalGitConfig(host);
    if (!global)
        return global.error();
    const QStringList roots = workspaceRoots(policy);
    const FilePolicy strict = withEveryProtectedName(policy, roots);
    const QHash<QString, Message> ways = waysToProtectedPaths(strict);
    const QMap<qsizetype, Message> triggers =
        findNewGitTriggers(changes, newFiles, roots, global->values(u"core.hookspath"));

    EditRules edits(host, policy);
    for (qsizetype number = 0; number < changes.size(); ++number) {
        RehearsedChange &change = changes[number];
        const QString path = QString::fromUtf8(change.path);
        const auto isLink = [](const FileState &state) { return state.type == FileState::Type::Link; };
        if (const PathVerdict verdict = strict.judge(path); verdict.access != Access::Write)
            change.obstacle = verdict.reason();
        else if (const std::optional<PathRule> denial = edits.against(path))
            change.obstacle = PathVerdict{Access::Read, denial}.reason();
        else if (!isWithinAny(path, roots))
            change.obstacle = PathVerdict{Access::Read}.reason();
        else if (ways.contains(path) && (isLink(change.before) || isLink(change.after)))
            change.obstacle = ways.value(path);
        else if (triggers.contains(number))
            change.obstacle = triggers.value(number);
    }
    return {};
}

} // namespace cordon
