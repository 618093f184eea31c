#include "app/center/sandbox/home_view.h"

#include "app/center/editing/settings_session.h"
#include "app/center/widgets/cells.h"
#include "app/center/widgets/empty_state.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/run/run_plan.h"
#include "core/workspace/context.h"
#include "platform/platform.h"

#include <QEvent>

namespace cordon::center {

HomeView::HomeView(const SettingsSession &session, QWidget *parent)
    : QTreeWidget(parent), m_session(session), m_empty(EmptyState::over(this))
{
    setObjectName("homeEntries");
    setColumnCount(3);
    setRootIsDecorated(false);
    setUpList(this, 2);
    connect(&session, &SettingsSession::changed, this, &HomeView::survey);
}

void HomeView::showEvent(QShowEvent *event)
{
    QTreeWidget::showEvent(event);
    survey();
}

void HomeView::changeEvent(QEvent *event)
{
    QTreeWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange)
        survey();
}

void HomeView::survey()
{
    m_surveying.cancel();
    setAccessibleName(tr("HOME as commands see it"));
    setHeaderLabels({tr("Path"), tr("Access"), tr("Why it is there")});
    if (!isVisible())
        return;
    const Result<Context> context = m_session.context();
    if (!context)
        return showEntries(context.error(), {});
    if (context->workspace.isEmpty())
        return showEntries(Error{msg("ToolchainsPage", "Choose a workspace first: what is readable depends on it.")},
                           {});
    m_surveying.start(
        [context = *context]() -> Result<QList<HomeEntry>> {
            const Result<FilePolicy> policy = filePolicyFor(context, platformBackend());
            if (!policy)
                return policy.error();
            return homeEntries(*policy);
        },
        [this, home = realPath(context->host.home)](const auto &entries) { showEntries(entries, home); });
}

void HomeView::showEntries(const Result<QList<HomeEntry>> &entries, const QString &home)
{
    clear();
    m_empty->setContent("lock", tr("Commands see nothing in HOME"));
    if (!entries)
        return m_empty->setContent("warning", tr("HOME cannot be shown"), entries.error().text());
    for (const HomeEntry &entry : *entries) {
        setCells(new QTreeWidgetItem(this),
                 {visible(withTilde(entry.path, home)), accessText(entry.kind), entry.reason.text()});
    }
}

QString HomeView::accessText(HomeEntry::Kind kind)
{
    switch (kind) {
    case HomeEntry::Kind::Writable:
        return tr("Writable");
    case HomeEntry::Kind::ReadOnly:
        return tr("Read-only");
    case HomeEntry::Kind::Copy:
        return tr("A copy");
    case HomeEntry::Kind::ShowsThrough:
        return tr("Shows through");
    case HomeEntry::Kind::Layer:
        return tr("In the layer");
    }
    return {};
}

} // namespace cordon::center
