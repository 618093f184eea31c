#include "core/changes/work_trees.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/changes/folder_handle.h"
#include "core/git/git_layout.h"

#include <QFile>
#include <algorithm>

namespace cordon {
namespace {

constexpr qint64 maxRememberedBytes = 32 << 20;

QByteArray pointedFolder(const QByteArray &from, const QByteArray &pointer)
{
    return QFile::encodeName(realPath(joinPath(QFile::decodeName(from), QFile::decodeName(pointer.trimmed()))));
}

} // namespace

QByteArray commonGitFolder(const QByteArray &gitFolder)
{
    const std::optional<QByteArray> pointer = contentAt(gitFolder + "/commondir", 1 << 16);
    return pointer ? pointedFolder(gitFolder, *pointer) : gitFolder;
}

WorkTrees::WorkTrees(Host host, const QStringList &roots) : m_host(std::move(host))
{
    for (const QString &root : roots)
        m_roots << QFile::encodeName(root);
}

void WorkTrees::remember(const QByteArray &path)
{
    if (path.endsWith("/.gitignore") || path.endsWith("/index") || path.endsWith("/info/exclude") ||
        path.endsWith("/.git"))
        file(path);
}

void WorkTrees::distrust(const QByteArray &path)
{
    m_distrusted[path] = true;
}

bool WorkTrees::isDistrusted(const QByteArray &path) const
{
    for (QByteArray step = path; !m_distrusted.empty() && step != "/"; step = folderPart(step)) {
        if (m_distrusted.contains(step))
            return true;
    }
    return false;
}

const std::optional<QByteArray> &WorkTrees::file(const QByteArray &path)
{
    const auto [known, isNew] = m_files.try_emplace(path);
    if (!isNew || isDistrusted(path))
        return known->second;
    const std::optional<FileState> state = lookAt(path);
    if (state && !state->exists())
        known->second = QByteArray();
    else if (state && state->isFolder() && path.endsWith("/.git")) // It is the git folder that a file would point to.
        known->second = "gitdir: .git";
    else
        known->second = contentAt(path, maxRememberedBytes - m_bytes);
    m_bytes += known->second.value_or(QByteArray()).size();
    return known->second;
}

const std::optional<WorkTrees::Repository> &WorkTrees::repositoryAt(const QByteArray &folder)
{
    const auto [known, isNew] = m_repositories.try_emplace(folder);
    if (!isNew)
        return known->second;
    const std::optional<QByteArray> &pointer = file(pathIn(folder, ".git"));
    if (pointer && pointer->isEmpty())
        return known->second;
    Repository &repository = known->second.emplace(Repository{.top = folder});
    if (pointer && pointer->startsWith("gitdir: ")) {
        repository.gitFolder = pointedFolder(folder, pointer->mid(8));
        repository.commonFolder = commonGitFolder(repository.gitFolder);
        repository.index = GitIndex::parse(file(repository.gitFolder + "/index").value_or(QByteArray()));
    }
    return known->second;
}

const WorkTrees::Repository *WorkTrees::repositoryOf(const QByteArray &path)
{
    for (QByteArray folder = path; folder != "/";) {
        folder = folderPart(folder);
        if (std::ranges::none_of(m_roots, [&](const QByteArray &root) { return liesWithin(folder, root); }))
            break;
        if (const std::optional<Repository> &repository = repositoryAt(folder))
            return &*repository;
    }
    return nullptr;
}

const IgnoreRules *WorkTrees::rulesIn(const QByteArray &path)
{
    const std::optional<QByteArray> &content = file(path);
    return content ? &m_rules.try_emplace(path, *content).first->second : nullptr;
}

const IgnoreRules &WorkTrees::usersRules()
{
    if (m_usersRules)
        return *m_usersRules;
    // Rules that cannot be read ignore nothing, and so more is saved.
    const Result<GitConfig> config = readGlobalGitConfig(m_host);
    const QString named = config ? config->value(u"core.excludesfile") : QString();
    const QString path =
        named.isEmpty() ? m_host.baseFolder(xdgConfig) + "/git/ignore" : gitPath(named, m_host.home, m_host.home);
    return m_usersRules.emplace(readFileIfPresent(path, 1 << 20).valueOr({}).value_or(QByteArray()));
}

bool WorkTrees::ignoresFolder(const QByteArray &folder)
{
    const Repository *repository = repositoryOf(folder);
    if (!repository || !repository->index || isDistrusted(folder))
        return false;
    const QByteArray relative = folder.mid(pathIn(repository->top, {}).size());
    const IgnoreRules *excluded = rulesIn(repository->commonFolder + "/info/exclude");
    if (!excluded || repository->index->mayTrack(relative))
        return false;

    // The last name stands for any file inside, since a folder may ignore its own content with a "*".
    const QByteArrayList names = relative.split('/') << "\x01";
    // Each set of rules, from the weakest, with the number of names that lead to its folder.
    QList<std::pair<const IgnoreRules *, qsizetype>> sets{{&usersRules(), 0}, {excluded, 0}};
    QByteArray holder = repository->top;
    for (qsizetype depth = 0; depth < names.size(); holder = pathIn(holder, names[depth++])) {
        sets << std::pair(rulesIn(pathIn(holder, ".gitignore")), depth);
        if (!sets.last().first)
            return false;
        std::optional<bool> isIgnored;
        for (auto set = sets.rbegin(); !isIgnored && set != sets.rend(); ++set)
            isIgnored = set->first->ignores(names.mid(set->second, depth + 1 - set->second), depth + 1 < names.size());
        if (isIgnored.value_or(false))
            return true;
    }
    return false;
}

} // namespace cordon
