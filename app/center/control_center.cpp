#include "app/center/control_center.h"

#include "app/center/approvals/approval_popup.h"
#include "app/center/main_window.h"
#include "app/center/single_instance.h"
#include "app/i18n/language.h"
#include "core/approval/queue.h"
#include "core/base/paths.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace cordon::center {

using namespace std::chrono_literals;

ControlCenter::ControlCenter(const Host &host, const Opening &opening) : m_state(host, opening.workspace)
{
    applyTheme(m_state.preferences().theme);
    installLanguage(m_state.preferences().language);
    m_popup = std::make_unique<ApprovalPopup>(m_state);
    connect(m_popup.get(), &ApprovalPopup::trustChangesWanted, this,
            [this](const QString &workspace) { showWindow(workspace, "trust"); });

    // Questions come in bursts, so an approver without a window waits a little for the next.
    m_idle.setInterval(30s);
    connect(&m_idle, &QTimer::timeout, this, [this] {
        if (!isNeeded())
            emit finished();
    });
    m_idle.start();
    connect(&m_state.approvals(), &ApprovalQueue::changed, &m_idle, qOverload<>(&QTimer::start));
    connect(&m_state.approvals(), &ApprovalQueue::changed, this, &ControlCenter::updateTray);
    connect(&m_state.approvals(), &ApprovalQueue::added, this, &ControlCenter::announce);
    connect(&m_state, &AppState::preferencesChanged, this, &ControlCenter::updateTray);

    m_state.listenForApprovals();
    open(opening);
    updateTray();
}

ControlCenter::~ControlCenter() = default;

void ControlCenter::open(const Opening &opening)
{
    m_idle.start();
    if (isLanguage(opening.language))
        installLanguage(opening.language);
    if (!opening.onlyApprover)
        showWindow(opening.workspace, opening.page);
}

void ControlCenter::showWindow(const QString &workspace, const QString &page)
{
    if (!m_window) {
        m_window = std::make_unique<MainWindow>(m_state);
        connect(m_window.get(), &MainWindow::quitRequested, this, &ControlCenter::quit);
        const auto finishUnlessNeeded = [this] {
            if (!isNeeded())
                emit finished();
        };
        connect(m_window.get(), &MainWindow::closed, this, finishUnlessNeeded, Qt::QueuedConnection);
    }
    const QStringList recent = m_state.preferences().recentWorkspaces;
    if (!workspace.isEmpty())
        m_window->openWorkspace(workspace);
    else if (const auto last = std::ranges::find_if(recent, isFolder);
             m_state.workspace().isEmpty() && last != recent.end())
        m_window->openWorkspace(*last);
    if (!page.isEmpty() || !m_window->currentPage())
        m_window->openPage(page.isEmpty() ? "overview" : page);
    m_window->present();
}

void ControlCenter::announce(quint64 id)
{
    updateTray();
    // The command stays out of it: notifications are shown on locked screens, and may take text for markup.
    const bool isFirst = m_state.approvals().waiting().first().id == id;
    if (m_tray && isFirst && !(m_window && m_window->isActiveWindow()))
        m_tray->showMessage("Cordon", tr("A command waits for your approval."), themedIcon("cordon"));
}

void ControlCenter::updateTray()
{
    const auto waiting = static_cast<int>(m_state.approvals().waiting().size());
    if ((waiting == 0 && !m_state.preferences().staysInTray) || !QSystemTrayIcon::isSystemTrayAvailable()) {
        if (m_tray)
            m_tray->hide();
        return;
    }
    if (!m_tray) {
        m_trayMenu = std::make_unique<QMenu>();
        m_trayMenu->addAction({}, this, [this] { showWindow({}, {}); });
        m_trayMenu->addAction({}, this, &ControlCenter::quit);
        m_tray = std::make_unique<QSystemTrayIcon>(themedIcon("cordon"));
        m_tray->setContextMenu(m_trayMenu.get());
        connect(m_tray.get(), &QSystemTrayIcon::messageClicked, m_popup.get(), &ApprovalPopup::bringForward);
        connect(m_tray.get(), &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
            if (reason == QSystemTrayIcon::Trigger && m_popup->isVisible())
                m_popup->bringForward();
            else if (reason == QSystemTrayIcon::Trigger)
                showWindow({}, {});
        });
    }
    m_trayMenu->actions().at(0)->setText(tr("Open Cordon"));
    m_trayMenu->actions().at(1)->setText(tr("Quit"));
    m_tray->setToolTip(waiting > 0 ? tr("%n request(s) waiting", nullptr, waiting) : "Cordon");
    m_tray->show();
}

void ControlCenter::quit()
{
    if (!m_window || !m_window->isVisible() || m_window->close())
        emit finished();
}

bool ControlCenter::isNeeded() const
{
    return (m_window && m_window->isVisible()) || !m_state.approvals().waiting().isEmpty() ||
           (m_tray && m_tray->isVisible());
}

} // namespace cordon::center
