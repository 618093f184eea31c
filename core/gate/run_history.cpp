#include "core/gate/run_history.h"

#include "core/base/byte_paths.h"

namespace cordon {

void RunHistory::note(const WriteCall &call)
{
    using Kind = WriteCall::Kind;
    if (call.kind != Kind::SetMode || !call.target.isFolder())
        m_changed.insert(qHash(call.target.path));
    switch (call.kind) {
    case Kind::MakeFolder:
        adopt(Spot::at(call.target.path));
        break;
    case Kind::Remove:
        noteRemoval(call.target);
        break;
    case Kind::HardLink:
        if (call.source.status && !call.source.path.isEmpty() &&
            (call.source.status->st_nlink == 1 || m_linked.contains(inodeOf(call.source))))
            m_linked[inodeOf(call.source)] << call.source.path << call.target.path;
        break;
    case Kind::Move:
        noteRemoval(call.target);
        noteMove(call.source, call.target.path);
        break;
    case Kind::Exchange:
        noteMove(call.source, call.target.path);
        noteMove(call.target, call.source.path);
        break;
    case Kind::MakeFile:
    case Kind::MakeLink:
    case Kind::Write:
    case Kind::SetMode:
        break;
    }
}

void RunHistory::adopt(const Spot &folder)
{
    if (folder.isFolder())
        m_madeFolders.insert(inodeOf(folder));
}

void RunHistory::noteRemoval(const Spot &removed)
{
    if (removed.isFolder() && m_madeFolders.erase(inodeOf(removed)) == 0)
        m_removedFolders << removed.path;
    else if (removed.status && removed.status->st_nlink == 1)
        m_linked.erase(inodeOf(removed));
}

void RunHistory::noteMove(const Spot &from, const QByteArray &to)
{
    m_changed.insert(qHash(from.path));
    if (!from.isFolder()) {
        if (const auto names = m_linked.find(inodeOf(from)); names != m_linked.end())
            names->second << to;
        return;
    }
    if (!m_madeFolders.contains(inodeOf(from)))
        m_movedFolders << from.path;
    for (auto &[inode, names] : m_linked) {
        for (const QByteArray &name : QByteArrayList(names)) {
            if (liesWithin(name, from.path))
                names << to + name.mid(from.path.size());
        }
    }
}

bool RunHistory::made(const QByteArray &folder) const
{
    const Spot spot = m_madeFolders.empty() ? Spot() : Spot::at(folder);
    return spot.isFolder() && m_madeFolders.contains(inodeOf(spot));
}

bool RunHistory::isOldFolder(const QByteArray &folder) const
{
    return !made(folder) || wasVacated(folder);
}

bool RunHistory::wasVacated(const QByteArray &path) const
{
    return m_removedFolders.contains(path) || wasMovedAway(path);
}

bool RunHistory::wasMovedAway(const QByteArray &path) const
{
    for (QByteArray step = path; !m_movedFolders.isEmpty() && step != "/"; step = folderPart(step)) {
        if (m_movedFolders.contains(step))
            return true;
    }
    return false;
}

bool RunHistory::changed(const QByteArray &path) const
{
    for (QByteArray step = path; step.size() > 1; step = folderPart(step)) {
        if (m_changed.contains(qHash(step)))
            return true;
    }
    return false;
}

std::optional<QByteArrayList> RunHistory::ownOtherNames(const Spot &file) const
{
    const auto known = m_linked.find(inodeOf(file));
    QByteArrayList others;
    for (const QByteArray &name : known == m_linked.end() ? QByteArrayList() : known->second) {
        const Spot other = Spot::at(name);
        if (name != file.path && other.status && inodeOf(other) == inodeOf(file) && !others.contains(name))
            others << name;
    }
    return nlink_t(others.size()) + 1 == file.status->st_nlink ? std::optional(others) : std::nullopt;
}

} // namespace cordon
