#include "core/gate/repositories.h"

#include "core/base/byte_paths.h"
#include "core/base/paths.h"
#include "core/sandbox/protected_paths.h"

#include <QFile>

namespace cordon {

Repositories::Repositories(const Host &host, FilePolicy &policy, const RunHistory &history)
    : m_host(host), m_policy(policy), m_history(history)
{
}

void Repositories::addOwn(const QString &root)
{
    const QByteArray path = QFile::encodeName(root);
    m_ownRoots << path;
    if (!pathExists(root + "/.git"))
        return;
    m_visited << path;
    m_checkouts << path;
    m_ownGit << path + "/.git";
    const QList<GitFolder> folders = protect(path);
    for (const GitFolder &folder : folders) {
        if (&folder == &folders.first() || folder.checkout == root)
            m_ownGit << QFile::encodeName(realPath(folder.path));
    }
}

void Repositories::visit(const QByteArray &folder, const QByteArray &top)
{
    if (!liesWithin(folder, top) || m_visited.contains(folder))
        return;
    if (folder != top)
        visit(folderPart(folder), top);
    m_visited << folder;
    if (!m_made.contains(folder))
        look(folder);
}

void Repositories::look(const QByteArray &folder)
{
    const bool isCheckout = !m_checkouts.contains(folder) && Spot::at(folder + "/.git").status;
    const bool holdsGit = !isGitFolder(folder) && (namePart(folder) == ".git" || cordon::isGitFolder(folder));
    if ((!isCheckout && !holdsGit) || m_history.made(folder))
        return;
    if (isCheckout)
        m_checkouts << folder;
    if (holdsGit) {
        m_gitFolders << folder;
        Protector(m_policy, m_host).protectControlFiles(QFile::decodeName(folder));
    }
    protect(folder);
}

QList<GitFolder> Repositories::protect(const QByteArray &place)
{
    const QString root = QFile::decodeName(place);
    if (!m_global)
        m_global = readGlobalGitConfig(m_host);
    Result<GitLayout> layout = *m_global ? readGitLayout(root, **m_global, m_host.home) : m_global->error();
    Protector protector(m_policy, m_host);
    if (layout) {
        const auto isNew = [&](const QString &path) { return m_history.made(QFile::encodeName(realPath(path))); };
        layout->folders.removeIf([&](const GitFolder &folder) { return isNew(folder.path); });
        layout->pointers.removeIf([&](const QString &pointer) { return isNew(parentOf(pointer)); });
        protector.protectGit(*layout, root);
    }
    // Nothing tells where the hooks of a repository that cannot be read are, so all of it is protected.
    if (!layout || protector.error() || QFile::encodeName(root) != place) {
        const bool isOnlyMisnamed = layout && !protector.error() && !Spot::at(place + "/.git").isFile();
        if (!isOnlyMisnamed)
            m_policy.add({root, PathEffect::DenyWrite, PathReason::GitConfiguration, {}});
        return {};
    }
    for (const GitFolder &folder : std::as_const(layout->folders))
        m_gitFolders << QFile::encodeName(realPath(folder.path));
    for (const QString &pointer : std::as_const(layout->pointers))
        m_checkouts << QFile::encodeName(parentOf(pointer));
    return layout->folders;
}

// A repository that was deleted whole is gone, and one that the run makes in its place is a new one.
void Repositories::forget(const QByteArray &folder)
{
    m_visited.remove(folder);
    m_made.remove(folder);
    const QString path = QFile::decodeName(folder);
    if (m_gitFolders.remove(folder))
        m_policy.removeIf([&](const PathRule &rule) { return rule.asks() && isWithin(rule.path, path); });
    if (m_checkouts.remove(folder))
        m_policy.removeIf([&](const PathRule &rule) { return rule.asks() && rule.path == path + "/.git"; });
}

void Repositories::note(const WriteCall &call)
{
    using Kind = WriteCall::Kind;
    const QByteArray &path = call.target.path;
    if (call.kind == Kind::Remove && call.target.isFolder())
        forget(path);
    if (call.kind == Kind::MakeFolder)
        m_visited << path;
    if ((call.kind == Kind::Move || call.kind == Kind::Exchange) &&
        (call.source.isFolder() || call.target.isFolder())) {
        m_visited.clear();
        for (const QByteArray &place : QSet(m_made)) {
            for (const auto &[from, to] : {std::pair{call.source.path, path}, {path, call.source.path}}) {
                if (liesWithin(place, from))
                    m_made << to + place.mid(from.size());
            }
        }
    }
    const QByteArray name = namePart(path).toLower();
    if (call.kind != Kind::Remove && !call.target.status && !isGitFolder(folderPart(path)) &&
        (name == ".git" || name == "head" || name == "objects" || name == "commondir"))
        m_made << folderPart(path);
}

QByteArray Repositories::nestedAround(const QByteArray &path) const
{
    for (QByteArray step = path; step != "/" && !m_ownGit.contains(step) && !m_ownRoots.contains(step);
         step = folderPart(step)) {
        if (m_gitFolders.contains(step) || m_checkouts.contains(step))
            return step;
    }
    return {};
}

bool Repositories::isInWorkTree(const QByteArray &path) const
{
    for (QByteArray step = folderPart(path); step != "/"; step = folderPart(step)) {
        if (m_gitFolders.contains(step) || namePart(step) == ".git")
            return false;
        if (m_checkouts.contains(step) || m_made.contains(step))
            return true;
    }
    return false;
}

QStringList Repositories::made() const
{
    QStringList places;
    for (const QByteArray &place : m_made)
        places << QFile::decodeName(place);
    places.sort();
    return places;
}

} // namespace cordon
