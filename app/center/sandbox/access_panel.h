#pragma once

#include "app/center/widgets/async_task.h"
#include "core/doctor/access_check.h"

#include <QFrame>

namespace cordon::center {

class SettingsSession;
namespace Ui {
class AccessPanel;
}

/// Answers "can it read, write or reach this?" under a session's draft.
class AccessPanel : public QFrame {
    Q_OBJECT

public:
    AccessPanel(const SettingsSession &session, QWidget *parent);
    ~AccessPanel() override;

    void ask(const QString &subject);

private:
    void check();
    void showReport(const Result<AccessReport> &report);

    std::unique_ptr<Ui::AccessPanel> m_ui;
    const SettingsSession &m_session;
    AsyncTask m_checking;
};

} // namespace cordon::center
