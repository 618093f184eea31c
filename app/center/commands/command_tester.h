#pragma once

#include "app/center/widgets/async_task.h"
#include "core/run/run_plan.h"

#include <QFrame>

namespace cordon::center {

class SettingsSession;
namespace Ui {
class CommandTester;
}

/// Reviews a command as it is typed, under a session's draft. It colours each segment and names its rule.
class CommandTester : public QFrame {
    Q_OBJECT

public:
    CommandTester(SettingsSession &session, QWidget *parent);
    ~CommandTester() override;

    void setCommand(const QString &command);

private:
    void review();
    void showPlan(const RunPlan &plan);
    void showSegments(const Verdict &verdict);

    std::unique_ptr<Ui::CommandTester> m_ui;
    SettingsSession &m_session;
    AsyncTask m_reviewing;
    QStringList m_suggestedRules;
};

} // namespace cordon::center
