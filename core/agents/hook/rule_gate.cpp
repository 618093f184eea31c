#include "core/agents/hook/rule_gate.h"

#include "core/approval/requester.h"
#include "core/approval/wording.h"
#include "core/audit/log.h"
#include "core/base/paths.h"
#include "core/guard/review.h"
#include "core/sandbox/file_rules.h"
#include "core/sandbox/rule_search.h"
#include "core/session/session.h"
#include "core/workspace/context.h"

#include <QSet>

namespace cordon::agents {

// An agent lets the call through once its hook has taken ten minutes, and one other gate may ask too.
RuleGate::RuleGate(const PathGate &gate, const Session &session, QString tool, ToolKind kind)
    : m_gate(gate), m_session(session), m_tool(std::move(tool)), m_kind(kind), m_deadline(std::chrono::minutes(4))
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

Message RuleGate::ask(const PathRule &rule) const
{
    const Context &context = m_gate.context;
    const ReviewRequest call{m_tool + u' ' + rule.path, m_gate.folder, context.host.home, false};
    ApprovalRequest question =
        (writes() ? writeRequest : readRequest)(context.settings, m_session, call, rule.path, whyRuleAsks(rule));
    question.agent = m_gate.agent.name();
    question.onlyOnce = true;
    question.proposedRules.clear();
    question.limitWaitTo(std::max(static_cast<int>(m_deadline.remainingTime() / 1000), 1));
    const ApprovalAnswer answer = askAndKeep(context.host, m_session, question, {}, [](const Message &) {});
    if (!answer.allows())
        return refusalMessage(question, answer);
    const WriteRecord record{{}, AuditDecision::Allow, answer.decidedBy, rule.path, question.risk};
    const Result<> recorded = AuditLog(context.host, m_session.id(), m_session.workspace())
                                  .append(writes() ? AuditRecord(record) : ReadRecord{record});
    return recorded ? Message() : recorded.error().message();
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
            const Message cause = list == FileRule::List::Ask ? ask(*rule) : PathVerdict{Access::Denied, rule}.reason();
            if (!cause.isEmpty())
                return refusalOf(rule->path, cause);
            allowed << rule->path;
        }
    }
    return std::nullopt;
}

} // namespace cordon::agents
