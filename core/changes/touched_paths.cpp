#include "core/changes/touched_paths.h"

#include <QDeadlineTimer>
#include <cerrno>
#include <sys/stat.h>

namespace cordon {
namespace {

constexpr size_t maxSettledPaths = 100'000;

qint64 steadyMilliseconds()
{
    return QDeadlineTimer::current().deadline();
}

} // namespace

FileState TouchedPaths::Touched::state() const
{
    return {.type = type, .size = size, .inode = inode, .modified = modified};
}

TouchedPaths::Standing TouchedPaths::standingOf(const QByteArray &path, const FileState &state) const
{
    if (const auto open = m_open.find(path); open != m_open.end()) {
        const Touched &touched = open->second;
        return {touched.mark >= 0 && (touched.inode == 0 || touched.inode == state.inode), true, touched.mark};
    }
    const auto settled = m_settled.find(path);
    if (settled == m_settled.end())
        return {};
    return {settled->second.mark >= 0 && state.isUnwrittenSince(settled->second.state()), false, settled->second.mark};
}

void TouchedPaths::noteWritten(const QByteArray &path, int mark)
{
    m_settled.erase(path);
    m_open[path] = {.mark = mark};
}

void TouchedPaths::noteRemoved(const QByteArray &path)
{
    m_open.erase(path);
    m_settled.erase(path);
}

void TouchedPaths::noteMoved(const QByteArray &from, const QByteArray &to, bool exchange)
{
    followRename(m_open, from, to, exchange);
    followRename(m_settled, from, to, exchange);
}

void TouchedPaths::watch(const QByteArray &path)
{
    if (!m_settled.contains(path))
        m_open.try_emplace(path);
}

TouchedPaths::Place TouchedPaths::trySettling(Place place, ParentFolders &parents, bool isFinal)
{
    Touched &touched = place->second;
    const FolderHandle &parent = parents.of(place->first);
    const QByteArray name = namePart(place->first);
    std::optional<FileState> state = parent ? parent.look(name) : lookAt(place->first);
    if (state && !state->exists())
        return m_open.erase(place);

    // Somebody else has put another file in the place of one that the run had open.
    const bool isReplaced = state && touched.inode != 0 && touched.inode != state->inode;
    const UniqueFd file = state && state->isFile() ? parent.openFile(name, FolderHandle::Reading::Insist) : UniqueFd();
    if (!state || (state->isFile() && !isFinal && !isReplaced && writersOf(file.get()) != Writers::None)) {
        // A server keeps its files open for hours, so the tries become rarer.
        const qint64 now = steadyMilliseconds();
        touched.inode = state ? state->inode : touched.inode;
        touched.busySince = touched.busySince == 0 ? now : touched.busySince;
        touched.nextTry = now + std::min<qint64>((now - touched.busySince) / 16, 500);
        return std::next(place);
    }
    if (state->isFile()) {
        struct stat status {};
        if (file && ::fstat(file.get(), &status) == 0) // The last write may have come after the first look.
            state = FileState::of(status);
        state->identity = isReplaced ? "replaced" : identityOf(file.get(), *state);
    }
    m_note({touched.mark >= 0 ? JournalEntry::Kind::Left : JournalEntry::Kind::Seen, place->first, *state});

    touched = {isReplaced ? -1 : touched.mark, state->type, state->inode, state->size, state->modified};
    const auto next = std::next(place);
    auto node = m_open.extract(place);
    if (m_settled.size() < maxSettledPaths)
        m_settled.insert(std::move(node));
    return next;
}

bool TouchedPaths::settle(std::chrono::milliseconds time)
{
    const QDeadlineTimer deadline(time, Qt::PreciseTimer);
    const qint64 now = steadyMilliseconds();
    ParentFolders parents;
    auto place = m_open.lower_bound(m_resumeAt);
    for (size_t left = m_open.size(); left > 0 && !deadline.hasExpired(); --left) {
        place = place == m_open.end() ? m_open.begin() : place;
        place = place->second.nextTry <= now ? trySettling(place, parents, false) : std::next(place);
    }
    m_resumeAt = place == m_open.end() ? QByteArray() : place->first;
    return !m_open.empty();
}

void TouchedPaths::settleBelow(const QByteArray &folder)
{
    ParentFolders parents;
    for (auto [place, last] = stretchBelow(m_open, folder); place != last;)
        place = trySettling(place, parents, false);
}

void TouchedPaths::settleAll()
{
    ParentFolders parents;
    for (auto place = m_open.begin(); place != m_open.end();)
        place = trySettling(place, parents, true);
    m_open.clear();
}

void TouchedPaths::forEachOwnFile(const std::function<void(const QByteArray &, const FileState &)> &use) const
{
    for (const auto &[path, touched] : m_settled) {
        if (touched.mark >= 0 && touched.type == FileState::Type::File)
            use(path, touched.state());
    }
}

} // namespace cordon
