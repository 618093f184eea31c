#include "core/approval/question.h"

#include "core/approval/project.h"
#include "core/approval/rules.h"
#include "core/audit/redact.h"
#include "core/base/json.h"
#include "core/guard/review.h"
#include "core/session/session.h"

#include <algorithm>

namespace cordon {
namespace {

enum class Keeping { Nowhere, AsGrant, InSettings };

struct AnswerTraits {
    const char *name;
    bool allows;
    Keeping keeping;
};

// Nothing for a number past the last answer.
std::optional<AnswerTraits> answerTraits(AnswerScope scope)
{
    switch (scope) {
    case AnswerScope::Once:
        return AnswerTraits{"once", true, Keeping::Nowhere};
    case AnswerScope::Session:
        return AnswerTraits{"session", true, Keeping::AsGrant};
    case AnswerScope::Project:
        return AnswerTraits{"project", true, Keeping::AsGrant};
    case AnswerScope::Always:
        return AnswerTraits{"always", true, Keeping::InSettings};
    case AnswerScope::Deny:
        return AnswerTraits{"deny", false, Keeping::Nowhere};
    case AnswerScope::Never:
        return AnswerTraits{"never", false, Keeping::InSettings};
    }
    return std::nullopt;
}

// An approver can name only these as the one who decided.
bool isApprover(DecidedBy decider)
{
    return decider == DecidedBy::Window || decider == DecidedBy::Terminal || decider == DecidedBy::Program ||
           decider == DecidedBy::Grant;
}

ApprovalRequest requestFor(QuestionKind kind, const Settings &settings, const Session &session,
                           const ReviewRequest &review)
{
    ApprovalRequest request;
    request.kind = kind;
    request.command = review.command;
    request.assignments = review.assignments;
    request.folder = review.folder;
    request.workspace = session.workspace();
    request.project = projectOf(session.workspace(), review.home);
    request.session = session.id();
    request.sandboxed = review.sandboxed;
    request.timeoutSeconds = settings.approvals.timeoutSeconds;
    return request;
}

bool asksByStarterRule(const SegmentVerdict &segment)
{
    return segment.decision == Decision::Ask && !segment.starterGroup.isEmpty();
}

QList<QuestionedSegment> questionedIn(const Verdict &verdict, const QString &command)
{
    QList<QuestionedSegment> segments;
    for (const SegmentVerdict &segment : verdict.segments) {
        if (segment.decision != Decision::Allow)
            segments << QuestionedSegment{segment.start, segment.length, segment.reason};
    }
    if (segments.isEmpty() && verdict.decision != Decision::Allow)
        segments << QuestionedSegment{0, command.size(), verdict.reason};
    return segments;
}

} // namespace

QList<AnswerScope> allAnswers()
{
    QList<AnswerScope> scopes;
    while (answerTraits(static_cast<AnswerScope>(scopes.size())))
        scopes << static_cast<AnswerScope>(scopes.size());
    return scopes;
}

bool isKept(AnswerScope scope)
{
    return answerTraits(scope).value().keeping != Keeping::Nowhere;
}

bool isKeptInSettings(AnswerScope scope)
{
    return answerTraits(scope).value().keeping == Keeping::InSettings;
}

bool kindTakes(QuestionKind kind, AnswerScope scope)
{
    switch (scope) {
    case AnswerScope::Once:
    case AnswerScope::Deny:
        return true;
    case AnswerScope::Session:
        return traitsOf(kind).keepsForSession;
    case AnswerScope::Project:
        return traitsOf(kind).keepsForProject;
    case AnswerScope::Always:
    case AnswerScope::Never:
        return traitsOf(kind).lists != nullptr;
    }
    return false;
}

bool ApprovalAnswer::allows() const
{
    return answerTraits(scope).value().allows;
}

void ApprovalRequest::limitWaitTo(int seconds)
{
    timeoutSeconds = std::min(timeoutSeconds, seconds);
    hasFixedDeadline = true;
}

bool ApprovalRequest::offers(AnswerScope scope) const
{
    if (!isKept(scope))
        return true;
    if (!kindTakes(kind, scope) || (onlyOnce && answerTraits(scope).value().allows) ||
        (scope == AnswerScope::Project && project.isEmpty()) || (scope == AnswerScope::Always && isUnderStarterRule))
        return false;
    if (scope == AnswerScope::Always && traits().lists->allowingItem(proposedRules.value(0)).key.isEmpty())
        return false;
    return !rulesFor(scope).isEmpty() || (traits().keepsExactCommand && !isKeptInSettings(scope));
}

QList<AnswerScope> ApprovalRequest::answers() const
{
    QList<AnswerScope> scopes = allAnswers();
    scopes.removeIf([this](AnswerScope scope) { return !offers(scope); });
    return scopes;
}

bool ApprovalRequest::canBeDeniedFor(AnswerScope scope) const
{
    return scope == AnswerScope::Once || scope == AnswerScope::Session ||
           (scope == AnswerScope::Project && !project.isEmpty());
}

QStringList ApprovalRequest::rulesFor(AnswerScope scope) const
{
    if (!isKept(scope))
        return {};
    return answerTraits(scope).value().allows ? proposedRules : proposedDenials;
}

QString ApprovalRequest::about() const
{
    const QString subject = traits().subject(*this);
    return subject.isEmpty() ? command : subject;
}

QString ApprovalRequest::destination() const
{
    return hostAndPort(host, port);
}

QString ApprovalRequest::textOf(const QuestionedSegment &segment) const
{
    return command.mid(segment.start, segment.length);
}

ApprovalRequest commandRequest(const Host &host, const Settings &settings, const Session &session,
                               const ReviewRequest &review, const Verdict &verdict)
{
    ApprovalRequest request = requestFor(QuestionKind::Command, settings, session, review);
    request.segments = questionedIn(verdict, review.command);
    request.onlyOnce = !isGrantable(verdict);
    request.isUnderStarterRule = std::ranges::any_of(verdict.segments, asksByStarterRule);
    if (!request.onlyOnce)
        request.proposedRules = verdict.suggestedRules();
    request.proposedDenials = denyRulesFor(verdict, request, host.home);
    // Rules are stored as they are. Without one, an answer is kept as a hash of exactly this command.
    const CommandSecrets secrets(review.command, review.assignments);
    for (QStringList *rules : {&request.proposedRules, &request.proposedDenials}) {
        if (std::ranges::any_of(*rules, [&](const QString &rule) { return secrets.areIn(rule); }))
            rules->clear();
    }
    request.rulesFile = host.userSettingsFile();
    return request;
}

ApprovalRequest leaveSandboxRequest(const Settings &settings, const Session &session, const ReviewRequest &review,
                                    const Verdict &verdict)
{
    ApprovalRequest request = requestFor(QuestionKind::LeaveSandbox, settings, session, review);
    request.segments = questionedIn(verdict, review.command);
    request.sandboxed = false;
    request.onlyOnce = true;
    return request;
}

ApprovalRequest hostRequest(const Host &host, const Settings &settings, const Session &session,
                            const ReviewRequest &review, const QString &hostName, int port)
{
    ApprovalRequest request = requestFor(QuestionKind::Host, settings, session, review);
    request.host = hostName;
    request.port = port;
    request.effect = msg("Approval", "Whatever the command can read could be sent to %1, which cannot be undone.")
                         .arg(request.destination());
    request.proposedRules << hostRuleFor(hostName, port);
    request.proposedDenials = request.proposedRules;
    request.rulesFile = host.userSettingsFile();
    return request;
}

ApprovalRequest portRequest(const Settings &settings, const Session &session, const ReviewRequest &review,
                            const QString &rule)
{
    ApprovalRequest request = requestFor(QuestionKind::Port, settings, session, review);
    request.proposedRules << rule;
    return request;
}

ApprovalRequest writeRequest(const Settings &settings, const Session &session, const ReviewRequest &review,
                             const QString &path, const Message &risk)
{
    ApprovalRequest request = requestFor(QuestionKind::Write, settings, session, review);
    request.path = path;
    request.risk = risk;
    request.proposedRules << path;
    return request;
}

ApprovalRequest readRequest(const Settings &settings, const Session &session, const ReviewRequest &review,
                            const QString &path, const Message &risk)
{
    ApprovalRequest request = writeRequest(settings, session, review, path, risk);
    request.kind = QuestionKind::Read;
    return request;
}

ApprovalRequest credentialRequest(const Host &host, const Settings &settings, const Session &session,
                                  const ReviewRequest &review, const Message &act)
{
    ApprovalRequest request = requestFor(QuestionKind::Credential, settings, session, review);
    request.act = act;
    request.rulesFile = host.userSettingsFile();
    return request;
}

bool isGrantable(const Verdict &verdict)
{
    const auto isOpen = [](const auto &part) {
        return part.decision == Decision::Allow || (part.decision == Decision::Ask && part.basis == Basis::Undecided);
    };
    const auto isOpenPart = [&](const SegmentVerdict &part) { return isOpen(part) || asksByStarterRule(part); };
    return verdict.segments.isEmpty() ? isOpen(verdict) : std::ranges::all_of(verdict.segments, isOpenPart);
}

QString nameOf(AnswerScope scope)
{
    return answerTraits(scope).value().name;
}

std::optional<AnswerScope> answerNamed(const QString &name)
{
    for (const AnswerScope scope : allAnswers()) {
        if (nameOf(scope) == name)
            return scope;
    }
    return std::nullopt;
}

Json toJson(const ApprovalRequest &request)
{
    Json segments = Json::array();
    for (const QuestionedSegment &segment : request.segments)
        segments.push_back({{"start", segment.start}, {"length", segment.length}, {"reason", segment.reason.toJson()}});
    return {{"kind", nameOf(request.kind)},
            {"command", request.command},
            {"assignments", request.assignments},
            {"folder", request.folder},
            {"workspace", request.workspace},
            {"project", request.project},
            {"session", request.session},
            {"agent", request.agent},
            {"sandboxed", request.sandboxed},
            {"host", request.host},
            {"port", request.port},
            {"path", request.path},
            {"act", request.act.toJson()},
            {"risk", request.risk.toJson()},
            {"effect", request.effect.toJson()},
            {"isUnderStarterRule", request.isUnderStarterRule},
            {"segments", segments},
            {"judgeReason", request.judgeReason.toJson()},
            {"trustWithdrawn", request.trustWithdrawn},
            {"onlyOnce", request.onlyOnce},
            {"proposedRules", request.proposedRules},
            {"proposedDenials", request.proposedDenials},
            {"rulesFile", request.rulesFile},
            {"timeoutSeconds", request.timeoutSeconds},
            {"hasFixedDeadline", request.hasFixedDeadline}};
}

Json toJson(const ApprovalAnswer &answer)
{
    return {{"scope", nameOf(answer.scope)},
            {"rules", answer.rules},
            {"note", answer.note},
            {"deniedFor", nameOf(answer.deniedFor)},
            {"decidedBy", nameOf(answer.decidedBy)}};
}

std::optional<ApprovalRequest> requestFromJson(const Json &json)
{
    const std::optional<QuestionKind> kind = questionKindNamed(stringAt(json, "kind"));
    if (!kind || !memberAt(json, "command").is_string())
        return std::nullopt;
    ApprovalRequest request;
    request.kind = *kind;
    request.command = stringAt(json, "command");
    request.assignments = stringsAt(json, "assignments");
    request.folder = stringAt(json, "folder");
    request.workspace = stringAt(json, "workspace");
    request.project = stringAt(json, "project");
    request.session = stringAt(json, "session");
    request.agent = stringAt(json, "agent");
    request.sandboxed = boolAt(json, "sandboxed");
    request.host = stringAt(json, "host");
    request.port = static_cast<int>(integerAt(json, "port"));
    request.path = stringAt(json, "path");
    request.act = Message::fromJson(memberAt(json, "act"));
    request.risk = Message::fromJson(memberAt(json, "risk"));
    for (const Json &segment : memberAt(json, "segments")) {
        const qint64 start = std::clamp<qint64>(integerAt(segment, "start"), 0, request.command.size());
        const qint64 length = std::clamp<qint64>(integerAt(segment, "length"), 0, request.command.size() - start);
        request.segments << QuestionedSegment{start, length, Message::fromJson(memberAt(segment, "reason"))};
    }
    request.judgeReason = Message::fromJson(memberAt(json, "judgeReason"));
    request.effect = Message::fromJson(memberAt(json, "effect"));
    request.isUnderStarterRule = boolAt(json, "isUnderStarterRule");
    request.trustWithdrawn = boolAt(json, "trustWithdrawn");
    request.onlyOnce = boolAt(json, "onlyOnce", true);
    request.proposedRules = stringsAt(json, "proposedRules");
    request.proposedDenials = stringsAt(json, "proposedDenials");
    request.rulesFile = stringAt(json, "rulesFile");
    request.timeoutSeconds = static_cast<int>(integerAt(json, "timeoutSeconds"));
    request.hasFixedDeadline = boolAt(json, "hasFixedDeadline");
    return request;
}

std::optional<ApprovalAnswer> storedAnswerFromJson(const Json &json)
{
    const std::optional<AnswerScope> scope = answerNamed(stringAt(json, "scope"));
    const std::optional<DecidedBy> decider = Recorded<DecidedBy>::named(stringAt(json, "decidedBy")).known();
    if (!scope || !decider)
        return std::nullopt;
    return ApprovalAnswer{.scope = *scope,
                          .rules = stringsAt(json, "rules"),
                          .note = stringAt(json, "note"),
                          .decidedBy = *decider,
                          .deniedFor = answerNamed(stringAt(json, "deniedFor")).value_or(AnswerScope::Once)};
}

ApprovalAnswer answerFromJson(const Json &json)
{
    const std::optional<ApprovalAnswer> answer = storedAnswerFromJson(json);
    if (!answer || !isApprover(answer->decidedBy))
        return {.problem = msg("Approval", "the approver’s answer was not understood")};
    return *answer;
}

} // namespace cordon
