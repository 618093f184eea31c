#include "core/doctor/doctor.h"
#include "platform/unsupported/unsupported_backend.h"
#include "tests/doctor/clinic.h"

namespace cordon::test {

class DoctorChecksTest : public QObject {
    Q_OBJECT

private slots:
    void aHealthySystemPassesAndIsLeftAsItWas()
    {
        const Clinic clinic;
        clinic.initRepository();
        clinic.write("~/.claude.json", "{}");
        const QByteArray before = clinic.shell("find . | sort");
        const Finished doctor = clinic.cordon({"doctor", "--json"});
        QVERIFY2(doctor.status == 0, doctor.all());
        QVERIFY(boolAt(doctor.json(), "ok") && boolAt(doctor.json(), "sandboxWorks"));
        QCOMPARE(stringAt(doctor.json(), "backend"), "bubblewrap");
        for (const char *check : {"sandbox", "unix-sockets", "protection", "settings", "state", "workspace", "trust"})
            QCOMPARE(clinic.verdict(check), "good");
        QCOMPARE(clinic.shell("find . | sort"), before);
    }

    void worksWithoutAWorkspace()
    {
        Clinic clinic;
        clinic.workspace = clinic.home;
        QCOMPARE(clinic.verdict("sandbox"), "good");
        QVERIFY(clinic.finding("trust").is_null());
    }

    void settingsThatDoNotLoadAreLocated()
    {
        const Clinic clinic;
        clinic.useStandIn(Clinic::failing("bwrap: setting up uid map: Permission denied"));
        const QString file = clinic.write(".cordon/settings.json", "{\n  \"sandbox\": nope\n}");
        QCOMPARE(clinic.verdict("settings"), "problem unloadable");
        VERIFY_CONTAINS(stringAt(clinic.finding("settings"), "summary"), file + ":2:");
        QCOMPARE(clinic.verdict("sandbox"), "problem apparmor");
    }

    void aMisspeltKeyIsAWarning()
    {
        const Clinic clinic;
        clinic.settings(R"({"sandbox": {"enabeld": true}})");
        QCOMPARE(clinic.verdict("settings"), "warning ineffective");
        QCOMPARE(clinic.cordon({"doctor"}).status, 0);
    }

    void aHostThatIsNoneIsAWarning()
    {
        const Clinic clinic;
        clinic.settings(R"({"sandbox": {"network": {"deniedDomains": ["a.example/path"]}}})");
        QCOMPARE(clinic.verdict("settings"), "warning ineffective");
    }

    void excludingEverythingNeedsConsentAndIsAProblem()
    {
        const Clinic clinic;
        clinic.settings("{}");
        QCOMPARE(clinic.cordon({"config", "exclude", "docker *"}).status, 0);
        QCOMPARE(clinic.cordon({"config", "exclude", "*"}).status, 1);
        VERIFY_LACKS(clinic.cordon({"check", "ls", "-l"}).out, "on the host");
        QCOMPARE(clinic.cordon({"config", "exclude", "*", "--accept-danger"}).status, 0);
        VERIFY_CONTAINS(clinic.cordon({"check", "ls", "-l"}).out, "on the host");
        QCOMPARE(clinic.verdict("protection"), "problem all-excluded");
    }

    void aDangerIsListedWithTheCommandThatEndsIt()
    {
        const Clinic clinic;
        QCOMPARE(clinic.cordon({"config", "add", "sandbox.network.allowedDomains", "*", "--accept-danger"}).status, 0);
        QCOMPARE(clinic.verdict("exceptions"), "warning danger");
        VERIFY_CONTAINS(clinic.cordon({"doctor"}).out, "cordon config remove sandbox.network.allowedDomains '*'");
    }

    void aStateFolderThatCannotBeWrittenGetsAFixThatWorks()
    {
        const Clinic clinic;
        clinic.write("~/.local/share/cordon/audit", "a file");
        const Json finding = clinic.finding("state");
        QCOMPARE(stringAt(finding, "cause"), "unwritable");
        clinic.shell(stringAt(finding, "command"));
        QCOMPARE(clinic.verdict("state"), "good");
        QCOMPARE(clinic.read("~/.local/share/cordon/audit.old"), "a file");
    }

    void aReadOnlyCacheIsAProblemForRootToo()
    {
        const Clinic clinic;
        clinic.write("~/.cache/keep", "");
        const QString cache = clinic.path("~/.cache");
        const Finished doctor =
            clinic.call("bwrap", {"--dev-bind", "/", "/", "--ro-bind", cache, cache, builtProgram("cordon"), "doctor"});
        QCOMPARE(doctor.status, 1);
        VERIFY_CONTAINS(doctor.out, "Read-only file system");
        VERIFY_CONTAINS(doctor.out, "XDG_CACHE_HOME");
    }

    void nothingIsWrittenToAStateFolderInTheWorkspace()
    {
        Clinic clinic;
        clinic.environment.insert("XDG_DATA_HOME", clinic.path("data"));
        QCOMPARE(clinic.verdict("settings"), "problem unloadable");
        QVERIFY(!clinic.exists("data"));
    }

    void followsTrust()
    {
        const Clinic clinic;
        clinic.write("AGENTS.md", "one");
        QCOMPARE(clinic.verdict("trust"), "note untrusted");
        const QString fingerprint = stringAt(clinic.cordon({"trust", "show", "--json"}).json(), "fingerprint");
        QCOMPARE(clinic.cordon({"trust", "approve", fingerprint}).status, 0);
        QCOMPARE(clinic.verdict("trust"), "good");
        clinic.write("AGENTS.md", "two");
        QCOMPARE(clinic.verdict("trust"), "warning changed");
    }

    void aProjectThatSwitchesHooksOffIsNamed()
    {
        const Clinic clinic;
        clinic.write(".claude/settings.json", R"({"disableAllHooks": true})");
        QCOMPARE(clinic.verdict("trust"), "warning hooks-off");
        VERIFY_CONTAINS(clinic.cordon({"doctor"}).out, "disableAllHooks");
    }

    void tellsWhetherAnAgentsHookIsActive()
    {
        const Clinic clinic;
        QVERIFY(clinic.finding("agent-claude").is_null());
        clinic.write("~/.claude/settings.json", "{}");
        QCOMPARE(clinic.verdict("agent-claude"), "warning disconnected");
        QCOMPARE(clinic.cordon({"connect", "claude", "--yes"}).status, 0);
        QCOMPARE(clinic.verdict("agent-claude"), "good");
        clinic.write(".claude/settings.json", R"({"disableAllHooks": true})");
        QCOMPARE(clinic.verdict("agent-claude"), "problem inactive");
        QCOMPARE(clinic.cordon({"doctor"}).status, 1);
    }

    void anIncompleteJudgeIsAWarning()
    {
        const Clinic clinic;
        clinic.settings(R"({"guard": {"mode": "auto"}})");
        QCOMPARE(clinic.verdict("judge"), "warning incomplete");
        const QByteArray server = "http://127.0.0.1:9";
        clinic.settings(R"({"guard": {"mode": "auto", "judge": {"model": "m", "baseUrl": ")" + server + R"("}}})");
        QCOMPARE(clinic.verdict("judge"), "good");
    }

    void aSandboxThatIsSwitchedOffNeedNotWork()
    {
        const Clinic clinic;
        clinic.useBubblewrap("/nothing", R"("enabled": false,)");
        QCOMPARE(clinic.verdict("sandbox"), "note bubblewrap-path");
        QCOMPARE(clinic.verdict("protection"), "warning sandbox-off");
        QCOMPARE(clinic.cordon({"doctor"}).status, 0);
    }

    void aSystemWithNoBackendIsNamed()
    {
        const Clinic clinic;
        const Diagnosis diagnosis = diagnose(clinic.host(), UnsupportedBackend(), clinic.workspace);
        QVERIFY(!diagnosis.sandboxWorks);
        QCOMPARE(diagnosis.findings.first().cause, "unsupported-system");
    }
};

CORDON_TEST(DoctorChecksTest)

} // namespace cordon::test

#include "checks_test.moc"
