#pragma once

#include "core/approval/question.h"
#include "core/approval/question_context.h"

#include <QObject>

namespace cordon {

struct PathAnswer {
    Message refusal;                         ///< Empty if it is allowed.
    DecidedBy decidedBy = DecidedBy::Nobody; ///< Error for a yes that could not be recorded.

    /// Nobody was there, or nobody answered.
    [[nodiscard]] bool isSilence() const { return decidedBy == DecidedBy::Nobody || decidedBy == DecidedBy::Timeout; }
};

/// Settles one question about reading or writing a path, by a grant or by a person, and records the answer. It needs an
/// event loop, and destroying it withdraws the question.
class PathQuestion : public QObject {
    Q_OBJECT

public:
    enum class Use { Read, Write };

    /// `run` is empty for an agent's file tool.
    PathQuestion(const QuestionContext &context, Use use, QString run, QObject *parent = nullptr);

    /// `path` is real. No grant follows from the answer, or gives it, if `onlyOnce` is set.
    [[nodiscard]] ApprovalRequest requestAbout(const QString &path, const Message &risk, bool onlyOnce = false) const;
    /// No signal comes before this has returned.
    void ask(const ApprovalRequest &question, bool mayUseTerminal = false);
    /// Waits in an event loop of its own.
    [[nodiscard]] PathAnswer askAndWait(const ApprovalRequest &question, bool mayUseTerminal = false);

signals:
    void answered(const cordon::PathAnswer &answer);

private:
    void conclude(const ApprovalRequest &question, const ApprovalAnswer &answer);

    const QuestionContext &m_context;
    Use m_use;
    QString m_run;
};

} // namespace cordon
