#include "core/sandbox/file_rules.h"

#include "core/base/paths.h"

#include <QDir>
#include <QFile>

namespace cordon {
namespace {

// A rule that is written through a link holds at the real place.
Result<PathPattern> rulePatternOf(const QString &text, const QString &home, const QString &workspace)
{
    Result<PathPattern> pattern = PathPattern::ofSetting(text, home, workspace);
    if (pattern) {
        pattern->base = QFile::encodeName(realPath(QFile::decodeName(pattern->base)));
        pattern->isForFolders = !pattern->parts.isEmpty() && (text.endsWith(u'/') || text.endsWith(u"/**"));
    }
    return pattern;
}

Result<PathPattern> patternWithExceptions(const Entry &entry, const QString &home, const QString &workspace)
{
    Result<PathPattern> pattern = rulePatternOf(entry.text, home, workspace);
    for (const QString &text : pattern ? entry.exceptions : QStringList()) {
        const Result<PathPattern> exception = rulePatternOf(text, home, workspace);
        if (!exception)
            return exception;
        pattern->exceptions.push_back(*exception);
    }
    return pattern;
}

} // namespace

Result<QList<FileRule>> fileRulesOf(const FilesystemSettings &settings, const QString &home, const QString &workspace)
{
    using List = FileRule::List;
    QList<FileRule> rules;
    for (const auto &[entries, effect, list] : {std::tuple(&settings.denyRead, PathEffect::DenyRead, List::Deny),
                                                std::tuple(&settings.denyWrite, PathEffect::DenyWrite, List::Deny),
                                                std::tuple(&settings.askRead, PathEffect::DenyRead, List::Ask),
                                                std::tuple(&settings.askWrite, PathEffect::DenyWrite, List::Ask)}) {
        for (const Entry &entry : *entries) {
            if (entry.fileRule.isEmpty())
                continue;
            const Result<PathPattern> pattern = patternWithExceptions(entry, home, workspace);
            if (!pattern)
                return Error{pattern.error().cause, entry.origin.file};
            rules << FileRule{
                {expandPath(entry.text, home, workspace), effect, PathReason::Setting, entry}, list, *pattern};
        }
    }
    return rules;
}

std::optional<PathRule> denialOn(const FilePolicy &policy, const FileRule &rule, const QString &path, bool isFolder)
{
    const QByteArray place = rule.pattern.matchOn(QFile::encodeName(path), isFolder);
    if (place.isEmpty())
        return std::nullopt;
    PathRule denial = rule.denial;
    denial.path = QFile::decodeName(place);
    const Access taken = denial.effect == PathEffect::DenyRead ? Access::Read : Access::Write;
    if (rule.list == FileRule::List::Deny && policy.judge(path, &denial).access >= taken)
        return std::nullopt;
    return denial;
}

std::optional<PathRule> fileRuleOn(const FilePolicy &policy, const QString &path, PathEffect effect,
                                   FileRule::List list)
{
    const auto isOfKind = [&](const FileRule &rule) { return rule.denial.effect == effect && rule.list == list; };
    if (std::ranges::none_of(policy.fileRules, isOfKind))
        return std::nullopt;
    const ResolvedPath resolved = resolvePath(path);
    QStringList spellings = QStringList{resolved.real, QDir::cleanPath(path)} + resolved.links;
    spellings.removeDuplicates();
    for (const QString &spelling : std::as_const(spellings)) {
        const bool leadsToFolder = isFolder(spelling);
        for (const FileRule &rule : policy.fileRules) {
            if (auto denial = isOfKind(rule) ? denialOn(policy, rule, spelling, leadsToFolder) : std::nullopt) {
                denial->path = resolved.real;
                return denial;
            }
        }
    }
    return std::nullopt;
}

Message whyRuleAsks(const PathRule &rule)
{
    return msg("FilePolicy", "The rule “%1” in %2 leaves %3 to a person.")
        .arg(rule.entry.fileRule)
        .arg(rule.entry.origin.file)
        .arg(rule.path);
}

} // namespace cordon
