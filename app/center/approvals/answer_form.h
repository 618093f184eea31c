#pragma once

#include "core/approval/question.h"

#include <QWidget>

#include <memory>

namespace cordon::center {

namespace Ui {
class AnswerForm;
}

/// What goes with an answer: the rules that it would keep, a sentence that says so, and a note for the agent.
class AnswerForm : public QWidget {
    Q_OBJECT

public:
    /// What a person has typed.
    struct Draft {
        QString rules;
        QString note;
    };

    explicit AnswerForm(QWidget *parent = nullptr);
    ~AnswerForm() override;

    /// Without a draft, it starts from the request's own rules.
    void setRequest(const ApprovalRequest &request, const std::optional<Draft> &draft, const QString &home);
    /// `lasts` is Once, Session, Project or Always.
    void setDuration(AnswerScope lasts);

    [[nodiscard]] Draft draft() const;
    /// Nothing if the request takes no such answer for the chosen duration.
    [[nodiscard]] std::optional<ApprovalAnswer> answer(bool allows) const;
    [[nodiscard]] bool takesText(const QWidget *widget) const;

signals:
    void typed();
    /// Enter was pressed in the note.
    void noteFinished();

private:
    void showWhatIsKept();
    [[nodiscard]] QString describe(const ApprovalAnswer &answer) const;
    [[nodiscard]] QStringList editedRules() const;

    std::unique_ptr<Ui::AnswerForm> m_ui;
    ApprovalRequest m_request;
    AnswerScope m_lasts = AnswerScope::Once;
    QString m_home;
};

} // namespace cordon::center
