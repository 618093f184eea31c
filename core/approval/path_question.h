#pragma once

#include "core/approval/question.h"
#include "core/approval/question_context.h"
#include "core/audit/log.h"

#include <QObject>

namespace cordon {

struct WriteAnswer {
    Message refusal;        ///< Empty if the write is allowed.
    bool isSilence = false; ///< Nobody was there, or nobody answered.
};

/// Settles one question about a write, by a grant or by a person, and records the answer. It needs an event loop, and
/// destroying it withdraws the question.
class WriteQuestion : public QObject {
    Q_OBJECT

public:
    WriteQuestion(const QuestionContext &context, const AuditLog &log, QString run, QObject *parent = nullptr);

    /// `question` comes from writeRequest(). No signal comes before this has returned.
    void ask(ApprovalRequest question);

signals:
    void answered(const cordon::WriteAnswer &answer);

private:
    void conclude(const ApprovalRequest &question, const ApprovalAnswer &answer);

    const QuestionContext &m_context;
    const AuditLog &m_log;
    QString m_run;
};

} // namespace cordon
