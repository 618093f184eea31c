#include "core/changes/lost_work.h"

#include <QCryptographicHash>
#include <QFile>
#include <algorithm>
#include <cstring>
#include <xxhash.h>

namespace cordon {
namespace {

constexpr qsizetype maxLostNamed = 3;
constexpr size_t maxIrreplaceable = 1000;

// A session's notes are a row of these keys: one for each file that it made, and one for each that it was told of.
quint64 noteKey(const QByteArray &text)
{
    return XXH3_64bits(text.constData(), text.size());
}

quint64 noteKey(const FileState &state)
{
    return noteKey(QByteArray::number(state.inode) + ':' + state.identityByTime());
}

void appendKey(QByteArray &notes, quint64 key)
{
    notes.append(reinterpret_cast<const char *>(&key), sizeof key);
}

QByteArray blobName(const QByteArray &content, QCryptographicHash::Algorithm algorithm)
{
    return QCryptographicHash::hash("blob " + QByteArray::number(content.size()) + '\0' + content, algorithm);
}

bool isStillThere(const QByteArray &path, const FileState &now, const FileVersion &old)
{
    if (!now.isFile() || now.size < old.state.size)
        return false;
    if (now.size > maxHashedBytes) // A large file that was written in place and did not shrink is a log or a database.
        return now.inode == old.state.inode;
    const std::optional<QByteArray> before = contentAt(old.source, maxHashedBytes, FolderHandle::Reading::Insist);
    return before && contentAt(path, maxHashedBytes).value_or(QByteArray()).startsWith(*before);
}

} // namespace

LostWork::LostWork(const ChangeStore &store, const ChangeRecord &record, WorkTrees &trees)
    : m_store(store), m_record(record), m_trees(trees), m_timeToHash(std::chrono::milliseconds(250))
{
    JournalReader reader(record);
    while (const std::optional<JournalEntry> entry = reader.next()) {
        if (entry->isAnnouncement() && entry->number > 0 && !entry->isOwn && entry->state.size > 0)
            examine(*entry);
        m_hasSeenAll = m_irreplaceable.size() < maxIrreplaceable;
        if (!m_hasSeenAll && m_lost.size() > maxLostNamed)
            break;
    }
}

bool LostWork::isNoted(quint64 key)
{
    if (!m_noted) {
        const QByteArray notes = m_store.notesOf(m_record.author.session);
        m_noted.emplace(notes.size() / sizeof key);
        if (!m_noted->empty())
            std::memcpy(m_noted->data(), notes.constData(), m_noted->size() * sizeof key);
        std::ranges::sort(*m_noted);
    }
    return std::ranges::binary_search(*m_noted, key);
}

bool LostWork::isInGit(const QByteArray &path, const FileVersion &old)
{
    const WorkTrees::Repository *repository = m_trees.repositoryOf(path);
    // The run may have deleted the repository too.
    if (!repository || repository->commonFolder.isEmpty() || ::access(repository->commonFolder + "/objects", F_OK) != 0)
        return false;
    const std::optional<GitIndex::Entry> staged =
        repository->index ? repository->index->find(path.mid(pathIn(repository->top, {}).size())) : std::nullopt;
    if (staged && staged->size == quint32(old.state.size) && staged->modified == old.state.modified)
        return true;
    const std::optional<QByteArray> content =
        m_timeToHash.hasExpired() ? std::nullopt : contentAt(old.source, maxHashedBytes, FolderHandle::Reading::Insist);
    if (!content)
        return staged && staged->size == quint32(old.state.size);
    const bool isSha256 =
        repository->index && repository->index->count() > 0 && repository->index->at(0).object.size() > 20;
    const QByteArray object = blobName(*content, isSha256 ? QCryptographicHash::Sha256 : QCryptographicHash::Sha1);
    // A stash or a commit of this run has left a loose object.
    const QByteArray loose = repository->commonFolder + "/objects/" + object.toHex().insert(2, '/');
    return (staged && staged->object == object) || ::access(loose, F_OK) == 0;
}

void LostWork::examine(const JournalEntry &entry)
{
    const auto holds = [&](const QString &root) { return liesWithin(entry.path, QFile::encodeName(root)); };
    if (entry.path.contains("/.git/") || std::ranges::none_of(m_record.author.roots, holds))
        return;
    const FileVersion old = entry.version(m_record);
    if (isInGit(entry.path, old) || isNoted(noteKey(entry.state)) || m_irreplaceable.contains(entry.path))
        return;
    if (m_irreplaceable.size() < maxIrreplaceable)
        m_irreplaceable[entry.path] = true;
    const FileState now = lookAt(entry.path).value_or(FileState());
    if (m_lost.size() > maxLostNamed || (now.exists() && isNoted(noteKey(entry.path))) ||
        now.isUnwrittenSince(entry.state) || isStillThere(entry.path, now, old))
        return;
    m_lost << entry.path;
    appendKey(m_toldKeys, noteKey(entry.path));
}

void LostWork::noteOwnFile(const QByteArray &path, const FileState &state)
{
    if (m_hasSeenAll && !m_irreplaceable.contains(path) && !path.contains("/.git/"))
        appendKey(m_ownKeys, noteKey(state));
}

std::optional<Message> LostWork::conclude(bool tell)
{
    m_store.addToNotes(m_record.author.session, tell ? m_ownKeys + m_toldKeys : m_ownKeys);
    if (!tell || m_lost.isEmpty())
        return std::nullopt;
    QStringList names;
    for (const QByteArray &path : std::as_const(m_lost))
        names << (names.size() < maxLostNamed ? nameFrom(m_record.author.workspace, path) : QString(u'…'));
    return msg("Changes", "This command deleted or overwrote work that git does not hold: %1. If that was not "
                          "intended, tell the user that “cordon undo %2” brings it back.")
        .arg(names.join(u", "))
        .arg(m_record.id());
}

} // namespace cordon
