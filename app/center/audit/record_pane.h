#pragma once

#include "app/center/widgets/async_task.h"
#include "core/approval/proposal.h"
#include "core/audit/reader.h"

#include <QWidget>

namespace cordon::center {

class AppState;
namespace Ui {
class RecordPane;
}

/// One record in full, beside the others of its run: the command, its connections, blocks and exit.
class RecordPane : public QWidget {
    Q_OBJECT

public:
    RecordPane(AppState &state, QWidget *parent);
    ~RecordPane() override;

    void showRecord(const AuditSnapshot &snapshot, const AuditRow &row);
    void clear();
    void retranslate();

signals:
    void sessionWanted(const QString &session, const QString &run);

private:
    struct Details;
    void showDetails(const Details &details);

    AppState &m_state;
    std::unique_ptr<Ui::RecordPane> m_ui;
    QString m_session;
    QString m_run;
    QString m_text;
    RuleProposal m_proposal;
    AsyncTask m_loading;
};

} // namespace cordon::center
