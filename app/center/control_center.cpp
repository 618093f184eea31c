#include "app/center/control_center.h"

#include "app/center/approvals/approval_popup.h"
#include "app/center/desktop/alerts.h"
#include "app/center/desktop/tray.h"
#include "app/center/main_window.h"
#include "app/center/single_instance.h"
#include "app/i18n/language.h"
#include "core/approval/queue.h"
#include "core/base/paths.h"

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

    m_tray = std::make_unique<Tray>(m_state);
    connect(m_tray.get(), &Tray::pageWanted, this, [this](const QString &page) { showWindow({}, page); });
    connect(m_tray.get(), &Tray::quitWanted, this, &ControlCenter::quit);
    m_alerts = std::make_unique<Alerts>(m_state, QDBusConnection::sessionBus());
    connect(m_alerts.get(), &Alerts::pageWanted, this,
            [this](const QString &page, const QString &subject) { showWindow({}, page, subject); });

    m_state.listenForApprovals();
    open(opening);
}

ControlCenter::~ControlCenter() = default;

void ControlCenter::open(const Opening &opening)
{
    m_idle.start();
    if (isLanguage(opening.language))
        installLanguage(opening.language);
    if (opening.inTray)
        m_tray->keep();
    if (!opening.onlyApprover)
        showWindow(opening.workspace, opening.page);
}

void ControlCenter::showWindow(const QString &workspace, const QString &page, const QString &subject)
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
        m_window->openPage(page.isEmpty() ? "overview" : page, subject);
    m_window->present();
}

void ControlCenter::quit()
{
    if (!m_window || !m_window->isVisible() || m_window->close())
        emit finished();
}

bool ControlCenter::isNeeded() const
{
    return (m_window && m_window->isVisible()) || !m_state.approvals().waiting().isEmpty() || m_tray->isShown();
}

} // namespace cordon::center
