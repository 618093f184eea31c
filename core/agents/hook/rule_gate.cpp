#include "core/agents/hook/rule_gate.h"

#include "core/agents/hook/tool_questions.h"
#include "core/base/paths.h"
#include "core/sandbox/file_rules.h"
#include "core/sandbox/rule_search.h"
#include "core/workspace/context.h"

#include <QSet>

namespace cordon::agents {

RuleGate::RuleGate(const PathGate &gate, ToolQuestions &questions, ToolKind kind)
    : m_gate(gate), m_questions(questions), m_kind(kind)
{
}

Result<std::optional<PathRule>> RuleGate::ruleOn(const QString &path, FileRule::List list) const
{
    std::optional<PathRule> rule =
        writes() ? fileRuleOn(m_gate.files, path, PathEffect::DenyWrite, list) : std::nullopt;
    // What may not be read may not be edited either.
    if (!rule && (!writes() || list == FileRule::List::Deny))
        rule = fileRuleOn(m_gate.files, path, PathEffect::DenyRead, list);
    if (!rule && m_kind == ToolKind::Search)
        return readRuleBelow(m_gate.files, m_gate.context.host, realPath(path), list);
    return rule;
}

Violation RuleGate::refusalOf(const QString &path, const Message &cause) const
{
    return {.kind = writes() ? ViolationKind::Write : ViolationKind::Read,
            .target = path,
            .summary =
                (writes()                     ? msg("Hook", "Cordon refused to let this tool write %1.")
                 : m_kind == ToolKind::Search ? msg("Hook", "Cordon refused this search, because it would read %1.")
                                              : msg("Hook", "Cordon refused to let this tool read %1."))
                    .arg(path),
            .rule = cause,
            .advice = m_kind == ToolKind::Search
                          ? msg("Hook", "Search a narrower folder, or run rg or grep as a shell command.")
                          : msg("Hook", "Do not work around this: tell the user.")};
}

std::optional<Violation> RuleGate::check(const QStringList &written) const
{
    QStringList paths;
    for (const QString &path : m_gate.files.fileRules.isEmpty() ? QStringList() : written)
        paths << m_gate.namesOf(path);
    QSet<QString> allowed;
    // Nobody is asked about a call that a denial refuses anyway.
    for (const FileRule::List list : {FileRule::List::Deny, FileRule::List::Ask}) {
        for (const QString &path : std::as_const(paths)) {
            const Result<std::optional<PathRule>> found = ruleOn(path, list);
            if (!found)
                return refusalOf(path, found.error().message());
            const std::optional<PathRule> &rule = *found;
            if (!rule || allowed.contains(rule->path))
                continue;
            const Message cause = list == FileRule::List::Ask
                                      ? m_questions.refusalOf(writes() ? Access::Write : Access::Read, rule->path,
                                                              whyRuleAsks(*rule), true)
                                      : PathVerdict{Access::Denied, rule}.reason();
            if (!cause.isEmpty())
                return refusalOf(rule->path, cause);
            allowed << rule->path;
        }
    }
    return std::nullopt;
}

} // namespace cordon::agents
