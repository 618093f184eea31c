#include "tests/center/support/desk.h"

namespace cordon::test {

class StateTest : public QObject {
    Q_OBJECT

private slots:
    void followsOutsideEdits()
    {
        const World world;
        world.settings("{}");
        const center::AppState state(world.host(), world.workspace);
        QVERIFY(waitUntil([&] { return state.context(); }));

        world.write(".cordon/settings.json", R"({"guard": {"denied_commands": ["git push"]}})");
        QVERIFY(waitUntil([&] { return state.context() && !state.context()->settings.guard.deniedCommands.empty(); }));

        const QString file = world.settings("{\n  broken");
        QVERIFY(waitUntil([&] { return state.error() && state.error()->line == 2; }));
        QCOMPARE(state.error()->file, file);
        QVERIFY(!state.context());
    }

    void dropsStaleResults()
    {
        center::AsyncTask job;
        QList<int> delivered;
        for (const int number : {1, 2, 3})
            job.start([number] { return number; }, [&](int result) { delivered << result; });
        center::AsyncTask::waitForAll();
        QVERIFY(waitUntil([&] { return !job.isBusy(); }));
        QCOMPARE(delivered, QList<int>{3});
    }
};

CORDON_TEST(StateTest)

} // namespace cordon::test

#include "state_test.moc"
