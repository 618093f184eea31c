#include "app/center/desktop/alerts.h"
#include "app/center/desktop/autostart.h"
#include "app/center/desktop/tray.h"
#include "core/approval/queue.h"
#include "tests/center/support/desk.h"
#include "tests/support/box.h"

#include <QDBusMessage>
#include <QSignalSpy>

namespace cordon::test {

/// Takes the place of the desktop's notification server, on a real bus of the test's own.
class NotificationServer : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    QStringList shown;
    QList<uint> closed;

public slots:
    // NOLINTBEGIN(readability-identifier-naming): D-Bus names these.
    uint Notify(const QString &, uint, const QString &, const QString &title, const QString &body, const QStringList &,
                const QVariantMap &, int)
    {
        shown << title + u'\n' + body;
        return static_cast<uint>(shown.size());
    }
    void CloseNotification(uint id) { closed << id; }

signals:
    // NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): moc names them anew.
    void ActionInvoked(uint id, const QString &action);
    // NOLINTEND(readability-identifier-naming)
};

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void notifiesOfRequestsAndOfAttemptsOnCredentials()
    {
        Box box;
        box.settings(R"({"guard": {"allowed_commands": ["cat"]}})");
        box.write("~/.aws/credentials", canary);
        QProcess &daemon = box.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
        QVERIFY(waitUntil([&] { return daemon.canReadLine(); }));
        const QString address = daemon.readLine().trimmed();
        QDBusConnection serverBus = QDBusConnection::connectToBus(address, "server");
        NotificationServer server;
        QVERIFY(
            serverBus.registerObject("/org/freedesktop/Notifications", &server, QDBusConnection::ExportAllContents));
        QVERIFY(serverBus.registerService("org.freedesktop.Notifications"));

        Desk desk(box, "doctor");
        const center::Alerts alerts(desk.state, QDBusConnection::connectToBus(address, "window"));
        const QSignalSpy wanted(&desk.state, &center::AppState::answerWanted);
        desk.state.listenForApprovals();
        QProcess &run = box.startCordon({"run", "--agent", "claude", "-c", "API_TOKEN=hunter2hunter2 tool '<b>'"});
        QVERIFY(waitUntil([&] { return !server.shown.isEmpty(); }));
        VERIFY_CONTAINS(server.shown.first(), "Claude Code asks, in work");
        VERIFY_CONTAINS(server.shown.first(), "tool '&lt;b&gt;'");
        VERIFY_LACKS(server.shown.first(), "hunter2");
        QVERIFY(waitUntil([&] {
            emit server.ActionInvoked(1, "default");
            return !wanted.isEmpty();
        }));
        run.kill();
        QVERIFY(waitUntil([&] { return server.closed == QList<uint>{1}; }));

        VERIFY_LACKS(box.run("cat ~/.aws/credentials").all(), canary);
        QVERIFY(waitUntil([&] { return server.shown.last().contains("~/.aws/credentials"); }));
    }

    void theTrayTellsTheState()
    {
        const World world;
        world.settings(R"({"sandbox": {"enabled": false}, "guard": {"mode": "off"}})");
        Desk desk(world, "overview");
        const center::Tray tray(desk.state);
        QVERIFY(waitUntil([&] { return tray.stateLines() == QStringList{"You are not protected"}; }));
    }

    void startsAtLoginOnRequest()
    {
        const World world;
        QVERIFY(!center::startsAtLogin(world.host()));
        VERIFY_OK(center::setStartsAtLogin(world.host(), true));
        QVERIFY(center::startsAtLogin(world.host()));
        VERIFY_CONTAINS(world.read("~/.config/autostart/cordon.desktop"), "cordon-center\" --tray\n");
        VERIFY_OK(center::setStartsAtLogin(world.host(), false));
        QVERIFY(!world.exists("~/.config/autostart/cordon.desktop"));
    }
};

CORDON_TEST(DesktopTest)

} // namespace cordon::test

#include "desktop_test.moc"
