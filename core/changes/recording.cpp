#include "core/changes/recording.h"

#include <utility>

namespace cordon {

Recording::Recording(const Host &host, const UndoSettings &limits, ChangeAuthor author, qint64 notBefore)
    : m_host(host), m_limits(limits), m_writer(host, limits, std::move(author), notBefore),
      m_trees(host, m_writer.record().author.roots), m_buildFolders(m_trees),
      m_touched([this](const JournalEntry &entry) { m_writer.add(entry); })
{
}

QByteArray Recording::buildFolderOf(const QByteArray &path)
{
    return m_writer.record().author.kind == ChangeKind::Run ? m_buildFolders.holderOf(path) : QByteArray();
}

void Recording::countInBuildFolder(const QByteArray &folder)
{
    // Nothing is saved here, so a store that cannot be written stops nothing.
    if (const auto [place, isNew] = m_buildChanges.try_emplace(folder); !isNew)
        ++place->second;
    else if (!m_writer.announce({{.kind = JournalEntry::Kind::BuildFolder, .path = folder, .number = 1}}))
        m_buildChanges.erase(place);
}

Result<> Recording::unsaved(const JournalEntry &entry, const Error &error)
{
    // On a full disk, deleting is the only way out, and keeping the file would free nothing.
    const bool freesTheDisk = entry.kind == JournalEntry::Kind::Remove && entry.target.isEmpty() &&
                              m_writer.record().author.kind == ChangeKind::Run && m_writer.isDiskFullAt(entry.path);
    if (!freesTheDisk && !m_allowsUnsaved)
        return error;
    Unsaved &tally = freesTheDisk ? m_freed : m_allowedUnsaved;
    if (std::exchange(tally.latest, entry.path) != entry.path && tally.count++ == 0)
        tally.first = entry.path;
    return {};
}

Result<> Recording::saveContent(JournalEntry &entry)
{
    const TouchedPaths::Standing standing = m_touched.standingOf(entry.path, entry.state);
    entry.isOwn = standing.isOwn;
    if (entry.state.type == FileState::Type::Link && entry.state.identity.isEmpty()) {
        const std::optional<FileState> link = lookAt(entry.path);
        if (!link)
            return systemError(msg("Changes", "Cannot keep a copy for undoing: %1"), nameAsText(entry.path));
        entry.state = *link;
    }
    if (!entry.state.isFile() || (standing.isOwn && standing.mark == m_mark))
        return {};
    const Result<> saved = m_writer.saveFile(entry);
    // The run's own file needs a copy only for a return to a mark, and that is no reason to ask anybody.
    return saved || standing.isOwn ? Result<>() : unsaved(entry, saved.error());
}

Result<> Recording::announce(QList<JournalEntry> entries)
{
    const Result<> written = m_writer.announce(entries);
    m_isInJournal = m_isInJournal || bool(written);
    if (!written) {
        for (JournalEntry &entry : entries) {
            m_writer.dropCopy(entry);
            entry.number = 0;
        }
        if (Result<> allowed = unsaved(entries.last(), written.error()); !allowed)
            return allowed;
        m_writer.noteGap();
    }
    m_announced << entries;
    return {};
}

Result<> Recording::before(Act act, const QByteArray &path, const FileState &state)
{
    using Kind = JournalEntry::Kind;
    m_wasBusy = true;
    if (const QByteArray folder = buildFolderOf(path); !folder.isEmpty()) {
        countInBuildFolder(folder);
        return {};
    }
    if (act == Act::Create)
        return announce({{Kind::Make, path}});
    if (act == Act::SetMode && state.isFolder())
        m_touched.settleBelow(path);
    const TouchedPaths::Standing standing = m_touched.standingOf(path, state);
    if (act != Act::Remove && standing.isOwn && standing.isOpen && standing.mark == m_mark)
        return {};
    if (act == Act::SetMode)
        return announce({{Kind::SetMode, path, state}});
    JournalEntry entry{act == Act::Write ? Kind::Write : Kind::Remove, path, state};
    const Result<> saved = saveContent(entry);
    return saved ? announce({entry}) : saved;
}

Result<> Recording::beforeMove(const QByteArray &from, const QByteArray &to, bool exchange)
{
    using Kind = JournalEntry::Kind;
    m_wasBusy = true;
    const QByteArray sourceHolder = buildFolderOf(from);
    const QByteArray targetHolder = buildFolderOf(to);
    if (!sourceHolder.isEmpty() && sourceHolder == targetHolder) {
        countInBuildFolder(sourceHolder);
        return {};
    }
    for (const QByteArray &folder : {sourceHolder, targetHolder}) {
        if (!folder.isEmpty())
            m_buildFolders.revoke(folder);
    }
    ParentFolders parents;
    const std::optional<FileState> source = parents.of(from).look(namePart(from));
    const std::optional<FileState> target = source ? parents.of(to).look(namePart(to)) : std::nullopt;
    if (!source || !target)
        return systemError(msg("Changes", "Cannot keep a copy for undoing: %1"), nameAsText(source ? to : from));
    // These fail, or change nothing, as a rename between two names of one file does.
    const bool isOneFile = source->isUnwrittenSince(*target) && source->changed == target->changed;
    if (!source->exists() || isOneFile || liesWithin(to, from) || liesWithin(from, to) ||
        (exchange && !target->exists()))
        return {};

    QList<JournalEntry> entries;
    if (target->exists()) {
        entries << JournalEntry{exchange ? Kind::SetMode : Kind::Remove, to, *target, from};
        if (Result<> saved = exchange ? Result<>() : saveContent(entries.first()); !saved)
            return saved;
    }
    return announce(entries << JournalEntry{exchange ? Kind::Exchange : Kind::Move, from, *source, to});
}

void Recording::followMove(const JournalEntry &entry)
{
    const bool exchange = entry.kind == JournalEntry::Kind::Exchange;
    m_touched.noteMoved(entry.path, entry.target, exchange);
    if (entry.state.isFolder() || exchange)
        m_buildFolders.noteMovedFolder(entry.path, entry.target, exchange);
    if (entry.state.isFile()) {
        m_touched.watch(entry.target);
        m_buildFolders.noteMade(entry.target);
    }
}

void Recording::follow(const JournalEntry &entry)
{
    using Kind = JournalEntry::Kind;
    if (entry.isOwn && entry.number > 0)
        m_writer.holdForMark(entry);
    if (entry.kind == Kind::Make) {
        m_touched.noteWritten(entry.path, m_mark);
        m_buildFolders.noteMade(entry.path);
    } else if (entry.kind == Kind::Write) {
        m_touched.noteWritten(entry.path, m_mark);
        if (entry.number > 0 && !entry.isOwn && entry.state.size >= 1 << 20)
            m_largeWrites << entry;
    } else if (entry.kind == Kind::Remove) {
        m_touched.noteRemoved(entry.path);
        if (entry.state.isFolder())
            m_buildFolders.noteRemovedFolder(entry.path);
    } else if (entry.kind == Kind::Move || entry.kind == Kind::Exchange) {
        followMove(entry);
    } else if (const auto state = entry.target.isEmpty() ? lookAt(entry.path) : std::nullopt) {
        m_writer.add({Kind::ModeLeft, entry.path, *state});
    }
}

void Recording::after(bool happened)
{
    for (const JournalEntry &entry : std::exchange(m_announced, {})) {
        if (happened)
            follow(entry);
        else
            m_writer.dropCopy(entry);
    }
    if (std::exchange(m_isInJournal, false))
        m_writer.add({happened ? JournalEntry::Kind::Done : JournalEntry::Kind::Failed});
}

bool Recording::settle()
{
    // While the command changes nothing, it is not waiting for this either.
    const bool hasMore = m_touched.settle(std::chrono::milliseconds(std::exchange(m_wasBusy, false) ? 3 : 10));
    m_writer.flush();
    return hasMore;
}

int Recording::mark()
{
    m_writer.add({.kind = JournalEntry::Kind::Mark, .number = ++m_mark});
    return m_mark;
}

// A database is opened for writing even to be read.
void Recording::dropNeedlessCopies()
{
    for (const JournalEntry &entry : std::as_const(m_largeWrites)) {
        const std::optional<FileState> now = lookAt(entry.path);
        if (now && now->isUnwrittenSince(entry.state) && now->changed == entry.state.changed)
            m_writer.dropCopy(entry);
    }
}

QList<Message> Recording::notices() const
{
    QList<Message> lines;
    const QString &workspace = m_writer.record().author.workspace;
    if (m_writer.yieldedBytes() > 0)
        lines << fullDiskNotice();
    if (m_freed.count > 0) {
        lines << plural("Changes", "The disk is full, so %n deleted file(s) were not kept, and undo cannot bring them "
                                   "back. The first is %1.")
                     .count(m_freed.count)
                     .arg(nameFrom(workspace, m_freed.first));
    }
    if (m_allowedUnsaved.count > 0) {
        lines << plural("Changes", "%n change(s) could not be saved, and cannot be undone. The first is to %1.")
                     .count(m_allowedUnsaved.count)
                     .arg(nameFrom(workspace, m_allowedUnsaved.first));
    }
    return lines;
}

QList<Message> Recording::finish(ChangeRecord::Phase phase, bool isPartial)
{
    if (!m_writer.isOpen())
        return notices();
    after(false);
    m_touched.settleAll();
    dropNeedlessCopies();
    for (const auto &[folder, count] : m_buildChanges)
        m_writer.add({.kind = JournalEntry::Kind::BuildFolder, .path = folder, .number = count, .isOwn = true});
    WorkTrees asTheyAreNow(m_host, m_writer.record().author.roots);
    for (const QByteArray &folder : m_buildFolders.markedByTheRun()) {
        if (m_writer.record().author.kind == ChangeKind::Run && isBuildFolder(folder, asTheyAreNow))
            m_writer.add({JournalEntry::Kind::MarkedFolder, folder});
    }
    // A record that cannot be closed is completed later, like that of a killed run.
    std::ignore = m_writer.close(phase, isPartial);
    return notices();
}

} // namespace cordon
