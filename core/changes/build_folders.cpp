#include "core/changes/build_folders.h"

#include "core/changes/folder_handle.h"

#include <algorithm>
#include <array>

namespace cordon {
namespace {

constexpr std::array markerFiles{"CACHEDIR.TAG", "pyvenv.cfg", "CMakeCache.txt"};

// Only one tool each uses these names.
bool isNamedAsBuildFolder(const QByteArray &path)
{
    return path.endsWith("/node_modules") || path.endsWith("/__pycache__");
}

bool holdsMarker(const QByteArray &path)
{
    const FolderHandle folder = FolderHandle::open(path);
    const auto isThere = [&](const char *name) { return folder.look(name).value_or(FileState()).isFile(); };
    return folder && (isNamedAsBuildFolder(path) || std::ranges::any_of(markerFiles, isThere));
}

} // namespace

bool isBuildFolder(const QByteArray &folder, WorkTrees &trees)
{
    return holdsMarker(folder) && trees.ignoresFolder(folder);
}

const QByteArray &BuildFolders::holderOfContent(const QByteArray &folder)
{
    if (const auto known = m_holders.find(folder); known != m_holders.end())
        return known->second;
    QByteArray holder = folder == "/" ? QByteArray() : holderOfContent(folderPart(folder));
    if (holder.isEmpty() && isBuildFolder(folder, m_trees))
        holder = folder;
    return m_holders[folder] = holder;
}

QByteArray BuildFolders::holderOf(const QByteArray &path)
{
    QByteArray holder = holderOfContent(folderPart(path));
    if (holder.isEmpty())
        m_trees.remember(path);
    return holder;
}

void BuildFolders::revoke(const QByteArray &folder)
{
    m_trees.distrust(folder);
    eraseWithin(m_holders, folder);
}

void BuildFolders::noteMade(const QByteArray &path)
{
    if (isNamedAsBuildFolder(path))
        m_marked[path] = true;
    if (std::ranges::any_of(markerFiles, [name = namePart(path)](const char *marker) { return name == marker; }))
        m_marked[folderPart(path)] = true;
}

void BuildFolders::noteRemovedFolder(const QByteArray &path)
{
    eraseWithin(m_holders, path);
    m_marked.erase(path);
}

void BuildFolders::noteMovedFolder(const QByteArray &from, const QByteArray &to, bool exchange)
{
    eraseWithin(m_holders, from);
    revoke(to);
    if (exchange)
        revoke(from);
    followRename(m_marked, from, to, exchange);
}

QByteArrayList BuildFolders::markedByTheRun() const
{
    QByteArrayList folders;
    for (const auto &marked : m_marked)
        folders << marked.first;
    return folders;
}

} // namespace cordon
