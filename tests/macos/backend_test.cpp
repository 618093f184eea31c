#include "core/base/unique_fd.h"
#include "core/base/wait_for.h"
#include "core/run/pipeline.h"
#include "platform/macos/seatbelt_backend.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

#include <QFile>
#include <fcntl.h>
#include <sys/ioctl.h>

namespace cordon::test {
namespace {

// Cordon's side of the backend, with a sandbox-exec that notes its options and confines nothing.
class Mac : public World {
public:
    explicit Mac(const QByteArray &failure = {})
        : backend(write("~/bin/sandbox-exec",
                        "#!/bin/sh\n" + failure + "\nwhile [ \"$1\" != -- ]; do printf '%s\\n' \"$1\" >> " +
                            path("~/options").toUtf8() + "; shift; done\nshift\nexec \"$@\"\n",
                        0755))
    {
        settings(R"({"guard": {"mode": "off"}, "sandbox": {"network": {"strictAllowlist": true}}})");
    }

    [[nodiscard]] RunOutcome run(const QByteArray &script, const QByteArrayList &assignments = {}) const
    {
        return runCommand(host(), backend, {.text = script, .assignments = assignments, .currentFolder = workspace});
    }

    SeatbeltBackend backend;
};

} // namespace

class SeatbeltBackendTest : public QObject {
    Q_OBJECT

private slots:
    void runsACommandUnderTheProfile()
    {
        const Mac mac;
        const RunOutcome outcome = mac.run("echo \"$TMPDIR\" > out; exit 7");
        QCOMPARE(outcome.status(), 7);
        QVERIFY(outcome.sandboxed);
        VERIFY_CONTAINS(mac.read("~/options"), "(deny default)");
        VERIFY_CONTAINS(mac.read("~/options"), u'=' + mac.workspace + u'\n');
        VERIFY_CONTAINS(mac.read("out"), mac.host().cacheFolder + "/tmp/");
        VERIFY_CONTAINS(mac.read("~/options"), '=' + mac.read("out"));
        QCOMPARE(mac.run("kill -TERM $$").status(), 143);
    }

    void missingNamesAreProtectedByTheProfileAlone()
    {
        const Mac mac;
        mac.initRepository();
        mac.write("~/.claude/settings.json", "{}");
        QCOMPARE(mac.run("test ! -e .claude -a ! -e .git/commondir").status(), 0);
        VERIFY_CONTAINS(mac.read("~/options"), mac.path(".claude"));
    }

    void theProxyListensOnThePortThatTheProfileOpens()
    {
        const Mac mac;
        const RunOutcome outcome = mac.run("test -x \"$GIT_SSH_COMMAND\" && printf %s \"${http_proxy##*:}\" > port && "
                                           "curl -s http://unlisted.test/ > out");
        QCOMPARE(outcome.status(), 0);
        VERIFY_CONTAINS(mac.read("out"), "Blocked by Cordon network policy:");
        VERIFY_CONTAINS(mac.read("~/options"), "(remote tcp \"localhost:" + mac.read("port") + "\")");
        QCOMPARE(outcome.violations.size(), 1);
    }

    void passesOnNoDescriptorAndNoLoaderVariable()
    {
        const Mac mac;
        const UniqueFd secret(::open(QFile::encodeName(mac.write("~/secret", "")), O_RDONLY));
        QCOMPARE(mac.run("ls -l /dev/fd/ > out; env >> out", {"DYLD_INSERT_LIBRARIES=x", "KEPT=1"}).status(), 0);
        VERIFY_CONTAINS(mac.read("out"), "KEPT=1");
        VERIFY_LACKS(mac.read("out"), "/secret");
        VERIFY_LACKS(mac.read("out"), "DYLD_");
    }

    void theProcessGroupEndsWithTheCommand()
    {
        const Mac mac;
        QCOMPARE(mac.run("exec 9> lock; flock 9; sleep 600 > /dev/null 2>&1 &").status(), 0);
        mac.shell("flock -w 60 lock true");
    }

    void aRefusedProfileIsCordonsFailure()
    {
        const Mac mac("echo 'sandbox-exec: sandbox_apply: Operation not permitted' >&2; exit 71");
        const RunOutcome outcome = mac.run("touch ran");
        QCOMPARE(outcome.status(), StatusFailed);
        VERIFY_CONTAINS(outcome.message.english(), "sandbox_apply");
        QVERIFY(!mac.exists("ran"));
        QCOMPARE(mac.backend.examine(mac.host(), {}, mac.workspace).value(0).cause, "nested");
    }

    void theDoctorSaysThatItIsUntested()
    {
        const Mac mac;
        QCOMPARE(mac.backend.examine(mac.host(), {}, mac.workspace).value(0).cause, "untested");
        QCOMPARE(SeatbeltBackend("/nothing").examine(mac.host(), {}, {}).value(0).cause, "sandbox-exec-missing");
    }

    void onATerminalTheCommandGetsItsOwn()
    {
        const Mac mac;
        const UniqueFd users(::posix_openpt(O_RDWR | O_NOCTTY));
        const winsize size{31, 97};
        QCOMPARE(::ioctl(users.get(), TIOCSWINSZ, &size), 0);
        Launch launch{{"/bin/sh", "-c", "tty > name; stty size < /dev/tty > size"}, mac.environment, {}, mac.workspace};
        launch.streams.fill(Launch::ownTerminal);
        launch.userTerminal = users.get();
        const auto job = mac.backend.start(launch, {mac.host(), {}, mac.workspace, FilePolicy()});
        VERIFY_OK(job);
        UniqueFd master;
        connect(job->get(), &Job::terminalOpened, [&](int descriptor) { master.reset(descriptor); });
        QCOMPARE(waitFor(**job, &Job::finished).kind, JobEnd::Kind::Exited);
        QCOMPARE(mac.read("size"), "31 97\n");
        QCOMPARE(mac.read("name").trimmed(), ::ptsname(master.get()));
        VERIFY_CONTAINS(mac.read("~/options"), '=' + mac.read("name"));
    }
};

CORDON_TEST(SeatbeltBackendTest)

} // namespace cordon::test

#include "backend_test.moc"
