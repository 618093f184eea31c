#include "app/center/desktop/alerts.h"

#include "app/center/app_state.h"
#include "app/center/approvals/request_view.h"
#include "app/center/widgets/cells.h"
#include "core/approval/queue.h"
#include "core/audit/redact.h"
#include "core/base/paths.h"
#include "core/doctor/secret_attempts.h"
#include "core/run/request.h"

namespace cordon::center {

Alerts::Alerts(AppState &state, const QDBusConnection &bus) : m_state(state), m_notifier(bus)
{
    connect(&state.approvals(), &ApprovalQueue::added, this, &Alerts::announce);
    connect(&state.approvals(), &ApprovalQueue::removed, this,
            [this](quint64 id) { m_notifier.withdraw(QString::number(id)); });
    connect(&state, &AppState::missed, this, [this](const MissedRequest &request) {
        m_notifier.show("missed", {tr("You missed a request from %1").arg(request.who), excerpt(request.about, 200),
                                   [this] { emit pageWanted("approvals", {}); }});
    });
    connect(&m_tick, &QTimer::timeout, this, &Alerts::lookForAttempts);
    m_tick.start(3000);
    lookForAttempts();
}

void Alerts::announce(quint64 id)
{
    const ApprovalRequest &request = m_state.approvals().find(id)->request;
    if (request.agent == QLatin1String(windowAgentName))
        return;
    // A notification can show on a locked screen, and has no button that allows.
    QStringList lines{excerpt(redacted(request.command), 200)};
    if (!request.traits().decidesStart || request.traits().isDanger)
        lines.prepend(excerpt(redacted(request.traits().sentence(request).text()), 200));
    m_notifier.show(QString::number(id),
                    {whoAsks(request), lines.join(u'\n'), [this, id] { emit m_state.answerWanted(id); }});
}

void Alerts::lookForAttempts()
{
    if (m_looking.isBusy())
        return;
    m_looking.start([host = m_state.host(), seen = m_seen] { return findSecretAttempts(host, seen); },
                    [this](const SecretAttempts &found) {
                        m_seen = found.logs;
                        if (found.attempts.isEmpty())
                            return;
                        const ViolationRecord &last = found.attempts.last();
                        m_notifier.show("secret", {tr("Cordon blocked an attempt to read credentials"),
                                                   excerpt(withTilde(last.target, m_state.host().home), 200),
                                                   [this, subject = last.run.isEmpty() ? last.target : last.run] {
                                                       emit pageWanted("audit", subject);
                                                   }});
                    });
}

} // namespace cordon::center
