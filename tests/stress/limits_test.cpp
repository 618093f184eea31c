#include "tests/support/box.h"

namespace cordon::test {

/// Each input is far past its limit, and far larger than the memory that Cordon gets.
class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void refusesUnderAMemoryCap_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        const auto row = [](const char *name, const QString &script, int status, const QString &said) {
            QTest::newRow(name) << script << status << said;
        };
        const QString run = "; cordon run -c 'touch ran'";
        const QString nested = "{ printf '{\"a\":'; head -c 3000000 /dev/zero | tr '\\0' '['; }";
        row("large settings", "truncate -s 8G ~/.config/cordon/settings.json" + run, 125, "larger than the limit");
        row("deep settings", nested + " > ~/.config/cordon/settings.json" + run, 125, "settings.json:1:");
        row("endless settings", "ln -sf /dev/zero ~/.config/cordon/settings.json" + run, 125, "not a regular file");
        row("git's configuration", "truncate -s 8G .git/config" + run, 125, "larger than the limit");
        row("protected content", "truncate -s 8G .mcp.json; cordon trust", 0, "256 MiB");
        for (const char *limit : {"7", "12", "31"})
            row(limit, QString("ulimit -n ") + limit + run, 125, "ulimit -n");
        row("endless hook input", "cordon hook claude < /dev/zero", 2, "larger than 64 MiB");
        row("deep hook input", nested + " | cordon hook claude", 2, "not valid JSON");
        row("an MCP message",
            R"({ head -c 600M /dev/zero; echo; echo '{"jsonrpc":"2.0","id":77,"method":"ping"}'; } | cordon mcp)", 0,
            "\"id\":77");
        row("a deep command", "cordon run -c 'touch ran; " + QString("$(").repeated(30'000) + "'", 126,
            "cordon approvals watch");
        row("a command that multiplies", "cordon check -c 'echo " + QString("{a,b}").repeated(200) + "'", 0, "ask");
        row("a line of the audit log",
            "cordon run -c true; truncate -s 600M ~/.local/share/cordon/audit/*; cordon run -c 'echo later'; "
            "cordon audit list",
            0, "echo later");
    }

    void refusesUnderAMemoryCap()
    {
        QFETCH(QString, script);
        QFETCH(int, status);
        QFETCH(QString, said);
        Box box;
        box.settings(R"({"guard": {"mode": "off", "denied_commands": ["rm"]}})");
        box.environment.insert("PATH", QFileInfo(builtProgram("cordon")).path() + ":/usr/bin:/bin");
        // AddressSanitizer reserves terabytes before the program starts.
        const QString cap = qEnvironmentVariableIsSet("ASAN_OPTIONS") ? "" : "ulimit -d 300000; ";
        const Finished result = box.call("bash", {"-c", cap + script});
        QVERIFY2(result.status == status, QByteArray::number(result.status) + ": " + result.all().left(2000));
        VERIFY_CONTAINS(result.all(), said);
        QVERIFY(!box.exists("ran"));
    }
};

CORDON_TEST(LimitsTest)

} // namespace cordon::test

#include "limits_test.moc"
