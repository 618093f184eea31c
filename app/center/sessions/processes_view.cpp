#include "app/center/sessions/processes_view.h"

#include "app/center/widgets/cells.h"
#include "app/center/widgets/empty_state.h"
#include "core/base/paths.h"
#include "platform/platform.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QPushButton>
#include <QTreeWidget>
#include <QUrl>

namespace cordon::center {

ProcessesView::ProcessesView(Host host, QWidget *parent)
    : QWidget(parent), m_host(std::move(host)), m_list(new QTreeWidget(this)), m_browse(new QPushButton(this)),
      m_stop(new QPushButton(this)), m_empty(EmptyState::over(m_list))
{
    m_list->setObjectName("processes");
    m_browse->setObjectName("browse");
    m_stop->setObjectName("stopProcess");
    m_list->setColumnCount(5);
    setUpList(m_list, 2);
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(m_browse);
    buttons->addWidget(m_stop);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->addWidget(m_list);
    column->addLayout(buttons);

    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &ProcessesView::showSelection);
    connect(m_browse, &QPushButton::clicked, this, [this] {
        for (const int port : selectedRow().process.sharedPorts)
            QDesktopServices::openUrl(QUrl("http://localhost:" + QString::number(port)));
    });
    connect(m_stop, &QPushButton::clicked, this, [this] {
        if (const Result<> asked = requestStop(m_host, selectedRow().run.id); !asked)
            emit failed(asked.error());
    });
    connect(&m_tick, &QTimer::timeout, this, &ProcessesView::load);
    showSelection();
}

void ProcessesView::setSession(const QString &id)
{
    m_session = id;
    for (const int column : {0, 1})
        m_list->setColumnHidden(column, !id.isEmpty());
    showSessions({});
    load();
}

void ProcessesView::retranslate()
{
    m_list->setAccessibleName(tr("Processes and ports"));
    m_list->setHeaderLabels({tr("Session"), tr("Workspace"), tr("Process"), tr("Ports"), tr("Started")});
    m_browse->setText(tr("Open in the browser"));
    m_stop->setText(tr("Stop"));
    m_stop->setToolTip(tr("Stops all that the same command started."));
    m_empty->setContent({}, tr("No process is running"), tr("Servers that commands leave behind appear here."));
}

void ProcessesView::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    m_tick.start(1000);
    load();
}

void ProcessesView::load()
{
    if (!isVisible())
        return m_tick.stop();
    if (!m_listing.isBusy()) {
        m_listing.start([host = m_host] { return listSessionProcesses(host, platformBackend()); },
                        [this](const QList<SessionProcesses> &sessions) { showSessions(sessions); });
    }
}

void ProcessesView::showSessions(const QList<SessionProcesses> &sessions)
{
    m_rows.clear();
    QList<QVariant> keys;
    for (const SessionProcesses &session : sessions) {
        if (!m_session.isEmpty() && session.session != m_session)
            continue;
        for (const LiveRun &live : session.runs) {
            for (const RunProcess &process : live.processes) {
                m_rows.insert(process.id, {live.run, process});
                keys << process.id;
            }
        }
    }
    const QList<QTreeWidgetItem *> items = matchRows(m_list, keys);
    for (qsizetype index = 0; index < items.size(); ++index) {
        const Row row = m_rows.value(keys[index].toLongLong());
        QStringList ports;
        for (const int port : row.process.ports)
            ports << (row.process.sharedPorts.contains(port) ? tr("%1 (shared)").arg(port) : QString::number(port));
        setCells(items[index], {excerpt(row.run.session, 24), fileNameOf(row.run.workspace), row.process.command,
                                ports.join(", "), shortTime(row.run.started)});
    }
    showSelection();
}

void ProcessesView::showSelection()
{
    const Row row = selectedRow();
    m_stop->setEnabled(row.run.isRunning);
    m_browse->setEnabled(!row.process.sharedPorts.isEmpty());
}

ProcessesView::Row ProcessesView::selectedRow() const
{
    return m_rows.value(selectedKey(m_list).toLongLong());
}

} // namespace cordon::center
