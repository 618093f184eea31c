#include "core/rehearsal/change_diffs.h"

namespace cordon {
namespace {

PathChange withSources(const Rehearsal &rehearsal, const RehearsedChanges &changes, qsizetype number)
{
    PathChange change = static_cast<const PathChange &>(changes[number]);
    change.newSource = rehearsal.newFile(number);
    if (!change.before.isFile() || change.before.size > maxDiffedFileBytes)
        return change;
    for (const QByteArray &source :
         {rehearsal.savedCopies.value(change.path), rehearsal.oldFile(number), change.path}) {
        const std::optional<FileState> state = source.isEmpty() ? std::nullopt : lookAt(source);
        if (change.oldSource.isEmpty() && state && haveSameContent({*state, source}, {change.before}))
            change.oldSource = source;
    }
    return change;
}

} // namespace

QList<PathChange> shownChanges(const Rehearsal &rehearsal, const RehearsedChanges &changes)
{
    QList<PathChange> shown;
    for (qsizetype number = 0; number < changes.size(); ++number) {
        if (changes[number].isShown())
            shown << withSources(rehearsal, changes, number);
    }
    return shown;
}

ChangeDiff diffOfChange(const Rehearsal &rehearsal, const RehearsedChanges &changes, qsizetype number, int context)
{
    return diffOf(withSources(rehearsal, changes, number), context);
}

} // namespace cordon
