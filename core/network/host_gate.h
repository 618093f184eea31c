#pragma once

#include "core/approval/question_context.h"
#include "core/approval/requester.h"
#include "core/settings/host_rules.h"

#include <future>
#include <mutex>

namespace cordon {

struct Admission {
    HostVerdict verdict;
    DecidedBy decidedBy = DecidedBy::Policy;
    Message refusal; ///< Empty if the destination is allowed.
};

/// Admits a destination by the rules, else by a grant, else by asking a person. Questions are asked on the thread that
/// created the gate, which needs an event loop.
class HostGate : public QObject {
public:
    static constexpr qsizetype maxOpenQuestions = 16;

    explicit HostGate(QuestionContext context);

    [[nodiscard]] const HostRules &rules() const { return m_rules; }
    /// For any other thread; it waits for the answer. Callers with one destination share one question.
    [[nodiscard]] Admission admit(const Destination &destination);
    /// What admit() would say, or nothing where it would have to wait for a person.
    [[nodiscard]] std::optional<Admission> admitWithoutAsking(const Destination &destination);
    /// Withdraws the open questions. Those who wait, and all who would, are refused.
    void close();
    /// Before the first admit(): refuses every destination for this reason, whatever is listed.
    void refuseAll(const Message &reason) { m_refusalOfAll = reason; }
    [[nodiscard]] bool refusesAll() const { return !m_refusalOfAll.isEmpty(); }

private:
    struct Question {
        Destination destination;
        std::promise<Admission> promise;
        std::shared_future<Admission> answer = promise.get_future().share();
        bool isOpen = true;
        QDeadlineTimer expiry{QDeadlineTimer::Forever};
    };

    [[nodiscard]] std::optional<Admission> byRule(const Destination &destination) const;
    [[nodiscard]] std::optional<Admission> byGrant(const Destination &destination) const;
    void ask(const std::shared_ptr<Question> &question);
    void settle(Question &question, const ApprovalRequest &request, const ApprovalAnswer &answer);

    QuestionContext m_context;
    HostRules m_rules;
    Message m_refusalOfAll;
    std::mutex m_mutex;
    QHash<QString, std::shared_ptr<Question>> m_questions;
    qsizetype m_openQuestions = 0;
    bool m_isClosed = false;
};

} // namespace cordon
