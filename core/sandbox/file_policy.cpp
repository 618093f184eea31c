#include "core/sandbox/file_policy.h"

#include "core/base/paths.h"

#include <algorithm>
#include <array>

namespace cordon {
namespace {

enum Authority { Ordinary, Administrator, Cordon, AuthorityCount };

Authority authorityOf(const PathRule &rule)
{
    if (rule.reason == PathReason::OwnFiles || rule.reason == PathReason::OwnProgram ||
        rule.reason == PathReason::OwnRun)
        return Cordon;
    return rule.entry.origin.layer == Layer::Managed ? Administrator : Ordinary;
}

struct Level {
    Access access = Access::Write;
    const PathRule *rule = nullptr;
};

// Follows the rules from the root down. Grants raise the level; a denial sets a ceiling that only a later grant of at
// least its own authority raises again.
struct Descent {
    Level granted;
    std::array<Level, AuthorityCount> ceilings;
    QString closedFolder;

    void close(const QString &folder, FilePolicy::Closure closure)
    {
        if (granted.rule && granted.rule->reason != PathReason::SharedTemporary &&
            (closure == FilePolicy::Closure::Scope || granted.access == Access::Write))
            return;
        granted = {Access::Absent, nullptr};
        closedFolder = folder;
    }

    void apply(const PathRule &rule)
    {
        const Authority authority = authorityOf(rule);
        if (rule.effect == PathEffect::DenyRead || rule.effect == PathEffect::DenyWrite) {
            const Access limit = rule.effect == PathEffect::DenyRead ? Access::Denied : Access::Read;
            if (limit <= ceilings[authority].access)
                ceilings[authority] = {limit, &rule};
            return;
        }
        const Access grant = rule.effect == PathEffect::AllowWrite ? Access::Write : Access::Read;
        if (grant >= granted.access)
            granted = {grant, &rule};
        for (int weaker = 0; weaker <= authority; ++weaker)
            ceilings[weaker].access = std::max(ceilings[weaker].access, grant);
    }

    [[nodiscard]] Level result() const
    {
        Level lowest = granted;
        for (const Level &ceiling : ceilings) {
            // A secret is named as one even where it would be absent anyway.
            if (ceiling.access < Access::Write && ceiling.access <= std::max(lowest.access, Access::Denied))
                lowest = ceiling;
        }
        return lowest;
    }
};

Message describeSetting(const PathRule &rule)
{
    if (!rule.entry.fileRule.isEmpty())
        return msg("FilePolicy", "The rule “%1” in %2 covers it.").arg(rule.entry.fileRule).arg(rule.entry.origin.file);
    const std::array<const char *, 4> keys{"allowRead", "allowWrite", "denyWrite", "denyRead"};
    return msg("FilePolicy", "“%1” is listed under %2 in %3.")
        .arg(rule.entry.text)
        .arg(QString("sandbox.filesystem.") + keys[static_cast<size_t>(rule.effect)])
        .arg(rule.entry.origin.file);
}

} // namespace

bool PathRule::asks() const
{
    return reason == PathReason::GitConfiguration || reason == PathReason::ToolConfiguration ||
           reason == PathReason::StartupFile;
}

Message PathVerdict::reason() const
{
    if (!rule && !closedFolder.isEmpty())
        return msg("FilePolicy", "%1 is closed: commands see only the parts that they need.").arg(closedFolder);
    if (!rule) {
        return access == Access::Absent ? msg("FilePolicy", "It lies outside the minimal read scope.")
                                        : msg("FilePolicy", "It lies outside the workspace and the writable paths.");
    }
    switch (rule->reason) {
    case PathReason::Setting:
        return describeSetting(*rule);
    case PathReason::System:
        return msg("FilePolicy", "System files are read-only.");
    case PathReason::Toolchain:
        return msg("FilePolicy", "Toolchains are read-only.");
    case PathReason::Workspace:
        return rule->effect == PathEffect::AllowWrite ? msg("FilePolicy", "It belongs to the workspace.")
                                                      : msg("FilePolicy", "The workspace is set to read-only.");
    case PathReason::SharedTemporary:
        return msg("FilePolicy", "It lies in the shared temporary folder.");
    case PathReason::Secret:
        return msg("FilePolicy", "%1 holds credentials or private data.").arg(rule->path);
    case PathReason::MixedSettings:
        return msg("FilePolicy", "%1 holds credentials. Commands see a copy without them.").arg(rule->path);
    case PathReason::HarmlessSettings:
        return msg("FilePolicy", "Your tools' settings are read-only.");
    case PathReason::PackageCache:
        return msg("FilePolicy", "Your downloaded packages can be read. What commands add stays with the workspace.");
    case PathReason::Opened:
        return msg("FilePolicy", "You opened %1 for reading.").arg(rule->path);
    case PathReason::Worktree:
        return msg("FilePolicy", "It tells git that another worktree of this repository still exists.");
    case PathReason::Skills:
        return msg("FilePolicy", "An agent's skills are read-only.");
    case PathReason::GitConfiguration:
        return msg("FilePolicy", "Git's hooks and configuration run code outside the sandbox.");
    case PathReason::ToolConfiguration:
        return msg("FilePolicy", "Agent and editor configuration runs code outside the sandbox.");
    case PathReason::StartupFile:
        return msg("FilePolicy", "Start-up files run code outside the sandbox.");
    case PathReason::OwnFiles:
        return msg("FilePolicy", "Cordon's own settings and records are out of reach.");
    case PathReason::OwnProgram:
        return msg("FilePolicy", "The programs that run the sandbox are read-only.");
    case PathReason::OwnRun:
        return msg("FilePolicy", "It is this session's temporary folder.");
    }
    return {};
}

void FilePolicy::add(const PathRule &rule)
{
    QList<PathRule> &rules = m_places[rule.path].rules;
    rules.insert(std::ranges::upper_bound(rules, rule.effect, {}, &PathRule::effect), rule);
}

void FilePolicy::close(const QString &real, Closure closure)
{
    m_places[real].closure = closure;
}

void FilePolicy::removeIf(const std::function<bool(const PathRule &)> &matches)
{
    for (auto it = m_places.begin(); it != m_places.end();) {
        it->second.rules.removeIf(matches);
        it = it->second.rules.isEmpty() && !it->second.closure ? m_places.erase(it) : std::next(it);
    }
    protectedLinks.removeIf(matches);
}

void FilePolicy::descend(const QString &real, const std::function<void(const QString &, const Place &)> &visit) const
{
    for (qsizetype end = 1; end <= real.size(); ++end) {
        if (end > 1 && end < real.size() && real[end] != u'/')
            continue;
        if (const auto found = m_places.find(QStringView(real).left(end)); found != m_places.end())
            visit(found->first, found->second);
    }
}

PathVerdict FilePolicy::judge(const QString &real, const PathRule *denial) const
{
    Descent descent{{m_scope == ReadScope::Minimal ? Access::Absent : Access::Read, nullptr}, {}};
    descend(real, [&descent, &denial](const QString &path, const Place &place) {
        if (denial && denial->path.size() < path.size())
            descent.apply(*std::exchange(denial, nullptr));
        if (place.closure)
            descent.close(path, *place.closure);
        for (const PathRule &rule : place.rules)
            descent.apply(rule);
    });
    if (denial)
        descent.apply(*denial);
    const Level level = descent.result();
    return {level.access, level.rule ? std::optional(*level.rule) : std::nullopt,
            level.access == Access::Absent ? descent.closedFolder : QString()};
}

bool FilePolicy::keepsInLayer(const QString &real, bool isFolder) const
{
    if (!isWithinAny(real, home.roots) || real == home.path || (!isFolder && home.pathFolders.contains(parentOf(real))))
        return false;
    const bool isInDotFolder = isWithin(real, home.path) && real.sliced(home.path.size()).startsWith(u"/.");
    if ((!isInDotFolder && !isWithinAny(real, home.knownFolders)) || (!isFolder && parentOf(real) == home.path))
        return false;
    // The layer's own `~/.config/chromium` is no secret. Every other denial holds there too.
    Descent descent{{Access::Absent, nullptr}, {}};
    bool isDenied = false;
    descend(real, [&](const QString &path, const Place &place) {
        if (place.closure)
            descent.close(path, *place.closure);
        for (const PathRule &rule : place.rules) {
            descent.apply(rule);
            isDenied = isDenied || (rule.effect >= PathEffect::DenyWrite && rule.reason != PathReason::Secret);
        }
    });
    return !isDenied && descent.granted.access != Access::Write;
}

bool FilePolicy::hidesBelow(const QString &real) const
{
    const QString prefix = joinPath(real, {});
    for (auto it = m_places.lower_bound(prefix); it != m_places.end() && it->first.startsWith(prefix); ++it) {
        if (!it->second.rules.isEmpty() && it->second.rules.last().effect == PathEffect::DenyRead)
            return true;
    }
    return std::ranges::any_of(home.mixedFiles, [&](const QString &file) { return file.startsWith(prefix); });
}

bool OwnHome::needsFolderAt(const QString &folder) const
{
    const auto holds = [&](const QString &inside) { return isWithin(inside, folder); };
    return std::ranges::any_of(knownFolders, holds) ||
           std::ranges::any_of(caches, [&](const auto &cache) { return holds(cache.first); }) ||
           std::ranges::any_of(copies, [&](const auto &copy) { return copy.first != folder && holds(copy.first); });
}

Access FilePolicy::access(const QString &path) const
{
    return judge(realPath(path)).access;
}

QList<PathRule> FilePolicy::denialsBelow(const QString &real) const
{
    const QString prefix = joinPath(real, {});
    QList<PathRule> denials;
    for (auto it = m_places.lower_bound(prefix); it != m_places.end() && it->first.startsWith(prefix); ++it) {
        for (const PathRule &rule : it->second.rules) {
            if (rule.effect >= PathEffect::DenyWrite && judge(rule.path).access != Access::Write)
                denials << rule;
        }
    }
    std::ranges::copy_if(protectedLinks, std::back_inserter(denials),
                         [&](const PathRule &link) { return link.path.startsWith(prefix); });
    return denials;
}

std::optional<PathRule> FilePolicy::protectedBelow(const QString &real) const
{
    const QList<PathRule> denials = denialsBelow(real);
    const auto found = std::ranges::find_if(denials, pathExists, &PathRule::path);
    return found == denials.end() ? std::nullopt : std::optional(*found);
}

bool FilePolicy::hasRule(const QString &real, PathEffect effect, PathReason reason) const
{
    const auto found = m_places.find(real);
    return found != m_places.end() && std::ranges::any_of(found->second.rules, [&](const PathRule &rule) {
               return rule.effect == effect && rule.reason == reason;
           });
}

bool FilePolicy::grants(const QString &real) const
{
    const auto found = m_places.find(real);
    return found != m_places.end() && !found->second.rules.isEmpty() &&
           found->second.rules.first().effect <= PathEffect::AllowWrite;
}

QStringList FilePolicy::paths() const
{
    QStringList result;
    for (const auto &[path, place] : m_places)
        result << path;
    return result;
}

QStringList workspaceRoots(const FilePolicy &policy)
{
    QStringList roots = policy.paths();
    roots.removeIf([&](const QString &path) {
        return !policy.hasRule(path, PathEffect::AllowWrite, PathReason::Workspace) ||
               policy.judge(path).access != Access::Write;
    });
    return roots;
}

} // namespace cordon
