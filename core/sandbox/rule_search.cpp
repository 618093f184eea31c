#include "core/sandbox/rule_search.h"

#include "core/base/byte_paths.h"
#include "core/base/folders.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/git/held_files.h"
#include "core/sandbox/dependency_folders.h"
#include "core/sandbox/file_rules.h"
#include "core/sandbox/globs.h"
#include "core/sandbox/protected_names.h"
#include "core/sandbox/protected_paths.h"

#include <QFile>

namespace cordon {
namespace {

// Finds rules' matches, and turns them into denials.
class RuleSearch {
public:
    RuleSearch(const FilePolicy &policy, const Host &host)
        : m_policy(policy), m_host(host), m_dependencies(host, policy), m_held(host)
    {
    }

    /// Limits the search for a rule to the part of it that lies in `folder`.
    void add(const FileRule &rule, const QByteArray &folder)
    {
        const QByteArray &base = rule.pattern.base;
        if (!liesWithin(folder, base) && !liesWithin(base, folder))
            return;
        // Only the matches that end up hidden are limited.
        m_queries << GlobQuery{rule.pattern, base.size() > folder.size() ? base : folder, rule.denial.entry,
                               maxGlobVisits};
        m_rules << rule;
    }

    Result<QList<GlobMatches>> find()
    {
        GlobSearch search = GlobSearch::cached(m_host);
        search.skips = [this](const QByteArray &folder) {
            const QByteArray name = namePart(folder);
            return name == ".git" || (isDependencyFolder(name) && m_dependencies.isOne(QFile::decodeName(folder)));
        };
        return search.run(m_queries);
    }

    Result<QList<PathRule>> denials()
    {
        const Result<QList<GlobMatches>> found = find();
        if (!found)
            return found.error();
        QList<PathRule> all;
        for (qsizetype index = 0; index < m_rules.size(); ++index) {
            const FileRule &rule = m_rules[index];
            QStringList paths = (*found)[index].unsearched;
            paths.removeIf([this](const QString &folder) { return m_dependencies.hold(folder); });
            for (const QString &match : (*found)[index].paths)
                paths << deniedOf(rule, rule.pattern.parts.isEmpty() ? rule.denial.path : match);
            if (rule.denial.effect == PathEffect::DenyRead && paths.size() > maxGlobMatches)
                return tooManyMatches(rule.denial.entry);
            for (const QString &path : std::as_const(paths))
                all.emplaceBack(rule.denial).path = path;
        }
        return all;
    }

    [[nodiscard]] const FileRule &ruleAt(qsizetype index) const { return m_rules[index]; }

private:
    QStringList deniedOf(const FileRule &rule, const QString &match)
    {
        const QString real = realPath(match);
        if (m_dependencies.hold(real))
            return {};
        const QString root = rootAround(m_policy, real);
        if (rule.denial.effect != PathEffect::DenyRead || root.isEmpty())
            return {match};
        // Git must be able to bring back a file of its own that is missing.
        const bool isSpared = pathExists(real) ? m_held.holds(real, root) : m_held.lists(real, root);
        if (isSpared)
            return {};
        return isFolder(real) && m_held.holdsAnyBelow(real, root) ? notHeldIn(real, root) : QStringList{match};
    }

    // For a folder in which git holds something. A link holds nothing of its own to hide.
    QStringList notHeldIn(const QString &folder, const QString &root)
    {
        const Result<QList<FolderEntry>> entries = listFolder(folder);
        if (!entries)
            return {folder};
        QStringList paths;
        for (const FolderEntry &entry : *entries) {
            const QString path = joinPath(folder, entry.name);
            if (!pathExists(path)) // The folder cannot be entered, or the name is not UTF-8.
                return {folder};
            if (entry.type == FolderEntry::Type::Link || entry.name == u".git" || m_policy.grants(path) ||
                m_dependencies.isOne(path))
                continue;
            if (entry.type == FolderEntry::Type::Folder && m_held.holdsAnyBelow(path, root))
                paths << notHeldIn(path, root);
            else if (entry.type == FolderEntry::Type::Folder || !m_held.holds(path, root))
                paths << path;
        }
        return paths;
    }

    const FilePolicy &m_policy;
    const Host &m_host;
    IgnoredDependencies m_dependencies;
    HeldFiles m_held;
    QList<GlobQuery> m_queries;
    QList<FileRule> m_rules; // One for each query.
};

Result<> addDenials(FilePolicy &policy, const Host &host, const Result<QList<PathRule>> &denials)
{
    if (!denials)
        return denials.error();
    Protector protector(policy, host);
    for (const PathRule &rule : *denials)
        protector.deny(rule);
    return {};
}

Result<QList<PathRule>> secretFilesIn(const Host &host, const QString &folder)
{
    const QByteArray base = QFile::encodeName(folder);
    QList<GlobQuery> queries;
    for (const QString &line : builtInList("secret-files.txt")) {
        const bool isException = line.startsWith(u'!');
        const PathPattern pattern = PathPattern::ofIgnoreLine(line.mid(isException ? 1 : 0).toUtf8(), base).value();
        for (qsizetype index = 0; isException && index < queries.size(); ++index)
            queries[index].pattern.exceptions.push_back(pattern);
        if (!isException)
            queries << GlobQuery{pattern, base, {joinPath(folder, "**/" + line), {}}};
    }
    GlobSearch search = GlobSearch::cached(host);
    search.skips = [](const QByteArray &path) {
        return namePart(path) == ".git" || isDependencyFolder(namePart(path));
    };
    const Result<QList<GlobMatches>> found = search.run(queries);
    if (!found)
        return found.error();
    QList<PathRule> denials;
    for (const GlobMatches &matches : *found) {
        // A link out of the folder opens nothing, and hiding its target could hide the workspace's own files.
        for (const QString &path : matches.paths + matches.unsearched) {
            if (isWithin(realPath(path), folder))
                denials << PathRule{path, PathEffect::DenyRead, PathReason::Secret, {}};
        }
    }
    return denials;
}

} // namespace

Result<> denyRuleMatches(FilePolicy &policy, const Host &host, const QStringList &open)
{
    RuleSearch search(policy, host);
    for (const FileRule &rule : std::as_const(policy.fileRules)) {
        if (rule.list != FileRule::List::Deny)
            continue;
        const bool isWide = rule.pattern.hasAnyDepth() && isWithin(host.home, QFile::decodeName(rule.pattern.base));
        for (const QString &folder : isWide ? open : QStringList{"/"})
            search.add(rule, QFile::encodeName(folder));
    }
    return addDenials(policy, host, search.denials());
}

Result<> hideProjectSecrets(FilePolicy &policy, const Host &host, const QString &folder)
{
    RuleSearch search(policy, host);
    for (const FileRule &rule : std::as_const(policy.fileRules)) {
        if (rule.list == FileRule::List::Deny && rule.denial.effect == PathEffect::DenyRead)
            search.add(rule, QFile::encodeName(folder));
    }
    if (Result<> denied = addDenials(policy, host, search.denials()); !denied)
        return denied;
    // A folder that was opened may hold the workspace, whose own secrets its programs need.
    Result<QList<PathRule>> secrets = secretFilesIn(host, folder);
    if (secrets)
        secrets->removeIf([&](const PathRule &rule) { return !rootAround(policy, realPath(rule.path)).isEmpty(); });
    return addDenials(policy, host, secrets);
}

Result<std::optional<PathRule>> readRuleBelow(const FilePolicy &policy, const Host &host, const QString &folder,
                                              FileRule::List list)
{
    RuleSearch search(policy, host);
    for (const FileRule &rule : policy.fileRules) {
        if (rule.list == list && rule.denial.effect == PathEffect::DenyRead)
            search.add(rule, QFile::encodeName(folder));
    }
    const Result<QList<GlobMatches>> found = search.find();
    if (!found)
        return found.error();
    IgnoredDependencies dependencies(host, policy);
    for (qsizetype index = 0; index < found->size(); ++index) {
        for (const QString &path : (*found)[index].paths) {
            const std::optional<PathRule> denial = denialOn(policy, search.ruleAt(index), path, true);
            if (denial && pathExists(path) && (dependencies.hold(folder) || !dependencies.hold(path)))
                return denial;
        }
    }
    return std::nullopt;
}

} // namespace cordon
