#pragma once

#include "app/center/widgets/async_task.h"
#include "core/approval/proposal.h"

#include <QDialog>

namespace cordon::center {

class AppState;
namespace Ui {
class RuleDialog;
}

/// Shows a proposed rule, lets the user edit it and choose its list, and adds it to their settings.
class RuleDialog : public QDialog {
    Q_OBJECT

public:
    RuleDialog(AppState &state, RuleProposal proposal, QWidget *parent);
    ~RuleDialog() override;

    void accept() override;

private:
    void showList();
    [[nodiscard]] QStringList items() const;

    AppState &m_state;
    RuleProposal m_proposal;
    std::unique_ptr<Ui::RuleDialog> m_ui;
    AsyncTask m_saving;
};

} // namespace cordon::center
