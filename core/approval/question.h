#pragma once

#include "core/approval/kinds.h"
#include "core/audit/record_names.h"
#include "core/base/host.h"

namespace cordon {

class Session;
struct ReviewRequest;
struct Settings;
struct Verdict;

/// A part of the command that needs a decision.
struct QuestionedSegment {
    qsizetype start = 0; ///< In ApprovalRequest::command, in UTF-16 units.
    qsizetype length = 0;
    Message reason;
    bool operator==(const QuestionedSegment &) const = default;
};

/// The answers, in the order in which they are offered.
enum class AnswerScope { Once, Session, Project, Always, Deny, Never };

/// A question for a person. Start from commandRequest() or one of the functions beside it.
struct ApprovalRequest {
    QuestionKind kind = QuestionKind::Command;
    QString command;         ///< Whole. It is running already, unless the kind decides its start.
    QStringList assignments; ///< The NAME=VALUE of each `--env`.
    QString folder;
    QString workspace;
    QString project; ///< See projectOf().
    QString session;
    QString agent;         ///< Empty if no agent is known.
    bool sandboxed = true; ///< Where it would run.
    QString host;          ///< Normalised; an IPv6 address has no brackets.
    int port = 0;
    QString path; ///< The real path of the place that would be changed.
    Message act;  ///< What the command would do as the user.
    Message risk; ///< What that place can run, or why the change cannot be saved.

    Message effect; ///< What a yes would lead to and whether it can be undone, if the kind's sentence does not say.
    QList<QuestionedSegment> segments;
    Message judgeReason;
    bool trustWithdrawn = false; ///< The project has allowances that are withheld, because it changed.

    /// No grant may follow: for example, an ask rule matched or the text was not understood.
    bool onlyOnce = false;
    /// A starter rule asks. Only the proposed rules settle that, and at most for the project.
    bool isUnderStarterRule = false;
    /// What "session", "project" and "always" would allow. A command may have none; the first two then allow exactly
    /// this command in this folder, and "always" is not offered.
    QStringList proposedRules;
    QStringList proposedDenials;   ///< What "never" would deny. Without any, it is not offered.
    QString rulesFile;             ///< Where "always" and "never" write.
    int timeoutSeconds = 90;       ///< From when it is first asked. No answer is a refusal.
    bool hasFixedDeadline = false; ///< The countdown cannot be paused.

    /// For a caller that will itself be stopped: the answer comes within `seconds`, whatever the approver does.
    void limitWaitTo(int seconds);
    [[nodiscard]] const KindTraits &traits() const { return traitsOf(kind); }
    [[nodiscard]] bool offers(AnswerScope scope) const;
    [[nodiscard]] QList<AnswerScope> answers() const;
    /// Whether a Deny can have this as its ApprovalAnswer::deniedFor.
    [[nodiscard]] bool canBeDeniedFor(AnswerScope scope) const;
    /// The rules that this answer would keep, unless a person edits them.
    [[nodiscard]] QStringList rulesFor(AnswerScope scope) const;
    /// The subject, or the command if the question has no other.
    [[nodiscard]] QString about() const;
    /// HOST:PORT
    [[nodiscard]] QString destination() const;
    [[nodiscard]] QString textOf(const QuestionedSegment &segment) const;
    bool operator==(const ApprovalRequest &) const = default;
};

struct ApprovalAnswer {
    AnswerScope scope = AnswerScope::Deny;
    QStringList rules; ///< For an answer that is kept: the proposed rules, as the person left them.
    QString note;      ///< For a refusal: the person's words for the agent.
    /// The approver, Timeout or Nobody; or Grant if the answer to another waiting question allowed this one.
    DecidedBy decidedBy = DecidedBy::Nobody;
    Message problem; ///< Why nobody could be asked, if something went wrong.
    /// For Deny. With Session or Project, the same question is refused there from now on, and not asked.
    AnswerScope deniedFor = AnswerScope::Once;
    bool isLeftToAgent = false; ///< No real yes: the agent's own prompt asks next, and Cordon never learns the answer.

    [[nodiscard]] bool allows() const;
};

[[nodiscard]] QList<AnswerScope> allAnswers();
/// Whether the answer outlasts its question.
[[nodiscard]] bool isKept(AnswerScope scope);
[[nodiscard]] bool isKeptInSettings(AnswerScope scope);
/// Whether some questions of this kind offer the answer.
[[nodiscard]] bool kindTakes(QuestionKind kind, AnswerScope scope);

// The caller adds `agent`, and `judgeReason` and `trustWithdrawn` where they apply.
[[nodiscard]] ApprovalRequest commandRequest(const Host &host, const Settings &settings, const Session &session,
                                             const ReviewRequest &review, const Verdict &verdict);
[[nodiscard]] ApprovalRequest leaveSandboxRequest(const Settings &settings, const Session &session,
                                                  const ReviewRequest &review, const Verdict &verdict);
[[nodiscard]] ApprovalRequest hostRequest(const Host &host, const Settings &settings, const Session &session,
                                          const ReviewRequest &review, const QString &hostName, int port);
/// `path` is the real path of the protected place, and a grant holds for exactly that. Set `onlyOnce` on the result
/// if no grant may answer it.
[[nodiscard]] ApprovalRequest writeRequest(const Settings &settings, const Session &session,
                                           const ReviewRequest &review, const QString &path, const Message &risk);

/// `path` is the real path of a closed folder, or of a file that a rule asks about.
[[nodiscard]] ApprovalRequest readRequest(const Settings &settings, const Session &session, const ReviewRequest &review,
                                          const QString &path, const Message &risk);
/// A grant holds for exactly this rule. PortGate adds the address, the act and the risk.
[[nodiscard]] ApprovalRequest portRequest(const Settings &settings, const Session &session, const ReviewRequest &review,
                                          const QString &rule);
/// CredentialGate adds the host, the risk and the rules.
[[nodiscard]] ApprovalRequest credentialRequest(const Host &host, const Settings &settings, const Session &session,
                                                const ReviewRequest &review, const Message &act);

/// Whether a grant could answer in a person's place: nothing is denied, under a user's ask rule, or not understood.
[[nodiscard]] bool isGrantable(const Verdict &verdict);

/// "once", "session", "project", "always", "deny" or "never".
[[nodiscard]] QString nameOf(AnswerScope scope);
[[nodiscard]] std::optional<AnswerScope> answerNamed(const QString &name);

// The forms that cross the approval socket.
[[nodiscard]] nlohmann::json toJson(const ApprovalRequest &request);
[[nodiscard]] nlohmann::json toJson(const ApprovalAnswer &answer);
[[nodiscard]] std::optional<ApprovalRequest> requestFromJson(const nlohmann::json &json);
/// What is not understood is a refusal.
[[nodiscard]] ApprovalAnswer answerFromJson(const nlohmann::json &json);
/// For an answer that Cordon itself has written down, which need not be an approver's.
[[nodiscard]] std::optional<ApprovalAnswer> storedAnswerFromJson(const nlohmann::json &json);

} // namespace cordon
