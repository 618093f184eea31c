#include "core/changes/path_change.h"

#include "core/base/json.h"

#include <algorithm>

namespace cordon {
namespace {

constexpr qint64 maxDiffedBytes = 8 << 20;

Message describeState(const FileState &state)
{
    switch (state.type) {
    case FileState::Type::File:
        return msg("Rehearsal", "file, mode %1").arg(state.modeText());
    case FileState::Type::Folder:
        return msg("Rehearsal", "folder, mode %1").arg(state.modeText());
    case FileState::Type::Link:
        return msg("Rehearsal", "link to %1").arg(nameAsText(state.identity));
    case FileState::Type::Pipe:
        return msg("Rehearsal", "named pipe, mode %1").arg(state.modeText());
    case FileState::Type::Special:
        return msg("Rehearsal", "socket or device");
    case FileState::Type::Absent:
        break;
    }
    return {};
}

Json stateJson(const FileState &state)
{
    if (!state.exists())
        return nullptr;
    Json json{{"type", state.typeName()}};
    if (state.type == FileState::Type::Link)
        json["target"] = nameAsText(state.identity);
    else
        json["mode"] = state.modeText();
    if (state.type == FileState::Type::File)
        json["size"] = state.size;
    return json;
}

std::optional<QByteArray> sideToCompare(const FileState &state, const QByteArray &source)
{
    return state.isFile() ? contentAt(source, maxDiffedFileBytes, FolderHandle::Reading::Insist) : QByteArray();
}

} // namespace

QString PathChange::kind() const
{
    return !before.exists() ? "added" : after.exists() ? "changed" : "deleted";
}

Message PathChange::kindTitle() const
{
    if (!before.exists())
        return msg("Rehearsal", "added");
    return after.exists() ? msg("Rehearsal", "changed") : msg("Rehearsal", "deleted");
}

Message PathChange::detail(const QString &workspace) const
{
    if (!movedFrom.isEmpty())
        return msg("Changes", "moved here from %1").arg(nameFrom(workspace, movedFrom));
    if (!movedTo.isEmpty())
        return msg("Changes", "moved to %1").arg(nameFrom(workspace, movedTo));
    if (!before.exists() || !after.exists())
        return describeState(before.exists() ? before : after);
    if (describeState(before) == describeState(after))
        return {};
    return Message("Rehearsal", "%1 → %2").arg(describeState(before)).arg(describeState(after));
}

QString ChangeDiff::omissionName() const
{
    switch (omitted) {
    case Omitted::Binary:
        return "binary";
    case Omitted::TooLarge:
        return "too-large";
    case Omitted::Unavailable:
        return "unavailable";
    case Omitted::No:
        break;
    }
    return {};
}

Message ChangeDiff::omissionNote() const
{
    switch (omitted) {
    case Omitted::Binary:
        return msg("Rehearsal", "The content is not text.");
    case Omitted::TooLarge:
        return msg("Rehearsal", "The content is too large to show.");
    case Omitted::Unavailable:
        return msg("Changes", "The content cannot be read, or has changed meanwhile.");
    case Omitted::No:
        break;
    }
    return {};
}

ChangeDiff diffOf(const PathChange &change, int context)
{
    // A plain rename changes no content.
    if ((!change.movedFrom.isEmpty() && !change.before.exists()) ||
        (!change.movedTo.isEmpty() && !change.after.exists()))
        return {};
    if (std::max(change.before.size, change.after.size) > maxDiffedFileBytes)
        return {{}, ChangeDiff::Omitted::TooLarge};
    const std::optional<QByteArray> before = sideToCompare(change.before, change.oldSource);
    const std::optional<QByteArray> after = sideToCompare(change.after, change.newSource);
    if (!before || !after)
        return {{}, ChangeDiff::Omitted::Unavailable};
    const TextDiff text = diffTexts(*before, *after, context);
    return {text, text.isBinary ? ChangeDiff::Omitted::Binary : ChangeDiff::Omitted::No};
}

void forEachDiff(const QList<PathChange> &changes, const DiffEditor &diffs,
                 const std::function<void(const PathChange &, const ChangeDiff &)> &visit)
{
    qint64 left = maxDiffedBytes;
    for (const PathChange &change : changes) {
        if (!diffs) {
            visit(change, {});
            continue;
        }
        const qint64 size = change.before.size + change.after.size;
        ChangeDiff diff = size > left ? ChangeDiff{{}, ChangeDiff::Omitted::TooLarge} : diffOf(change);
        left -= diff.omitted == ChangeDiff::Omitted::No ? size : 0;
        diffs(change, diff);
        visit(change, diff);
    }
}

Message countsOf(const QList<PathChange> &changes)
{
    const auto count = [&](const char *kind) { return std::ranges::count(changes, QString(kind), &PathChange::kind); };
    return msg("Rehearsal", "Added: %1. Changed: %2. Deleted: %3.")
        .arg(count("added"))
        .arg(count("changed"))
        .arg(count("deleted"));
}

Json changesToJson(const QList<PathChange> &changes, const QString &workspace, const DiffEditor &diffs)
{
    Json list = Json::array();
    const auto add = [&](const PathChange &change, const ChangeDiff &diff) {
        Json item{{"path", change.name(workspace)},
                  {"change", change.kind()},
                  {"before", stateJson(change.before)},
                  {"after", stateJson(change.after)}};
        if (diffs)
            item["diff"] = diff.text.unified();
        if (diff.omitted != ChangeDiff::Omitted::No)
            item["diffOmitted"] = diff.omissionName();
        if (!change.obstacle.isEmpty())
            item["obstacle"] = change.obstacle.english();
        if (!change.movedFrom.isEmpty())
            item["movedFrom"] = nameFrom(workspace, change.movedFrom);
        if (!change.movedTo.isEmpty())
            item["movedTo"] = nameFrom(workspace, change.movedTo);
        list.push_back(std::move(item));
    };
    forEachDiff(changes, diffs, add);
    return list;
}

} // namespace cordon
