#include "core/sandbox/edit_rules.h"

#include "core/base/byte_paths.h"
#include "core/base/paths.h"
#include "core/sandbox/file_rules.h"

#include <QFile>

namespace cordon {
namespace {

bool deniesEdits(const FileRule &rule)
{
    return rule.list == FileRule::List::Deny && rule.denial.effect == PathEffect::DenyWrite;
}

} // namespace

bool EditRules::spares(const QString &real)
{
    return real.contains(u"/.git/") || m_dependencies.hold(real);
}

std::optional<PathRule> EditRules::against(const QString &real)
{
    for (const FileRule &rule : m_policy.fileRules) {
        if (!deniesEdits(rule))
            continue;
        const std::optional<PathRule> denial =
            denialOn(m_policy, rule, real, rule.pattern.isForFolders && isFolder(real));
        if (denial)
            return spares(real) ? std::nullopt : denial;
    }
    return std::nullopt;
}

bool EditRules::mayMatchMoreAfter(const QString &from, const QString &to)
{
    const QByteArray source = QFile::encodeName(from);
    const QByteArray target = QFile::encodeName(to);
    return std::ranges::any_of(m_policy.fileRules, [&](const FileRule &rule) {
        if (!deniesEdits(rule) || spares(to))
            return false;
        const PathPattern::Progress before = spares(from) ? 0 : rule.pattern.progressAt(source);
        return liesWithin(rule.pattern.base, target) || (rule.pattern.progressAt(target) & ~before) != 0;
    });
}

} // namespace cordon
