#pragma once

#include "core/base/host.h"

namespace cordon {

class Session;
struct ReviewRequest;
struct Settings;
struct Verdict;

enum class RequestKind { Command, Host, LeaveSandbox };

/// A part of the command that needs a decision.
struct QuestionedSegment {
    qsizetype start = 0; ///< In ApprovalRequest::command, in UTF-16 units.
    qsizetype length = 0;
    Message reason;
    bool operator==(const QuestionedSegment &) const = default;
};

enum class AnswerScope { Deny, Once, Session, Always };

/// A question for a person. Start from commandRequest(), hostRequest() or leaveSandboxRequest().
struct ApprovalRequest {
    RequestKind kind = RequestKind::Command;
    QString command;         ///< Whole. For a host, the command that connects.
    QStringList assignments; ///< The NAME=VALUE of each `--env`.
    QString folder;
    QString workspace;
    QString session;
    QString agent;         ///< Empty if no agent is known.
    bool sandboxed = true; ///< Where it would run.
    QString host;          ///< Normalised; an IPv6 address has no brackets.
    int port = 0;

    QList<QuestionedSegment> segments;
    Message judgeReason;
    bool trustWithdrawn = false; ///< The project has allowances that are withheld, because it changed.

    /// No grant may follow: an ask rule matched, or the text was not understood.
    bool onlyOnce = false;
    /// What "for the session" and "always" would allow. Without any, the session gets exactly this command in this
    /// folder, and "always" is not offered.
    QStringList proposedRules;
    QString rulesFile;       ///< Where "always" writes.
    int timeoutSeconds = 90; ///< From when it is first asked. No answer is a refusal.

    [[nodiscard]] bool offers(AnswerScope scope) const;
    /// HOST:PORT
    [[nodiscard]] QString destination() const;
    [[nodiscard]] QString textOf(const QuestionedSegment &segment) const;
    bool operator==(const ApprovalRequest &) const = default;
};

enum class Decider {
    Window,
    Terminal,
    Grant, ///< The answer to another waiting request covers this one.
    Timeout,
    Nobody,
};

struct ApprovalAnswer {
    AnswerScope scope = AnswerScope::Deny;
    QStringList rules; ///< For Session and Always: the proposed rules, as the person left them.
    QString note;      ///< For Deny: the person's words for the agent.
    Decider decidedBy = Decider::Nobody;
    Message problem; ///< Why nobody could be asked, if something went wrong.

    [[nodiscard]] bool allows() const { return scope != AnswerScope::Deny; }
};

// The caller adds `agent`, and `judgeReason` and `trustWithdrawn` where they apply.
[[nodiscard]] ApprovalRequest commandRequest(const Host &host, const Settings &settings, const Session &session,
                                             const ReviewRequest &review, const Verdict &verdict);
[[nodiscard]] ApprovalRequest leaveSandboxRequest(const Settings &settings, const Session &session,
                                                  const ReviewRequest &review, const Verdict &verdict);
[[nodiscard]] ApprovalRequest hostRequest(const Host &host, const Settings &settings, const Session &session,
                                          const ReviewRequest &review, const QString &hostName, int port);

/// Whether a grant could answer in a person's place: nothing is denied, under an ask rule, or not understood.
[[nodiscard]] bool isGrantable(const Verdict &verdict);

/// What the refused run tells its caller: who refused, their note, or how to approve next time.
[[nodiscard]] Message refusalMessage(const ApprovalRequest &request, const ApprovalAnswer &answer);

/// "command", "host" or "leave-sandbox".
[[nodiscard]] QString nameOf(RequestKind kind);
/// "deny", "once", "session" or "always".
[[nodiscard]] QString nameOf(AnswerScope scope);
/// "window", "terminal", "grant", "timeout" or "nobody": the audit log's `decidedBy`.
[[nodiscard]] QString nameOf(Decider decider);

[[nodiscard]] nlohmann::json toJson(const ApprovalRequest &request);
[[nodiscard]] nlohmann::json toJson(const ApprovalAnswer &answer);
[[nodiscard]] std::optional<ApprovalRequest> requestFromJson(const nlohmann::json &json);
/// What is not understood is a refusal.
[[nodiscard]] ApprovalAnswer answerFromJson(const nlohmann::json &json);

} // namespace cordon
