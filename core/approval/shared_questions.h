#pragma once

#include "core/approval/question.h"
#include "core/approval/question_context.h"

#include <QDeadlineTimer>
#include <QMultiHash>
#include <QObject>
#include <future>
#include <memory>
#include <mutex>

namespace cordon {

/// What one of a run's threads needs an answer to.
struct SharedQuestion {
    QString key; ///< Callers with the same key share one question, and its answer while that holds.
    /// Whether a rule or a grant allows it. This is called under the lock, since otherwise what was granted just now
    /// could be asked about again. It is called once more after a yes.
    std::function<bool()> isGranted;
    std::function<ApprovalRequest()> request;
    bool isForOneAct = false; ///< A yes then allows only the caller who asked.
    QList<int> withdrawals;   ///< The question is withdrawn when one of these descriptors becomes ready to read.
};

struct SharedAnswer {
    enum class Outcome {
        Granted, ///< Nobody had to be asked.
        Answered,
        Withdrawn, ///< Also if the run has ended.
        TooMany,
    };

    Outcome outcome = Outcome::Withdrawn;
    DecidedBy decidedBy = DecidedBy::Nobody;
    bool isYes = false;
    Message refusal; ///< Why an answer is no yes.
};

/// The questions that come up on the threads of a running command. They are asked on the thread that created this,
/// which needs an event loop. A person's "once" or refusal holds for the run. A grant is read again each time, so that
/// it can be revoked, and silence holds only long enough for a program's retries.
class SharedQuestions : public QObject {
public:
    static constexpr qsizetype maxOpen = 16;

    /// `context` must outlive this.
    explicit SharedQuestions(const QuestionContext &context) : m_context(context) {}

    /// For any other thread. It waits for the answer, which is kept with applyAnswer().
    [[nodiscard]] SharedAnswer ask(const SharedQuestion &question);
    /// What ask() would say, or nothing where it would have to wait for a person.
    [[nodiscard]] std::optional<SharedAnswer> answerWithoutAsking(const SharedQuestion &question);
    /// Withdraws the open questions, and all later ones.
    void close();

private:
    struct Asked {
        SharedQuestion question; ///< Its functions and descriptors are valid only while it is open.
        std::promise<SharedAnswer> promise;
        std::shared_future<SharedAnswer> answer = promise.get_future().share();
        bool isOpen = true;
        QDeadlineTimer expiry{QDeadlineTimer::Forever};
    };

    [[nodiscard]] std::shared_ptr<Asked> earlier(const SharedQuestion &question);
    void putToPerson(const std::shared_ptr<Asked> &asked);
    void settle(Asked &asked, const ApprovalRequest &request, const ApprovalAnswer &answer);
    void conclude(Asked &asked, const SharedAnswer &answer, QDeadlineTimer expiry);

    const QuestionContext &m_context;
    std::mutex m_mutex;
    QMultiHash<QString, std::shared_ptr<Asked>> m_asked;
    qsizetype m_open = 0;
    bool m_isClosed = false;
};

} // namespace cordon
