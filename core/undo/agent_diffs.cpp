#include "core/undo/agent_diffs.h"

#include "core/base/paths.h"
#include "core/run/masking.h"
#include "core/run/run_plan.h"
#include "core/secrets/dotenv.h"
#include "core/workspace/context.h"

#include <QFile>

namespace cordon {
namespace {

MaskSet secretsInSidesOf(const QList<PathChange> &changes)
{
    QList<Secret> secrets;
    for (const PathChange &change : changes) {
        if (dotenvKindOf(namePart(change.path).toStdString()) != DotenvKind::Values)
            continue;
        // What cannot be read here cannot be read for a diff either.
        for (const QByteArray &source : {change.oldSource, change.newSource})
            secrets << secretsInDotenv(
                contentAt(source, maxDiffedFileBytes, FolderHandle::Reading::Insist).value_or(""));
    }
    return MaskSet(spellingsOf(secrets));
}

} // namespace

Result<DiffEditor> diffsForAgent(const Host &host, const Backend &backend, const ChangedRoots &roots,
                                 const QList<PathChange> &changes)
{
    if (changes.isEmpty())
        return DiffEditor();
    const Result<Context> context = loadContext(host, roots.workspace, roots.settingsFile);
    const Result<FilePolicy> files = context ? filePolicyFor(*context, backend, roots.addedFolders) : context.error();
    const Result<MaskSet> current =
        files ? currentMasks(host, backend, roots.workspace, roots.addedFolders, roots.settingsFile) : files.error();
    if (!current)
        return current.error();
    return DiffEditor([files = *files, current = *current, saved = secretsInSidesOf(changes)](const PathChange &change,
                                                                                              ChangeDiff &diff) {
        for (const QByteArray &path : {change.path, change.movedFrom}) {
            if (!path.isEmpty() && files.judge(QFile::decodeName(path)).access < Access::Read)
                diff = {{}, ChangeDiff::Omitted::Unavailable};
        }
        maskDiff(diff.text, current);
        maskDiff(diff.text, saved);
    });
}

Result<DiffEditor> diffsForAgent(const Host &host, const Backend &backend, const ChangeReport &report)
{
    QStringList added = rootsOf(report.records);
    added.removeIf([&](const QString &root) { return root == report.workspace || !isFolder(root); });
    return diffsForAgent(host, backend, {report.workspace, added, {}}, report.changes);
}

} // namespace cordon
