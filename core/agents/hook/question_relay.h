#pragma once

#include "core/approval/deputy.h"
#include "core/session/session.h"

#include <mutex>

namespace cordon::agents {

// A hook and the run that it puts in a command's place are different processes. They hand each other questions and
// answers through files in the session's folder, which no command and no file tool can reach.

struct AnsweredQuestion {
    ApprovalRequest question;
    ApprovalAnswer answer;
};

/// Answers that one run of one command may use, once.
struct Ticket {
    enum class Kind {
        Answered, ///< A person has given them.
        Approved, ///< They are yeses, and the agent starts the run only after a yes at its own prompt.
    };

    Kind kind = Kind::Answered;
    QString id; ///< Empty if there is no ticket.
};

[[nodiscard]] Result<Ticket> issueTicket(const Session &session, Ticket::Kind kind, const QString &command,
                                         const QList<AnsweredQuestion> &answers);
/// Leaves the ticket in place.
[[nodiscard]] Result<QList<AnsweredQuestion>> readTicket(const Session &session, const Ticket &ticket,
                                                         const QString &command);

/// Keeps questions that nobody answered, and returns the id under which the model can have the agent ask them.
[[nodiscard]] Result<QString> parkQuestions(const Session &session, const QList<ApprovalRequest> &questions);
[[nodiscard]] Result<QList<ApprovalRequest>> parkedQuestions(const Session &session, const QString &id);

/// Whether an answer to one is an answer to the other.
[[nodiscard]] bool isSameQuestion(const ApprovalRequest &one, const ApprovalRequest &other);
/// What a yes at an agent's own prompt stands for.
[[nodiscard]] ApprovalAnswer yesAtPrompt(const ApprovalRequest &question);
/// The text of that prompt.
[[nodiscard]] QString promptText(const QList<ApprovalRequest> &questions);

/// The side of the run: it gives a ticket's answers, and collects the questions that nobody answered.
class QuestionRelay final : public Deputy {
public:
    /// Uses the ticket up.
    Result<> redeem(const Session &session, const Ticket &ticket, const QString &command);

    [[nodiscard]] std::optional<ApprovalAnswer> beforeAsking(ApprovalRequest &question) override;
    [[nodiscard]] ApprovalAnswer afterSilence(const ApprovalRequest &question, const ApprovalAnswer &silence) override;

    /// What a person must allow before the command can succeed: the unanswered questions, and those whose yes held only
    /// for this run. Empty if none went unanswered.
    [[nodiscard]] QList<ApprovalRequest> openQuestions() const;

private:
    mutable std::mutex m_mutex;
    QList<AnsweredQuestion> m_unused;
    QList<ApprovalRequest> m_allowedOnce;
    QList<ApprovalRequest> m_unanswered;
};

} // namespace cordon::agents
