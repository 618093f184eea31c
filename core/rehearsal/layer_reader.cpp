#include "core/rehearsal/layer_reader.h"

#include "core/sandbox/overlays.h"

#include <algorithm>
#include <cstdio>
#include <sys/stat.h>

namespace cordon {
namespace {

Error unreadableEntry(const QByteArray &path)
{
    return systemError(msg("Rehearsal", "Cannot compare this with the command's result: %1"), nameAsText(path));
}

} // namespace

LayerReader::LayerReader(const Overlays &overlays, FolderHandle newFiles, std::chrono::nanoseconds started,
                         const RehearsalLimits &limits)
    : m_overlays(overlays), m_newFiles(std::move(newFiles)), m_started(started), m_limits(limits)
{
}

Result<> LayerReader::read(const QByteArray &upper, const QByteArray &real)
{
    const Level top{FolderHandle::open(folderPart(upper)), FolderHandle::open(folderPart(real))};
    return top.upper && top.real ? readEntry(top, namePart(upper), real) : unreadableEntry(real);
}

Result<FileState> LayerReader::stateInLayer(const FolderHandle &upper, const QByteArray &name, const QByteArray &path)
{
    struct stat status {};
    if (!upper || (upper.status(name, status) && m_overlays.marksDeletion(status)))
        return FileState();
    const std::optional<FileState> state = rehearsalState(upper, name);
    if (!state)
        return unreadableEntry(path);
    // A socket is of no use without the process that listened on it.
    return state->type == FileState::Type::Special ? FileState() : *state;
}

bool LayerReader::changedDuringRun(const FolderHandle &real, const QByteArray &name) const
{
    const FileState state = real.look(name).value_or(FileState());
    // A time in the future comes from another machine's clock, and tells nothing.
    return !state.isFolder() && state.changed > m_started.count() && state.changed <= nanosecondsNow();
}

Result<> LayerReader::readEntry(const Level &level, const QByteArray &upperName, const QByteArray &path)
{
    const Result<FileState> after = stateInLayer(level.upper, upperName, path);
    if (!after)
        return after.error();
    const std::optional<FileState> before = level.real ? rehearsalState(level.real, namePart(path)) : FileState();
    if (!before)
        return unreadableEntry(path);
    RehearsedChange change{{path, *before, *after}};
    if (change.isShown() && level.real && changedDuringRun(level.real, namePart(path)))
        change.obstacle = msg("Rehearsal", "It was changed from outside while the command ran.");

    const qsizetype number = m_changes.size();
    if (change.isShown() || before->isClosedFolder())
        m_changes << change;
    if (m_changes.size() > m_limits.changes)
        return Error{msg("Rehearsal", "The command changes more files than the limit of %1.").arg(m_limits.changes)};
    if (change.isShown() && after->type == FileState::Type::File) {
        if (after->size > m_limits.bytes - m_bytes)
            return Error{
                msg("Rehearsal", "The command writes more than the limit of %1 MiB.").arg(m_limits.bytes >> 20)};
        m_bytes += after->size;
        if (m_newFiles && ::renameat(level.upper.get(), upperName, m_newFiles.get(), QByteArray::number(number)) != 0)
            return unreadableEntry(path);
    }
    return before->isFolder() || after->isFolder() ? readFolder(level, upperName, change) : Result<>();
}

Result<> LayerReader::readFolder(const Level &outer, const QByteArray &upperName, const RehearsedChange &folder)
{
    if (outer.depth > m_limits.depth) {
        return Error{
            msg("Rehearsal", "The command changes folders nested deeper than the limit of %1.").arg(m_limits.depth)};
    }
    Level level{.replacesReal = true, .depth = outer.depth + 1};
    QByteArrayList names;
    const auto addNamesIn = [&](const FolderHandle &handle) {
        const std::optional<QByteArrayList> found = handle ? handle.names() : std::nullopt;
        names << found.value_or(QByteArrayList());
        return found.has_value();
    };
    if (folder.after.isFolder()) {
        if (folder.after.isClosedFolder())
            std::ignore = outer.upper.setMode(upperName, S_IRWXU);
        level.upper = outer.upper.child(upperName);
        if (!addNamesIn(level.upper))
            return unreadableEntry(folder.path);
        // Below a replaced folder, nothing carries a mark of its own.
        level.replacesReal = outer.replacesReal || m_overlays.replacesFolder(level.upper.openForListing().get());
    }
    if (folder.before.isFolder()) {
        level.real = outer.real.child(namePart(folder.path));
        if (!level.real || (level.replacesReal && !addNamesIn(level.real)))
            return unreadableEntry(folder.path);
    }
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    for (const QByteArray &name : std::as_const(names)) {
        if (Result<> done = readEntry(level, name, folder.path + '/' + name); !done)
            return done;
    }
    return {};
}

} // namespace cordon
