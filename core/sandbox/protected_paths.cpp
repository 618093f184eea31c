#include "core/sandbox/protected_paths.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/sandbox/globs.h"
#include "core/sandbox/protected_names.h"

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

// Tools that stop at an unreadable settings file keep it, unless it holds a credential or cannot be checked.
bool holdsAnyWord(const QString &file, const QStringList &words)
{
    const auto content = readFileIfPresent(file, 1 << 20);
    const QString text = content ? QString::fromUtf8(content->value_or("")) : QString();
    return !content ||
           std::ranges::any_of(words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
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

// A table's path, and the same path where a variable moves it.
QStringList Protector::placesOf(const QString &written)
{
    QStringList places;
    const auto addBelow = [&](const QString &variable, QStringView rest) {
        if (const QString value = m_host.environment.value(variable); value.startsWith(u'/'))
            places << expandPath(value + rest.toString(), m_host.home, {});
    };
    if (written.startsWith(u'$')) {
        const QString variable = written.section(u'/', 0, 0);
        addBelow(variable.mid(1), QStringView(written).mid(variable.size()));
        // A variable that names HOME or /dev/null switches a tool's folder off; it holds no secret.
        places.removeIf([&](const QString &place) { return isWithin(m_host.home, place) || isWithin(place, u"/dev"); });
        return places;
    }
    if (isGlob(written)) {
        const Result<GlobMatches> matches = expandGlob(written, m_host.home, m_host.home);
        if (matches)
            return matches->paths + matches->unsearched;
        m_error = matches.error();
        return {};
    }
    places << (written.startsWith(u'~') ? m_host.home + written.mid(1) : written);
    if (written.startsWith("~/.config/"))
        addBelow("XDG_CONFIG_HOME", QStringView(written).mid(9));
    if (written.startsWith("~/.local/share/"))
        addBelow("XDG_DATA_HOME", QStringView(written).mid(14));
    return places;
}

void Protector::hideSecrets(const QStringList &lifted)
{
    for (const QString &line : builtInList("secret-paths.txt")) {
        const QStringList fields = line.split(" | ");
        const QStringList words = fields.value(1).split(u' ', Qt::SkipEmptyParts);
        for (const QString &path : placesOf(fields.first())) {
            const PathRule rule{path, PathEffect::DenyRead, PathReason::Secret, {}};
            if (!lifted.isEmpty() && !isFolder(path) && lifted.contains(realPath(path)))
                continue;
            if (!pathExists(path)) {
                if (words.isEmpty())
                    m_policy.add(rule);
            } else if (isWithinReach(path) && (words.isEmpty() || holdsAnyWord(path, words))) {
                deny(rule);
            }
        }
    }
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
        for (const QString &path : placesOf(line)) {
            // Only where the name itself is writable: a workspace of dotfiles that HOME links to is there to be edited.
            if (m_policy.judge(parentOf(path)).access == Access::Write)
                deny({path, PathEffect::DenyWrite, PathReason::StartupFile, {}});
        }
    }
}

} // namespace cordon
