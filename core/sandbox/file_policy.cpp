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
            if (ceiling.access < Access::Write && ceiling.access <= lowest.access)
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
        return msg("FilePolicy", "It is this run's temporary folder or package cache.");
    }
    return {};
}

void FilePolicy::add(const PathRule &rule)
{
    QList<PathRule> &rules = m_rules[rule.path];
    rules.insert(std::ranges::upper_bound(rules, rule.effect, {}, &PathRule::effect), rule);
}

void FilePolicy::removeIf(const std::function<bool(const PathRule &)> &matches)
{
    for (auto it = m_rules.begin(); it != m_rules.end();) {
        it->second.removeIf(matches);
        it = it->second.isEmpty() ? m_rules.erase(it) : std::next(it);
    }
    protectedLinks.removeIf(matches);
}

PathVerdict FilePolicy::judge(const QString &real, const PathRule *denial) const
{
    Descent descent{{m_scope == ReadScope::Host ? Access::Read : Access::Absent, nullptr}, {}};
    for (qsizetype end = 1; end <= real.size(); ++end) {
        if (end > 1 && end < real.size() && real[end] != u'/')
            continue;
        if (const auto found = m_rules.find(QStringView(real).left(end)); found != m_rules.end()) {
            for (const PathRule &rule : found->second)
                descent.apply(rule);
        }
        if (denial && denial->path.size() == end)
            descent.apply(*denial);
    }
    const Level level = descent.result();
    return {level.access, level.rule ? std::optional(*level.rule) : std::nullopt};
}

Access FilePolicy::access(const QString &path) const
{
    return judge(realPath(path)).access;
}

QList<PathRule> FilePolicy::denialsBelow(const QString &real) const
{
    const QString prefix = joinPath(real, {});
    QList<PathRule> denials;
    for (auto it = m_rules.lower_bound(prefix); it != m_rules.end() && it->first.startsWith(prefix); ++it) {
        for (const PathRule &rule : it->second) {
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
    const auto found = m_rules.find(real);
    return found != m_rules.end() && std::ranges::any_of(found->second, [&](const PathRule &rule) {
               return rule.effect == effect && rule.reason == reason;
           });
}

bool FilePolicy::grants(const QString &real) const
{
    const auto found = m_rules.find(real);
    return found != m_rules.end() && found->second.first().effect <= PathEffect::AllowWrite;
}

QStringList FilePolicy::paths() const
{
    QStringList result;
    for (const auto &[path, rules] : m_rules)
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
