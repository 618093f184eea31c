#pragma once

#include "app/center/widgets/async_task.h"
#include "core/background/session_processes.h"

#include <QTimer>
#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace cordon::center {

class EmptyState;

/// The processes of each session with their ports. It stops a process's run, and opens a shared port in the browser.
class ProcessesView : public QWidget {
    Q_OBJECT

public:
    ProcessesView(Host host, QWidget *parent);

    /// Shows only this session, or with an empty id all of them.
    void setSession(const QString &id);
    void retranslate();

signals:
    void failed(const cordon::Error &error);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Row {
        RunInfo run;
        RunProcess process;
    };

    void load();
    void showSessions(const QList<SessionProcesses> &sessions);
    void showSelection();
    [[nodiscard]] Row selectedRow() const;

    Host m_host;
    QString m_session;
    QTreeWidget *m_list;
    QPushButton *m_browse;
    QPushButton *m_stop;
    EmptyState *m_empty;
    QHash<qint64, Row> m_rows; ///< By the process's id on the host, which is the key in the list too.
    QTimer m_tick;
    AsyncTask m_listing;
};

} // namespace cordon::center
