#pragma once

#include "core/guard/judge/judge.h"

#include <QFrame>

namespace cordon::center {

class SettingsSession;
namespace Ui {
class JudgeTrial;
}

/// Puts one question to the judge that a session's draft describes, when the user presses the button.
class JudgeTrial : public QFrame {
    Q_OBJECT

public:
    JudgeTrial(const SettingsSession &session, QWidget *parent);
    ~JudgeTrial() override;

private:
    void start();
    void stop();
    void showAnswer(const JudgeAnswer &answer);

    std::unique_ptr<Ui::JudgeTrial> m_ui;
    const SettingsSession &m_session;
    std::unique_ptr<Judge> m_judge;
};

} // namespace cordon::center
