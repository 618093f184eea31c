#include "core/run/pipeline.h"
#include "platform/unsupported/unsupported_backend.h"
#include "tests/doctor/clinic.h"

namespace cordon::test {

class NoBackendTest : public QObject {
    Q_OBJECT

private slots:
    void theSettingsDecide_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<bool>("runs");
        QTest::addColumn<QString>("protection");
        const auto row = [](const char *name, const QByteArray &members, bool runs, const QString &protection) {
            QTest::newRow(name) << members << runs << protection;
        };
        row("default", "", false, "problem required");
        row("required", R"("availability": "required",)", false, "problem required");
        row("optional", R"("availability": "optional",)", true, "warning optional");
        row("failIfUnavailable", R"("failIfUnavailable": false,)", true, "warning optional");
        row("strict beats optional", R"("availability": "optional", "allowUnsandboxedCommands": false,)", false,
            "problem strict");
        row("an excluded command", R"("excludedCommands": ["touch"],)", true, "problem required");
        row("strict beats excluded", R"("excludedCommands": ["touch"], "allowUnsandboxedCommands": false,)", false,
            "problem strict");
    }

    void theSettingsDecide()
    {
        QFETCH(QByteArray, members);
        QFETCH(bool, runs);
        QFETCH(QString, protection);
        for (const bool isMissing : {true, false}) {
            const Clinic clinic;
            if (isMissing)
                clinic.useBubblewrap("/nothing", members);
            else
                clinic.useStandIn(Clinic::failing("bwrap: setting up uid map: Permission denied"), members);
            for (int time = 0; time < 2; ++time) {
                const Finished run = clinic.cordon({"run", "-c", "touch ran"});
                QCOMPARE(run.status, runs ? 0 : 125);
                QCOMPARE(clinic.exists("ran"), runs);
                if (members.startsWith("\"excluded") && runs)
                    continue;
                VERIFY_CONTAINS(run.err, "cordon doctor");
                VERIFY_CONTAINS(run.err, runs ? "runs without a sandbox" : "cordon: ");
                QVERIFY(!runs || !run.err.contains("did not run"));
            }
            QCOMPARE(clinic.verdict("protection"), protection);
        }
    }

    void aProjectCannotMakeTheSandboxOptional()
    {
        const Clinic clinic;
        clinic.useBubblewrap("/nothing");
        clinic.write(".cordon/settings.json", R"({"sandbox": {"availability": "optional"}})");
        QCOMPARE(clinic.cordon({"run", "-c", "touch ran"}).status, 125);
        QVERIFY(!clinic.exists("ran"));
    }

    void anOptionalRunIsReviewedAsOneOnTheHost()
    {
        const Clinic clinic;
        clinic.settings(R"({"guard": {"allowed_commands": []}, "sandbox": {"bwrapPath": "/nothing",
                            "failIfUnavailable": false, "autoAllowBashIfSandboxed": true}})");
        QCOMPARE(clinic.cordon({"run", "-c", "touch ran"}).status, 126);
        QVERIFY(!clinic.exists("ran"));
    }

    void leavingStillGoesToAPerson()
    {
        const Clinic clinic;
        clinic.useBubblewrap("/nothing");
        QCOMPARE(clinic.cordon({"run", "--unsandboxed", "-c", "touch ran"}).status, 126);
        clinic.useBubblewrap("/nothing", R"("allowUnsandboxedCommands": false,)");
        QCOMPARE(clinic.cordon({"run", "--unsandboxed", "-c", "touch ran"}).status, 125);
        QVERIFY(!clinic.exists("ran"));
    }

    void allElseWorks()
    {
        const Clinic clinic;
        clinic.useBubblewrap("/nothing");
        for (const char *command : {"config show", "trust show", "toolchains", "audit list", "check -c ls", "ps"}) {
            const Finished finished = clinic.cordon(QString(command).split(u' ') << "--json");
            QVERIFY2(finished.status == 0 && !finished.json().is_null(), command + (": " + finished.all()));
        }
    }

    void theUnsupportedBackendRefusesUnlessOptional()
    {
        const Clinic clinic;
        RunRequest request{.text = "touch ran", .currentFolder = clinic.workspace};
        clinic.settings(R"({"guard": {"mode": "off"}})");
        QCOMPARE(runCommand(clinic.host(), UnsupportedBackend(), request).status(), StatusFailed);
        QVERIFY(!clinic.exists("ran"));

        clinic.settings(R"({"guard": {"mode": "off"}, "sandbox": {"availability": "optional"}})");
        const RunOutcome outcome = runCommand(clinic.host(), UnsupportedBackend(), request);
        QCOMPARE(outcome.status(), 0);
        QVERIFY(!outcome.sandboxed && clinic.exists("ran"));
    }
};

CORDON_TEST(NoBackendTest)

} // namespace cordon::test

#include "no_backend_test.moc"
