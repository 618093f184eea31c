#pragma once

#include "core/base/host.h"
#include "core/guard/judge/judge_prompt.h"
#include "core/guard/review.h"

#include <QObject>
#include <memory>

namespace cordon {

/// A longer command is not sent, since a server with a small context may cut it silently and judge only a part.
inline constexpr qsizetype maxJudgedCommandLength = 8 * 1024;

struct JudgeQuestion {
    QString command;
    QString folder;
    QString workspace;
    bool sandboxed = true;
    QStringList assignments; ///< As in ReviewRequest.

    [[nodiscard]] bool isTooLong() const
    {
        return command.size() + assignments.join(u' ').size() > maxJudgedCommandLength;
    }
};

struct JudgeAnswer {
    Decision decision = Decision::Ask;
    /// False when the model gave no valid verdict. The decision is then Ask.
    bool answered = false;
    /// The model's own words, or what went wrong. It never holds the key.
    Message reason;
};

/// Asks a model whether a command may run, one question at a time.
class Judge : public QObject {
    Q_OBJECT

public:
    /// The key comes from the host's environment. Nothing is set up before the first question.
    Judge(JudgeSettings settings, const Host &host, QObject *parent = nullptr);
    ~Judge() override;

    /// Cancels any earlier question. finished() follows exactly once, from the event loop and within
    /// `timeoutSeconds`, retries included. That holds for incomplete settings too.
    void ask(const JudgePrompt &prompt, const JudgeQuestion &question);
    /// No finished() follows. Destroying the judge cancels too.
    void cancel();

signals:
    void finished(const cordon::JudgeAnswer &answer);

private:
    class Exchange;

    void deliver(const JudgeAnswer &answer);

    JudgeSettings m_settings;
    QProcessEnvironment m_environment;
    std::unique_ptr<Exchange> m_exchange;
    quint64 m_question = 0; // An answer that was queued for an earlier question is dropped.
};

} // namespace cordon
