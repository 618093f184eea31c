#include "tests/center/support/editing.h"

#include <QCheckBox>

namespace cordon::test {

class ToolchainsPageTest : public QObject {
    Q_OBJECT

private slots:
    void showsWhatIsFoundAndFollowsTheDraft()
    {
        World world;
        const QString bin = world.path("~/.nvm/versions/node/v22.0.0/bin");
        world.write(bin + "/node", "", 0755);
        world.environment.insert("PATH", bin + ":relative:/usr/bin");
        const QString file =
            world.settings(R"({"guard": {"mode": "off"}, "sandbox": {"toolchains": {"extra_paths": ["~/gone"]}}})");
        QCOMPARE(world.cordon({"run", "--agent", "claude", "-c", "echo"}).status, 0);
        world.environment.insert("PATH", "/usr/bin"); // As a menu would start the window.
        Desk desk(world, "toolchains");
        const auto node = [&] { return tableRows(&desk.window, "toolchains").filter("node | ").value(0); };
        QVERIFY(waitUntil([&] { return node().contains("Found, enabled"); }));
        QVERIFY2(node().endsWith("| nvm"), qPrintable(node()));
        QCOMPARE(tableRows(&desk.window, "hostPath")[0], bin + " | Got it | Gets it");
        VERIFY_CONTAINS(tableRows(&desk.window, "hostPath")[1], "It is relative");
        QCOMPARE(tableRows(settingRow(desk, "sandbox.toolchains.extra_paths")),
                 QStringList{"~/gone | Unavailable: it does not exist"});

        const QWidget *include = settingRow(desk, "sandbox.toolchains.include");
        child<QCheckBox>(include, "limit")->click();
        child<QCheckBox>(include, "node")->click();
        QVERIFY(waitUntil([&] { return node().contains("Found, not enabled"); }));
        QVERIFY(tableRows(&desk.window, "hostPath")[0].endsWith("Got it | Dropped"));
        pressSave(desk);
        VERIFY_CONTAINS(world.read(file), "\"rust\"");
        VERIFY_LACKS(world.read(file), "\"node\"");
    }
};

CORDON_TEST(ToolchainsPageTest)

} // namespace cordon::test

#include "toolchains_page_test.moc"
