#pragma once

#include <QDBusConnection>
#include <QHash>
#include <QObject>

#include <functional>

namespace cordon::center {

/// The desktop's notifications, over D-Bus. With no bus or no server, nothing shows and nothing fails.
class Notifier : public QObject {
    Q_OBJECT

public:
    struct Note {
        QString title;
        QString text;               ///< Plain text.
        std::function<void()> open; ///< What a click on it does.
    };

    explicit Notifier(const QDBusConnection &bus);

    /// It takes the place of an earlier one with this key.
    void show(const QString &key, const Note &note);
    void withdraw(const QString &key);

private slots:
    void activate(uint id);
    void forget(uint id);

private:
    struct Shown {
        uint id = 0; // The server's. It is 0 until the server has answered.
        quint64 turn = 0;
        std::function<void()> open;
    };

    void close(uint id);

    QDBusConnection m_bus;
    QHash<QString, Shown> m_shown;
    quint64 m_turn = 0;
};

} // namespace cordon::center
