#include "core/sandbox/protected_paths.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/sandbox/protected_names.h"
#include "core/sandbox/secret_places.h"
#include "core/sandbox/ssh_keys.h"

#include <QFileInfo>
#include <algorithm>

namespace cordon {
namespace {

// What the system keeps from this user anyway needs no mount, and each mount slows the start.
bool isWithinReach(const QString &path)
{
    const QFileInfo file(path);
    return !file.exists() || file.ownerId() == ::getuid() || file.isReadable() || file.isWritable() ||
           file.isExecutable();
}

} // namespace

void Protector::deny(PathRule rule)
{
    const ResolvedPath resolved = resolvePath(rule.path);
    for (const QString &link : resolved.links) {
        rule.path = link;
        if (m_policy.judge(parentOf(link)).access == Access::Write)
            m_policy.protectedLinks << rule;
    }
    rule.path = resolved.real;
    if (!rule.asks() || !m_policy.hasRule(rule.path, rule.effect, rule.reason))
        m_policy.add(rule);
}

void Protector::keepReadOnly(const QString &path, PathReason reason)
{
    deny({path, PathEffect::DenyWrite, reason, {}});
    // A hook that is a link to scripts/check.sh is that script.
    const Result<QList<FolderEntry>> entries = listFolder(path);
    if (!entries && isWithinReach(path))
        m_error = entries.error();
    for (const FolderEntry &entry : entries.valueOr({})) {
        const QString link = joinPath(path, entry.name);
        if (entry.type == FolderEntry::Type::Link && !isWithin(path, realPath(link)))
            deny({link, PathEffect::DenyWrite, reason, {}});
    }
}

void Protector::hideSecrets(const QStringList &lifted)
{
    PlaceSurvey survey;
    const auto hide = [&](const QString &written) {
        for (const auto &[path, exists] : survey.find(written)) {
            const PathRule rule{path, PathEffect::DenyRead, PathReason::Secret, {}};
            const bool isWhole = exists && isFolder(path);
            if (!isWhole && !lifted.isEmpty() && lifted.contains(exists ? realPath(path) : path))
                continue;
            if (!exists)
                m_policy.add(rule);
            else if (isWithinReach(path))
                deny(rule);
        }
    };
    for (const QString &line : builtInList("secret-paths.txt")) {
        for (const QString &path : placesOfRow(m_host, line))
            hide(path);
    }
    const Result<QStringList> keys = sshKeysOf(m_host);
    if (!keys)
        m_error = keys.error();
    for (const QString &key : keys.valueOr({}))
        hide(key);
}

void Protector::protectGit(const GitLayout &layout, const QString &root)
{
    for (const QString &pointer : layout.pointers) {
        if (!isFolder(pointer))
            keepReadOnly(pointer, PathReason::GitConfiguration);
    }
    for (const GitFolder &folder : layout.folders)
        protectGitFolder(folder, root);
}

void Protector::protectControlFiles(const QString &gitFolder)
{
    // `commondir` makes git take its configuration and hooks from another folder. `remotes` and `branches` are older
    // ways to say where a push goes.
    for (const char *name : {"config", "config.worktree", "hooks", "commondir", "gitdir", "remotes", "branches"})
        keepReadOnly(joinPath(gitFolder, name), PathReason::GitConfiguration);
}

void Protector::protectGitFolder(const GitFolder &folder, const QString &root)
{
    constexpr PathReason reason = PathReason::GitConfiguration;
    protectControlFiles(folder.path);
    for (const QString &file : folder.config.files) {
        if (!isFolder(file) && !m_policy.hasRule(file, PathEffect::DenyWrite, reason))
            deny({file, PathEffect::DenyWrite, reason, {}});
    }
    for (const QString &hooks : folder.hookFolders) {
        if (isWithin(root, realPath(hooks))) { // Protecting this folder would protect the whole workspace.
            for (const QString &name : builtInList("git-hooks.txt"))
                keepReadOnly(joinPath(hooks, name), reason);
        } else if (hooks != folder.path + "/hooks") {
            keepReadOnly(hooks, reason);
        }
        if (hooks.endsWith("/.husky/_")) // Husky's hooks only call their namesakes one level up.
            keepReadOnly(parentOf(hooks), reason);
    }
}

void Protector::protectToolConfiguration(const QString &root)
{
    for (const ProtectedName &name : protectedNames()) {
        const QString path = joinPath(root, name.path);
        if (pathExists(path) || (name.parts.size() > 1 && pathExists(parentOf(path))))
            keepReadOnly(path, PathReason::ToolConfiguration);
        else if (name.parts.size() == 1) // A rule for `.github/hooks` would keep macOS from creating `.github`.
            m_policy.add({path, PathEffect::DenyWrite, PathReason::ToolConfiguration, {}});
    }
}

void Protector::excludeHiddenPaths(const GitLayout &layout, const QString &root)
{
    if (layout.folders.isEmpty())
        return;
    for (const QString &path : m_policy.paths()) {
        if (!isWithin(path, root) || path.contains(u'\n') || m_policy.judge(path).access != Access::Denied ||
            !pathExists(path))
            continue;
        QString pattern;
        for (const QChar character : QStringView(path).mid(root.size()))
            pattern += QStringView(u"*?[\\ ").contains(character) ? QString(u'\\') + character : QString(character);
        m_policy.gitExclusions[realPath(layout.folders.first().path) + "/info/exclude"] += '\n' + pattern.toUtf8();
    }
}

void Protector::protectStartupFiles()
{
    for (const QString &line : builtInList("startup-paths.txt")) {
        for (const QString &path : placesOfRow(m_host, line)) {
            // Only where the name itself is writable: a workspace of dotfiles that HOME links to is there to be edited.
            if (m_policy.judge(parentOf(path)).access == Access::Write)
                deny({path, PathEffect::DenyWrite, PathReason::StartupFile, {}});
        }
    }
}

} // namespace cordon
