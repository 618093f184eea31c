#include "app/center/desktop/notifier.h"

#include <QDBusMessage>
#include <QDBusPendingReply>

namespace cordon::center {
namespace {

constexpr const char *notificationService = "org.freedesktop.Notifications";
constexpr const char *notificationPath = "/org/freedesktop/Notifications";

QDBusMessage notificationCall(const QString &method, const QVariantList &arguments)
{
    QDBusMessage call =
        QDBusMessage::createMethodCall(notificationService, notificationPath, notificationService, method);
    call.setArguments(arguments);
    return call;
}

} // namespace

Notifier::Notifier(const QDBusConnection &bus) : m_bus(bus)
{
    m_bus.connect({}, notificationPath, notificationService, "ActionInvoked", this, SLOT(activate(uint)));
    m_bus.connect({}, notificationPath, notificationService, "NotificationClosed", this, SLOT(forget(uint)));
}

void Notifier::show(const QString &key, const Note &note)
{
    const uint replaced = m_shown.value(key).id;
    m_shown[key] = {replaced, ++m_turn, note.open};
    // Notification servers read the body as markup, so it is escaped. The title is always plain text.
    const QString body = QString(note.text).replace(u'&', "&amp;").replace(u'<', "&lt;").replace(u'>', "&gt;");
    const QDBusMessage call =
        notificationCall("Notify", {"Cordon", replaced, "cordon", note.title, body, QStringList{"default", tr("Show")},
                                    QVariantMap{{"desktop-entry", "cordon"}}, -1});
    auto *pending = new QDBusPendingCallWatcher(m_bus.asyncCall(call), this);
    connect(pending, &QDBusPendingCallWatcher::finished, this, [this, pending, key, turn = m_turn] {
        pending->deleteLater();
        const QDBusPendingReply<uint> reply = *pending;
        const uint id = reply.isValid() ? reply.value() : 0;
        if (m_shown.value(key).turn == turn)
            m_shown[key].id = id;
        else if (m_shown.value(key).id != id)
            close(id);
    });
}

void Notifier::withdraw(const QString &key)
{
    close(m_shown.take(key).id);
}

void Notifier::activate(uint id)
{
    const auto shown = std::ranges::find(std::as_const(m_shown), id, &Shown::id);
    if (shown != m_shown.cend())
        std::function(shown->open)();
}

void Notifier::forget(uint id)
{
    m_shown.removeIf([id](const auto &entry) { return entry.value().id == id; });
}

void Notifier::close(uint id)
{
    if (id != 0)
        m_bus.send(notificationCall("CloseNotification", {id}));
}

} // namespace cordon::center
