#pragma once

#include "app/center/sessions/undo_dialog.h"
#include "core/undo/session_report.h"

#include <QWidget>

namespace cordon::center {

class AuditModel;
class ProcessesView;
namespace Ui {
class SessionView;
}

/// One session as it goes on: its timeline, the changes of the whole or of one run, and undo.
class SessionView : public QWidget {
    Q_OBJECT

public:
    SessionView(Host host, QWidget *parent);
    ~SessionView() override;

    /// With a `run`, that one is selected.
    void open(const QString &session, const QString &run);
    /// Reads again whatever may have changed.
    void catchUp();
    void retranslate();

signals:
    void closed();
    void recordWanted(const QString &run);

private:
    void loadReport();
    void loadChanges();
    void loadSteps();
    void showReport();
    void showLists();
    void showChanges();
    void showSteps();
    void followSelection();
    void fillUndoMenu();
    void offer(UndoDialog::Step step, const UndoRequest &request, const QString &title);
    void end();

    Host m_host;
    std::unique_ptr<Ui::SessionView> m_ui;
    AuditModel *m_timeline;
    ProcessesView *m_processes;
    SessionReport m_report;
    SessionSteps m_steps;
    QString m_run;       // The selected one; empty for the whole session.
    QString m_wantedRun; // To be selected once it is listed.
    ChangeReport m_changes;
    qint64 m_logSize = -1;
    int m_reloadsDue = 0;
    AsyncTask m_loadingReport;
    AsyncTask m_loadingChanges;
    AsyncTask m_loadingSteps;
    AsyncTask m_ending;
};

} // namespace cordon::center
