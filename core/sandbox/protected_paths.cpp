#include "core/sandbox/protected_paths.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/sandbox/globs.h"

#include <QFileInfo>
#include <algorithm>

namespace cordon {
namespace {

using Kind = Reservation::Kind;

Reservation placeholderOf(Kind kind, const QByteArray &content = {})
{
    return {{}, kind, content};
}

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

void Protector::deny(PathRule rule, std::optional<Reservation> placeholder)
{
    const ResolvedPath resolved = resolvePath(rule.path);
    const auto isInWritableFolder = [&](const QString &path) {
        return m_policy.judge(parentOf(path)).access == Access::Write;
    };
    for (const QString &link : resolved.links) {
        if (isInWritableFolder(link) && !m_policy.protectedLinks.contains(link))
            m_policy.protectedLinks << link;
    }
    rule.path = resolved.real;
    if (placeholder && isInWritableFolder(rule.path)) {
        placeholder->path = rule.path;
        m_policy.reservations << *placeholder;
    }
    m_policy.add(rule);
}

void Protector::keepReadOnly(const QString &path, PathReason reason, std::optional<Reservation> placeholder)
{
    deny({path, PathEffect::DenyWrite, reason, {}}, std::move(placeholder));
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

void Protector::protectGitFolder(const GitFolder &folder, const QString &root)
{
    constexpr PathReason reason = PathReason::GitConfiguration;
    // Each mount slows the start, and git reads no config.worktree until it is told to.
    const bool reserveAll = folder.checkout == root || folder.readsWorktreeConfig;
    for (const QString &file : folder.config.files) {
        // No placeholder suits a missing file that git would include from the checkout: a plain one shows in the
        // status, and git stops at any other. Such a file is checked after the run.
        if (parentOf(file) == folder.path && (reserveAll || fileNameOf(file) != u"config.worktree"))
            keepReadOnly(file, reason, placeholderOf(Kind::File));
        else if (pathExists(file) && !isFolder(file))
            keepReadOnly(file, reason);
    }
    for (const QString &hooks : folder.hookFolders) {
        if (isWithin(root, realPath(hooks)))
            continue; // That would make the whole workspace read-only. New hooks there are reported after the run.
        keepReadOnly(hooks, reason,
                     placeholderOf(isWithin(hooks, folder.path) ? Kind::EmptyFolder : Kind::IgnoredFolder));
        if (hooks.endsWith("/.husky/_")) // Husky's hooks only call their namesakes one level up.
            keepReadOnly(parentOf(hooks), reason);
    }

    // `commondir` makes git take its configuration and hooks from another folder. "./" changes nothing, except that
    // git then ignores core.worktree and core.bare.
    const QString commonPointer = folder.path + "/commondir";
    if (folder.isWorktree) {
        keepReadOnly(commonPointer, reason);
        keepReadOnly(folder.path + "/gitdir", reason);
    } else if (folder.config.value(u"core.worktree").isEmpty() && !folder.config.isTrue(u"core.bare")) {
        keepReadOnly(commonPointer, reason, placeholderOf(Kind::File, "./\n"));
    } else if (!pathExists(commonPointer) && m_policy.access(folder.path) == Access::Write) {
        m_policy.forbiddenNames << realPath(commonPointer);
    } else {
        keepReadOnly(commonPointer, reason);
    }
}

void Protector::protectToolConfiguration(const QString &root, bool reserve)
{
    for (const QString &line : builtInList("protected-names.txt")) {
        QStringList signs = line.split(u' ', Qt::SkipEmptyParts);
        const QString name = signs.takeFirst();
        const bool namesFolder = name.endsWith(u'/');
        const QString path = joinPath(root, namesFolder ? name.chopped(1) : name);
        const bool userHasTool = reserve && std::ranges::any_of(signs, [&](const QString &sign) {
                                     return std::ranges::any_of(placesOf(sign), pathExists);
                                 });
        if (userHasTool || pathExists(path)) {
            keepReadOnly(path, PathReason::ToolConfiguration,
                         placeholderOf(namesFolder ? Kind::IgnoredFolder : Kind::Socket));
        }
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
        const QString written = line.section(" | ", 0, 0);
        const QString neutral = line.section(" | ", 1);
        const bool namesFolder = written.endsWith(u'/');
        for (const QString &path : placesOf(namesFolder ? written.chopped(1) : written)) {
            // Only where the name itself is writable: a workspace of dotfiles that HOME links to is there to be edited.
            if (m_policy.judge(parentOf(path)).access != Access::Write)
                continue;
            const QByteArray content = neutral.isEmpty() ? QByteArray() : neutral.toUtf8() + '\n';
            deny({path, PathEffect::DenyWrite, PathReason::StartupFile, {}},
                 placeholderOf(namesFolder ? Kind::EmptyFolder : Kind::File, content));
        }
    }
}

} // namespace cordon
