#include "core/base/json.h"
#include "tests/support/box.h"

#include <QLocalServer>
#include <QTcpServer>
#include <csignal>

namespace cordon::test {

class ProcessesTest : public QObject {
    Q_OBJECT

    // Most of a run's behaviour is the same on the host.
    static void addPlaces()
    {
        QTest::addColumn<QByteArray>("sandbox");
        QTest::newRow("sandbox") << QByteArray();
        QTest::newRow("host") << QByteArray(R"("enabled": false)");
    }

    static QByteArray viaShell(const Box &box, const QString &script)
    {
        return box.shell("cordon() { " + builtProgram("cordon") + " \"$@\"; }; " + script);
    }

private slots:
    void streamsAndStatusPassThrough_data() { addPlaces(); }
    void streamsAndStatusPassThrough()
    {
        QFETCH(QByteArray, sandbox);
        const Box box(sandbox);
        QByteArray data;
        for (int index = 0; index < 1 << 20; ++index)
            data += static_cast<char>(index * 7);
        const Finished result = box.run("tee /dev/stderr; exit 7", {}, data);
        QVERIFY(result.out == data && result.err == data);
        QCOMPARE(result.status, 7);
        QCOMPARE(box.run("kill -SEGV $$").status, 128 + SIGSEGV);
        QCOMPARE(box.cordon({"run", "--", "no-such-program"}).status, 127);
        QCOMPARE(box.cordon({"run", "--", "./app.txt"}).status, 125);
        QCOMPARE(viaShell(box, "cordon run -c 'for i in {1..200}; do echo $i; echo $i >&2; done' 2>&1 | uniq | wc -l"),
                 "200\n");
        QCOMPARE(viaShell(box, "cordon run -c yes 2>&1 | head -1; echo ${PIPESTATUS[0]}"), "y\n141\n");
    }

    void argumentsAreBytes_data() { addPlaces(); }
    void argumentsAreBytes()
    {
        QFETCH(QByteArray, sandbox);
        const Box box(sandbox);
        QCOMPARE(
            viaShell(box,
                     R"(cordon run printf '[%s]' $'\xff' '' --json; cordon run --env A=$'\xfe' -c $'echo \xfd$A')"),
            "[\xff][][--json]\xfd\xfe\n");
    }

    void noStartupFileIsRead_data() { addPlaces(); }
    void noStartupFileIsRead()
    {
        QFETCH(QByteArray, sandbox);
        Box box(sandbox);
        box.environment.insert("BASH_ENV", box.write("~/.bashrc", "echo sourced"));
        box.environment.insert("SSH_CLIENT", "x");
        QCOMPARE(box.run("echo ran").all(), "ran\n");
    }

    void signalsReachTheCommand_data() { addPlaces(); }
    void signalsReachTheCommand()
    {
        QFETCH(QByteArray, sandbox);
        Box box(sandbox);
        for (const int number : {SIGTERM, SIGINT, SIGHUP, SIGUSR1}) {
            QProcess &run = box.startCordon(
                {"run", "-c", QString("trap 'exit 3' %1; echo up; while sleep 0.05; do :; done").arg(number)});
            QVERIFY(waitUntil([&] { return run.canReadLine(); }));
            ::kill(static_cast<pid_t>(run.processId()), number);
            QCOMPARE(finish(run).status, 3);
        }
    }

    void timeLimitEndsEvenAStubbornCommand_data() { addPlaces(); }
    void timeLimitEndsEvenAStubbornCommand()
    {
        QFETCH(QByteArray, sandbox);
        const Box box(sandbox);
        QCOMPARE(box.run("trap '' TERM; sleep 600", {"--timeout", "0.5", "--report", "r.json"}).status, 124);
        QCOMPARE(stringAt(*parseJson(box.read("r.json")), "outcome"), "timed-out");
        QCOMPARE(stringAt(box.auditRecords().back(), "outcome"), "timed-out");
    }

    // The pipe to `cat` ends only once no process of the run holds it.
    void nothingOutlivesAKilledSupervisor_data() { addPlaces(); }
    void nothingOutlivesAKilledSupervisor()
    {
        QFETCH(QByteArray, sandbox);
        const Box box(sandbox);
        QCOMPARE(
            box.shell(
                "for delay in 0.{001,004,008,012,016,020,025,030,040,060,100,300}; do { " + builtProgram("cordon") +
                " run -c 'sleep 600 & sleep 600' & sleep $delay; kill -9 $!; } 2>/dev/null | cat; done; echo none"),
            "none\n");
    }

    void detachedChildEndsWithTheRun()
    {
        const Box box;
        QCOMPARE(viaShell(box, "cordon run -c 'setsid sleep 600 & echo started' | cat"), "started\n");
    }

    void commandHasNoPrivilegesAndNoOtherDescriptors()
    {
        const Box box;
        QCOMPARE(
            viaShell(
                box,
                "cordon run -c 'ls /proc/$$/fd; grep -c \"^Cap.*0\\{16\\}\" /proc/self/status;"
                " echo /proc/[0-9]*; readlink /proc/1/fd/0 || unshare -U true || echo refused' 7<~ 9>>~/log 2>/dev/null"),
            "0\n1\n2\n5\n/proc/1 /proc/2\nrefused\n");
    }

    void inputFileCannotBeWrittenAndKeepsItsRest()
    {
        const Box box;
        box.write("~/list", "a\nb\n");
        QCOMPARE(viaShell(box, "{ cordon run -c 'read -r x; echo $x'; cat; } < ~/list"), "a\nb\n");
        QCOMPARE(viaShell(box, "cordon run -c 'echo x > /proc/self/fd/0; echo started' < ~/list;"
                               " cordon run -c 'touch /proc/self/fd/0/planted; echo started' < ~ 2>/dev/null"),
                 "started\nstarted\n");
        QVERIFY(box.read("~/list") == "a\nb\n" && !box.exists("~/planted"));
        QCOMPARE(viaShell(box, "cordon run -c 'cat; echo closed' <&- 2>&-"), "closed\n");
    }

    void hostsSocketsAreOutOfReach()
    {
        const Box box;
        QTcpServer tcp;
        QLocalServer inWorkspace;
        QLocalServer abstract;
        abstract.setSocketOptions(QLocalServer::AbstractNamespaceOption);
        QVERIFY(tcp.listen(QHostAddress::LocalHost) && inWorkspace.listen(box.path("host.sock")) &&
                abstract.listen(box.root));
        const QByteArray output = box.attempt(Box::python(QString(R"(
import os, socket
os.symlink('host.sock', 'link.sock')
os.link('host.sock', 'twin.sock')
own = socket.create_server('own.sock', family=socket.AF_UNIX)
os.replace('twin.sock', 'own.sock')
for address in ('host.sock', 'link.sock', 'own.sock', '\0%1'):
    print(socket.socket(socket.AF_UNIX).connect_ex(address) != 0, end=' ')
print(socket.socket().connect_ex(('127.0.0.1', %2)) != 0, end=' ')
for make in (lambda: socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM), lambda: socket.socket(socket.AF_UNIX, socket.SOCK_RAW),
             lambda: socket.socket(socket.AF_VSOCK)):
    try: make()
    except OSError: print(True, end=' ')
)")
                                                              .arg(box.root)
                                                              .arg(tcp.serverPort())));
        QVERIFY2(output.startsWith(QByteArray("True ").repeated(8)), output);
        VERIFY_CONTAINS(output, "connecting to the socket " + box.path("host.sock"));
        QVERIFY(!tcp.hasPendingConnections() && !inWorkspace.hasPendingConnections() &&
                !abstract.hasPendingConnections());
    }

    void ownServerAnswersAtTheAddressThatItPrints()
    {
        const Box box;
        QCOMPARE(box.works("/usr/bin/python3 -m http.server 3000 > /dev/null 2>&1 & "
                           "curl -sf --retry 30 --retry-connrefused --retry-delay 1 http://0.0.0.0:3000/app.txt"),
                 "one\n");
    }

    void ownSocketsWork()
    {
        const Box box;
        box.write("sockets.py", R"(
import ctypes, multiprocessing, os, socket, threading
def connect(address): socket.socket(socket.AF_UNIX).connect(address)
if __name__ == '__main__':
    with multiprocessing.get_context('forkserver').Pool(2) as pool: print(pool.map(abs, [-4]))
    web = socket.create_server(('127.0.0.1', 0))
    socket.create_connection(web.getsockname())
    servers = [socket.create_server(name, family=socket.AF_UNIX) for name in ('a.sock', '\0abstract', '/dev/shm/s')]
    os.rename('a.sock', 'b.sock')
    ctypes.CDLL(None).prctl(4, 0, 0, 0, 0)  # As ssh-agent does, to be not dumpable.
    for address in ('b.sock', '\0abstract', '/dev/shm/s', f'/proc/self/fd/{os.open(".", os.O_PATH)}/b.sock'): connect(address)
    full = socket.create_server('full.sock', family=socket.AF_UNIX, backlog=0)
    connect('full.sock')
    waiting = threading.Thread(target=connect, args=('full.sock',))
    waiting.start()
    waiting.join(0.1)
    connect('b.sock')
    full.accept()
    waiting.join()
    servers[0].close()
    try: connect('b.sock')
    except ConnectionRefusedError: print('dead')
)");
        QCOMPARE(box.works("/usr/bin/python3 sockets.py"), "[4]\ndead\n");
    }
};

CORDON_TEST(ProcessesTest)

} // namespace cordon::test

#include "processes_test.moc"
