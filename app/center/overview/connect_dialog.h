#pragma once

#include "app/center/widgets/async_task.h"
#include "core/agents/profile.h"
#include "core/editing/editor.h"

#include <QDialog>

namespace cordon::center {

namespace Ui {
class ConnectDialog;
}

/// Shows every change that connecting or disconnecting an agent makes, and makes exactly those.
class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    enum class Direction { Connect, Disconnect };

    ConnectDialog(const Host &host, const AgentProfile &agent, Direction direction, QWidget *parent);
    ~ConnectDialog() override;

    void accept() override;

private:
    void showPlan(const Result<ConnectionPlan> &plan);
    void showImport(const Result<SettingsChange> &change);
    void showChange(int index);

    Host m_host;
    std::unique_ptr<Ui::ConnectDialog> m_ui;
    ConnectionPlan m_plan;
    SettingsChange m_import; // Of the agent's own allow rules and added folders.
    AsyncTask m_task;
};

} // namespace cordon::center
