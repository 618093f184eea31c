#include "core/base/paths.h"
#include "core/sandbox/trial.h"
#include "platform/linux/examination.h"
#include "platform/platform.h"
#include "tests/doctor/clinic.h"

#include <sys/syscall.h>

namespace cordon::test {
namespace {

constexpr const char *noNamespace = "bwrap: No permissions to create new namespace, likely because the kernel does not "
                                    "allow non-privileged user namespaces.";
constexpr const char *noProc = "bwrap: Can't mount proc on /newroot/proc: Operation not permitted";

// The real bubblewrap, under a filter whose listener is taken, as on WSL 2 with mirrored networking.
QByteArray bubblewrapWithoutNotification()
{
    return QByteArray(R"(#!/usr/bin/python3
import ctypes, os, struct, sys
libc = ctypes.CDLL(None)
allow_all = ctypes.create_string_buffer(struct.pack("HBBI", 6, 0, 0, 0x7FFF0000))
libc.prctl(38, 1, 0, 0, 0)
os.set_inheritable(libc.syscall(SECCOMP, 1, 8, struct.pack("HP", 1, ctypes.addressof(allow_all))), True)
os.execv("/usr/bin/bwrap", ["bwrap"] + sys.argv[1:])
)")
        .replace("SECCOMP", QByteArray::number(SYS_seccomp));
}

// Examines the stand-in on a system that has these files, each given as "PATH=CONTENT".
Findings examineOn(const Clinic &clinic, const QByteArray &standIn, const QStringList &files)
{
    for (const QString &file : files)
        clinic.write("~/system" + file.section(u'=', 0, 0), file.section(u'=', 1).toUtf8() + '\n');
    SandboxSettings settings;
    settings.bwrapPath = clinic.write("~/bin/bwrap", standIn, 0755);
    const QString helpers = parentOf(builtProgram("cordon-init"));
    return examineBubblewrap(*createBackend(helpers), emptyConfinement(clinic.host(), settings, clinic.workspace),
                             helpers, SystemFacts::read(clinic.path("~/system")));
}

} // namespace

class DoctorCausesTest : public QObject {
    Q_OBJECT

private slots:
    void tellsBubblewrapsFailuresApart_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("fix");
        const auto row = [](const char *name, const QString &words, const QStringList &files, const QString &cause,
                            const QString &fix) { QTest::newRow(name) << words << files << cause << fix; };
        row("AppArmor, at the loopback", "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted", {}, "apparmor",
            "apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict");
        row("AppArmor, at the map", "bwrap: setting up uid map: Permission denied", {}, "apparmor", "/usr/bin/bwrap");
        row("Debian's switch", noNamespace, {"/proc/sys/kernel/unprivileged_userns_clone=0"},
            "user-namespaces-disabled", "sysctl kernel.unprivileged_userns_clone=1");
        row("a chroot", "bwrap: Creating new namespace failed: Operation not permitted", {}, "user-namespaces-disabled",
            "chroot");
        row("the limit",
            "bwrap: Creating new namespace failed: nesting depth or /proc/sys/user/max_*_namespaces exceeded (ENOSPC)",
            {}, "user-namespaces-limit", "sysctl user.max_user_namespaces=");
        row("the kernel",
            "bwrap: Creating new namespace failed, likely because the kernel does not support user namespaces.", {},
            "user-namespaces-unsupported", "CONFIG_USER_NS");
        row("Docker's seccomp profile", noNamespace, {"/.dockerenv=", "/proc/self/status=Seccomp:\t2"},
            "container-seccomp", "seccomp=unconfined");
        row("Docker's /proc", noProc, {"/.dockerenv="}, "masked-proc", "systempaths=unconfined");
        row("Podman's /proc", noProc, {"/run/.containerenv="}, "masked-proc", "unmask=");
        row("Docker's AppArmor profile", "bwrap: Failed to make / slave: Permission denied", {"/.dockerenv="},
            "mounts-forbidden", "apparmor=unconfined");
        row("an option that it lacks", "bwrap: Unknown option --perms", {"/etc/os-release=ID=ubuntu\nID_LIKE=debian"},
            "bubblewrap-old", "sudo apt-get install bubblewrap");
        row("the same on Rocky", "bwrap: Unknown option --perms", {"/etc/os-release=ID_LIKE=\"rhel centos fedora\""},
            "bubblewrap-old", "sudo dnf install bubblewrap");
        row("WSL 1", "", {"/proc/sys/kernel/osrelease=4.4.0-19041-Microsoft"}, "wsl1", "--set-version");
    }

    void tellsBubblewrapsFailuresApart()
    {
        QFETCH(QString, words);
        QFETCH(QStringList, files);
        QFETCH(QString, cause);
        QFETCH(QString, fix);
        const Clinic clinic;
        const Findings findings = examineOn(clinic, Clinic::failing(words.toUtf8()), files);
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings[0].state, Finding::State::Problem);
        QCOMPARE(findings[0].cause, cause);
        QCOMPARE(findings[0].detail, words);
        VERIFY_CONTAINS(findings[0].fix.english() + findings[0].command, fix);
        QCOMPARE(clinic.call("bash", {"-n", "-c", findings[0].command}).status, 0);
    }

    void triesTheFlagsOfARealRun()
    {
        const Clinic clinic;
        clinic.useStandIn("#!/bin/sh\necho \"$@\" | sed 's/ --ro-bind .*//' >> " + clinic.path("~/calls").toUtf8() +
                          "\nexec /usr/bin/bwrap \"$@\"\n");
        QCOMPARE(clinic.cordon({"run", "-c", "echo ran"}).out, "ran\n");
        const QByteArray flags = clinic.read("~/calls");
        VERIFY_CONTAINS(flags, "--unshare-net");
        QCOMPARE(clinic.verdict("sandbox"), "good");
        QVERIFY(clinic.read("~/calls").mid(flags.size()).contains(flags));
    }

    void anUnknownFailureKeepsItsWords()
    {
        const Clinic clinic;
        clinic.useStandIn(Clinic::failing("bwrap: the moon is \x1b[31mfull"));
        QCOMPARE(clinic.verdict("sandbox"), "problem unknown");
        const Finished doctor = clinic.cordon({"doctor"});
        QCOMPARE(doctor.status, 1);
        VERIFY_CONTAINS(doctor.out, "the moon is \\x1b[31mfull");
    }

    void aBubblewrapThatOnlySucceedsIsNoSandbox()
    {
        const Clinic clinic;
        clinic.useStandIn("#!/bin/sh\nexit 0\n");
        QCOMPARE(clinic.verdict("sandbox"), "problem unknown");
    }

    void anOldVersionIsNamed()
    {
        const Clinic clinic;
        clinic.useStandIn(Clinic::failing("bwrap: something else", "0.4.1"));
        QCOMPARE(clinic.verdict("sandbox"), "problem bubblewrap-old");
        VERIFY_CONTAINS(stringAt(clinic.finding("sandbox"), "summary"), "0.4.1");

        clinic.useStandIn(
            "#!/bin/sh\n[ \"$1\" = --version ] && exec echo bubblewrap 0.6.1\nexec /usr/bin/bwrap \"$@\"\n");
        QCOMPARE(clinic.verdict("sandbox"), "warning bubblewrap-old");
        QCOMPARE(clinic.verdict("overlays"), "note bubblewrap-without-overlays");
        QCOMPARE(clinic.cordon({"doctor"}).status, 0);
    }

    void aMissingBubblewrapIsNamed()
    {
        const Clinic clinic;
        clinic.useBubblewrap(clinic.path("~/nothing"));
        QCOMPARE(clinic.verdict("sandbox"), "problem bubblewrap-path");

        clinic.settings("{}");
        const Finished doctor =
            clinic.call("bwrap", {"--dev-bind", "/", "/", "--ro-bind", "/dev/null", "/usr/bin/bwrap", "--setenv",
                                  "PATH", "/bin", builtProgram("cordon"), "doctor"});
        QCOMPARE(doctor.status, 1);
        VERIFY_CONTAINS(doctor.out, "bubblewrap is not installed");
    }

    void aMissingHelperIsNamed()
    {
        const Clinic clinic;
        const Findings findings = createBackend(clinic.home)->examine(clinic.host(), {}, clinic.workspace);
        QCOMPARE(findings.value(0).cause, "helper-missing");
    }

    void missingOverlaysAreOnlyANote()
    {
        const Clinic clinic;
        clinic.useStandIn("#!/bin/sh\ncase \"$*\" in --version) exec echo bubblewrap 0.11.0;;\n"
                          "*overlay*) echo \"bwrap: Can't make overlay mount: No such device\" >&2; exit 1;; esac\n"
                          "exec /usr/bin/bwrap \"$@\"\n");
        QCOMPARE(clinic.verdict("overlays"), "note no-overlays");
        VERIFY_CONTAINS(stringAt(clinic.finding("overlays"), "detail"), "No such device");
        QCOMPARE(clinic.verdict("sandbox"), "good");
    }

    void missingSeccompNotificationIsFoundByTrial()
    {
        const Clinic clinic;
        clinic.useStandIn(bubblewrapWithoutNotification());
        QCOMPARE(clinic.verdict("unix-sockets"), "warning no-seccomp-notification");
        // Only the stand-in lacks it, so the gate is expected. A run must not go on without.
        QCOMPARE(clinic.cordon({"run", "-c", "echo ran"}).status, 125);

        const QString wsl = "/proc/sys/kernel/osrelease=5.15.167.4-microsoft-standard-WSL2";
        VERIFY_CONTAINS(examineOn(clinic, bubblewrapWithoutNotification(), {wsl}).value(1).fix.english(), "NAT");
        const Finding yama =
            examineOn(clinic, bubblewrapWithoutNotification(), {"/proc/sys/kernel/yama/ptrace_scope=2"}).value(1);
        QCOMPARE(yama.cause, "ptrace-scope");
        QCOMPARE(yama.command, "sudo sysctl kernel.yama.ptrace_scope=1");
    }

    void insideCordonItSaysSo()
    {
        const Clinic clinic;
        clinic.settings(R"({"guard": {"mode": "off"}})");
        const Json report = clinic.cordon({"run", "--", builtProgram("cordon"), "doctor", "--json"}).json();
        QVERIFY(!memberAt(report, "checks").empty());
        QCOMPARE(stringAt(report["checks"][0], "cause"), "nested");
    }
};

CORDON_TEST(DoctorCausesTest)

} // namespace cordon::test

#include "causes_test.moc"
