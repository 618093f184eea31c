#include "core/rehearsal/change_diffs.h"

#include "core/rehearsal/folder_handle.h"

namespace cordon {
namespace {

std::optional<QByteArray> storedContent(const QByteArray &folder, qsizetype number)
{
    return FolderHandle::open(folder).read(QByteArray::number(number), maxDiffedFileBytes,
                                           FolderHandle::Reading::Insist);
}

std::optional<QByteArray> oldContent(const Rehearsal &rehearsal, const RehearsedChange &change, qsizetype number)
{
    if (rehearsal.state == Rehearsal::State::Applied || rehearsal.isInterrupted())
        return storedContent(rehearsal.oldFiles(), number);
    const FolderHandle parent = FolderHandle::open(folderPart(change.path));
    if (parent.stateOf(namePart(change.path)) != change.before)
        return std::nullopt;
    return parent.read(namePart(change.path), maxDiffedFileBytes);
}

} // namespace

QString ChangeDiff::omissionName() const
{
    constexpr std::array names{"", "binary", "too-large", "unavailable"};
    return names[static_cast<size_t>(omitted)];
}

Message ChangeDiff::omissionNote() const
{
    switch (omitted) {
    case Omitted::Binary:
        return msg("Rehearsal", "The content is not text.");
    case Omitted::TooLarge:
        return msg("Rehearsal", "The content is too large to show.");
    case Omitted::Unavailable:
        return msg("Rehearsal", "The old content cannot be read, or has changed meanwhile.");
    case Omitted::No:
        break;
    }
    return {};
}

ChangeDiff diffOfChange(const Rehearsal &rehearsal, const RehearsedChanges &changes, qsizetype number, int context)
{
    const RehearsedChange &change = changes[number];
    if (std::max(change.before.size, change.after.size) > maxDiffedFileBytes)
        return {{}, ChangeDiff::Omitted::TooLarge};
    const auto isFile = [](const FileState &state) { return state.type == FileState::Type::File; };
    const auto before = isFile(change.before) ? oldContent(rehearsal, change, number) : QByteArray();
    const auto after = isFile(change.after) ? storedContent(rehearsal.newFiles(), number) : QByteArray();
    if (!before || !after)
        return {{}, ChangeDiff::Omitted::Unavailable};
    const TextDiff text = diffTexts(*before, *after, context);
    return {text, text.isBinary ? ChangeDiff::Omitted::Binary : ChangeDiff::Omitted::No};
}

} // namespace cordon
