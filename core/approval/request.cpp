#include "core/approval/request.h"

#include "core/base/json.h"
#include "core/guard/review.h"
#include "core/session/session.h"

#include <array>

namespace cordon {
namespace {

constexpr std::array kindNames{"command", "host", "leave-sandbox"};
constexpr std::array scopeNames{"deny", "once", "session", "always"};
constexpr std::array deciderNames{"window", "terminal", "grant", "timeout", "nobody"};

template <typename Enum, size_t count>
std::optional<Enum> named(const std::array<const char *, count> &names, const QString &name)
{
    for (size_t index = 0; index < count; ++index) {
        if (name == QLatin1String(names[index]))
            return static_cast<Enum>(index);
    }
    return std::nullopt;
}

ApprovalRequest requestFor(RequestKind kind, const Settings &settings, const Session &session,
                           const ReviewRequest &review)
{
    ApprovalRequest request;
    request.kind = kind;
    request.command = review.command;
    request.assignments = review.assignments;
    request.folder = review.folder;
    request.workspace = session.workspace();
    request.session = session.id();
    request.sandboxed = review.sandboxed;
    request.timeoutSeconds = settings.approvals.timeoutSeconds;
    return request;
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

QString bracketed(const QString &host)
{
    return host.contains(u':') ? u'[' + host + u']' : host;
}

Message howToApprove(const ApprovalRequest &request)
{
    if (request.kind == RequestKind::Host) {
        return msg("Approval", "To approve it, open Cordon’s window or run “cordon approvals watch” and try again, or "
                               "add “%1” to sandbox.network.allowedDomains in %2.")
            .arg(request.proposedRules.value(0))
            .arg(request.rulesFile);
    }
    if (request.offers(AnswerScope::Always)) {
        return msg("Approval", "To approve it, open Cordon’s window or run “cordon approvals watch” and try again, or "
                               "add “%1” to guard.allowed_commands in %2.")
            .arg(request.proposedRules.join("”, “"))
            .arg(request.rulesFile);
    }
    return msg("Approval", "To approve it, open Cordon’s window or run “cordon approvals watch” and try again.");
}

} // namespace

bool ApprovalRequest::offers(AnswerScope scope) const
{
    if (scope == AnswerScope::Deny || scope == AnswerScope::Once)
        return true;
    if (onlyOnce || kind == RequestKind::LeaveSandbox)
        return false;
    return scope == AnswerScope::Session || !proposedRules.isEmpty();
}

QString ApprovalRequest::destination() const
{
    return bracketed(host) + u':' + QString::number(port);
}

QString ApprovalRequest::textOf(const QuestionedSegment &segment) const
{
    return command.mid(segment.start, segment.length);
}

ApprovalRequest commandRequest(const Host &host, const Settings &settings, const Session &session,
                               const ReviewRequest &review, const Verdict &verdict)
{
    ApprovalRequest request = requestFor(RequestKind::Command, settings, session, review);
    request.segments = questionedIn(verdict, review.command);
    request.onlyOnce = !isGrantable(verdict);
    if (!request.onlyOnce)
        request.proposedRules = verdict.suggestedRules();
    request.rulesFile = host.userSettingsFile();
    return request;
}

ApprovalRequest leaveSandboxRequest(const Settings &settings, const Session &session, const ReviewRequest &review,
                                    const Verdict &verdict)
{
    ApprovalRequest request = requestFor(RequestKind::LeaveSandbox, settings, session, review);
    request.segments = questionedIn(verdict, review.command);
    request.sandboxed = false;
    request.onlyOnce = true;
    return request;
}

ApprovalRequest hostRequest(const Host &host, const Settings &settings, const Session &session,
                            const ReviewRequest &review, const QString &hostName, int port)
{
    ApprovalRequest request = requestFor(RequestKind::Host, settings, session, review);
    request.host = hostName;
    request.port = port;
    // Someone who allows a web site does not mean its database or its ssh server.
    request.proposedRules << (port == 80 || port == 443 ? bracketed(hostName) : request.destination());
    request.rulesFile = host.userSettingsFile();
    return request;
}

bool isGrantable(const Verdict &verdict)
{
    const auto isOpen = [](const auto &part) {
        return part.decision == Decision::Allow || (part.decision == Decision::Ask && part.basis == Basis::Undecided);
    };
    return isOpen(verdict) && std::ranges::all_of(verdict.segments, isOpen);
}

Message refusalMessage(const ApprovalRequest &request, const ApprovalAnswer &answer)
{
    if (answer.decidedBy == Decider::Timeout) {
        return plural("Approval", "Refused: no approval came within %n second(s). %1")
            .count(request.timeoutSeconds)
            .arg(howToApprove(request));
    }
    if (answer.decidedBy == Decider::Nobody && !answer.problem.isEmpty()) {
        return msg("Approval", "Refused: this needs approval, and nobody could be asked (%1). %2")
            .arg(answer.problem)
            .arg(howToApprove(request));
    }
    if (answer.decidedBy == Decider::Nobody)
        return msg("Approval", "Refused: this needs approval, and there is nobody to ask. %1")
            .arg(howToApprove(request));
    if (!answer.note.isEmpty())
        return msg("Approval", "Refused by the user, with this note: %1").arg(answer.note);
    return msg("Approval", "Refused by the user.");
}

QString nameOf(RequestKind kind)
{
    return kindNames.at(static_cast<size_t>(kind));
}

QString nameOf(AnswerScope scope)
{
    return scopeNames.at(static_cast<size_t>(scope));
}

QString nameOf(Decider decider)
{
    return deciderNames.at(static_cast<size_t>(decider));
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
            {"session", request.session},
            {"agent", request.agent},
            {"sandboxed", request.sandboxed},
            {"host", request.host},
            {"port", request.port},
            {"segments", segments},
            {"judgeReason", request.judgeReason.toJson()},
            {"trustWithdrawn", request.trustWithdrawn},
            {"onlyOnce", request.onlyOnce},
            {"proposedRules", request.proposedRules},
            {"rulesFile", request.rulesFile},
            {"timeoutSeconds", request.timeoutSeconds}};
}

Json toJson(const ApprovalAnswer &answer)
{
    return {{"scope", nameOf(answer.scope)},
            {"rules", answer.rules},
            {"note", answer.note},
            {"decidedBy", nameOf(answer.decidedBy)}};
}

std::optional<ApprovalRequest> requestFromJson(const Json &json)
{
    const std::optional<RequestKind> kind = named<RequestKind>(kindNames, stringAt(json, "kind"));
    if (!kind || !memberAt(json, "command").is_string())
        return std::nullopt;
    ApprovalRequest request;
    request.kind = *kind;
    request.command = stringAt(json, "command");
    request.assignments = stringsAt(json, "assignments");
    request.folder = stringAt(json, "folder");
    request.workspace = stringAt(json, "workspace");
    request.session = stringAt(json, "session");
    request.agent = stringAt(json, "agent");
    request.sandboxed = boolAt(json, "sandboxed") && *kind != RequestKind::LeaveSandbox;
    request.host = stringAt(json, "host");
    request.port = static_cast<int>(integerAt(json, "port"));
    for (const Json &segment : memberAt(json, "segments")) {
        const qint64 start = std::clamp<qint64>(integerAt(segment, "start"), 0, request.command.size());
        const qint64 length = std::clamp<qint64>(integerAt(segment, "length"), 0, request.command.size() - start);
        request.segments << QuestionedSegment{start, length, Message::fromJson(memberAt(segment, "reason"))};
    }
    request.judgeReason = Message::fromJson(memberAt(json, "judgeReason"));
    request.trustWithdrawn = boolAt(json, "trustWithdrawn");
    request.onlyOnce = boolAt(json, "onlyOnce", true);
    request.proposedRules = stringsAt(json, "proposedRules");
    request.rulesFile = stringAt(json, "rulesFile");
    request.timeoutSeconds = static_cast<int>(integerAt(json, "timeoutSeconds"));
    return request;
}

ApprovalAnswer answerFromJson(const Json &json)
{
    const std::optional<AnswerScope> scope = named<AnswerScope>(scopeNames, stringAt(json, "scope"));
    const std::optional<Decider> decider = named<Decider>(deciderNames, stringAt(json, "decidedBy"));
    if (!scope || !decider || decider == Decider::Timeout || decider == Decider::Nobody)
        return {.problem = msg("Approval", "the approver’s answer was not understood")};
    return {*scope, stringsAt(json, "rules"), stringAt(json, "note"), *decider};
}

} // namespace cordon
