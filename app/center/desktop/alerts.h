#pragma once

#include "app/center/desktop/notifier.h"
#include "app/center/widgets/async_task.h"
#include "core/audit/reader.h"

#include <QTimer>

namespace cordon::center {

class AppState;

/// Tells the desktop of a waiting request, of one that was missed, and of a blocked attempt to read a credential.
class Alerts : public QObject {
    Q_OBJECT

public:
    Alerts(AppState &state, const QDBusConnection &bus);

signals:
    void pageWanted(const QString &page, const QString &subject);

private:
    void announce(quint64 id);
    void lookForAttempts();

    AppState &m_state;
    Notifier m_notifier;
    std::optional<AuditSnapshot> m_seen;
    QTimer m_tick;
    AsyncTask m_looking;
};

} // namespace cordon::center
