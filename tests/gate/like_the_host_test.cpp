#include "tests/support/box.h"

namespace cordon::test {

class LikeTheHostTest : public QObject {
    Q_OBJECT

private slots:
    void aScriptGivesTheHostsResult_data()
    {
        QTest::addColumn<QString>("script");
        const auto python = [](const char *name, const char *source) {
            QTest::newRow(name) << Box::python(QString("import os, socket, fcntl\n") + source);
        };
        for (
            const char *script : {
                "umask 027; touch a; mkdir b; mkfifo c; umask 0; touch d; stat -c %a a b c d; rm c",
                "mkfifo p; cat p & echo through > p; wait; rm p",
                "exec 3> a; echo 1 > /dev/fd/3; echo 2 >> /proc/$BASHPID/fd/3; echo 3 > /dev/stdout; rm a; echo 4 > /dev/fd/3",
                "ln -s $PWD/new absolute; ln -s absolute chain; echo 1 > chain; rm absolute; ln -s loop loop; echo 2 > loop",
                "echo 1 > a; ln a b; mv a c; echo 2 >> b; chmod 600 c; cat c; stat -c '%a %h' b",
                "mkdir d; rmdir . d/. d/.. app.txt; unlink d; mkdir d app.txt/x no/x; : > d; : > new/; mv d d/e; mv app.txt n/",
                "mkdir d; cd d; rmdir ../d; touch a; mkdir b",
                "printf '#!/bin/sh\\necho ran' > a; install a b; ./b; truncate -s 3 a; cp -a b c; tar cf - b | tar xf - --transform s/b/e/",
                "touch $'\\xff\\n*' && mv $'\\xff\\n*' $'\\xfe'; mkdir $'\\xfd'; echo 1 > $'\\xfd/\\xfc'; touch $(printf %0300d 0)",
                "echo 1 > $TMPDIR/a; mv $TMPDIR/a b; mv app.txt $TMPDIR/c; cat $TMPDIR/c; rm $TMPDIR/c",
            })
            QTest::newRow(script) << script;
        python("a socket", "os.mkdir('d')\n"
                           "for p in 'd/a', os.getcwd() + '/b':\n"
                           "    s = socket.socket(socket.AF_UNIX); s.bind(p); s.listen(); print(s.getsockname() == p)\n"
                           "    socket.socket(socket.AF_UNIX).connect(p); os.unlink(p)");
        python("a file without a name",
               "f = os.open('.', os.O_TMPFILE | os.O_WRONLY, 0o640); os.write(f, b'1')\n"
               "os.link(f'/proc/self/fd/{f}', 'a', src_dir_fd=os.open('.', 0)); os.fchmod(f, 0o600)");
        python(
            "flags",
            "f = os.open('app.txt', os.O_WRONLY | os.O_APPEND); print(fcntl.fcntl(f, fcntl.F_GETFL), os.get_inheritable(f))\n"
            "os.close(os.open('app.txt', os.O_TRUNC)); os.truncate('app.txt', 5); os.open('app.txt', os.O_CREAT | os.O_EXCL)");
        python(
            "a datagram pair",
            "a, b = socket.socketpair(type=socket.SOCK_DGRAM); a.send(b'1'); a.send(b'22'); print(b.recv(9), b.recv(9))");
    }

    void aScriptGivesTheHostsResult()
    {
        QFETCH(QString, script);
        Box box;
        box.shell("git clone -q . ../twin; mkdir ../tmp");
        const QString whole = "{ " + script + "; } 2>&1 | sed 's|^/bin/||'";
        const QByteArray inside = box.run("echo started; " + whole).out + box.tree();
        box.workspace = box.path("~/twin");
        QCOMPARE(inside, box.call("/bin/bash", {"-c", "TMPDIR=~/tmp; echo started; " + whole}).out + box.tree());
    }

    void aDatagramPairReachesNothingElse()
    {
        const Box box;
        const QString sender = Box::python("import socket; a, b = socket.socketpair(type=socket.SOCK_DGRAM)\n"
                                           "a.sendto(b'1', 'host.sock'); print(b.recv(9))");
        box.write("sender", sender.toUtf8());
        QCOMPARE(
            box.shell(
                Box::python(
                    "import socket, subprocess, sys\n"
                    "s = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM); s.bind('host.sock'); s.setblocking(False)\n"
                    "subprocess.run([sys.argv[1], 'run', '--', 'sh', 'sender'])\n"
                    "try: s.recv(9)\n"
                    "except BlockingIOError: print('nothing')") +
                u' ' + builtProgram("cordon")),
            "b'1'\nnothing\n");
    }

    void aFileWithANameElsewhereGetsItsOwnCopy()
    {
        const Box box;
        box.shell("for n in a b c; do echo store > ~/$n; ln ~/$n $n; done");
        box.works("echo more >> a; echo new > b; chmod 755 c");
        QCOMPARE(box.shell("cat a b c; stat -c %a c; cd; cat a b; stat -c %a c"),
                 "store\nmore\nnew\nstore\n755\nstore\nstore\n644\n");
    }

    void outputThatGoesToAFileOfTheHostCanBeOpenedAgain()
    {
        const Box box;
        QCOMPARE(box.shell(builtProgram("cordon") + " run -c 'echo 1 >> /dev/stdout' > ~/out; cat ~/out"), "1\n");
    }

    void theGateHasNoMoreRightsThanTheCommand()
    {
        const Box box;
        box.shell("mkdir closed; chmod 555 closed; chmod 444 app.txt");
        box.attempt("touch closed/a; echo 2 > app.txt; mknod null c 1 3; chmod 600 /dev/full");
        QCOMPARE(box.shell("git status -s; ls closed; stat -c %a /dev/full"), "666\n");
    }

    void aDeletedFileCannotBeChangedThroughAnOldDescriptor()
    {
        const Box box;
        box.attempt("exec 3< app.txt; rm app.txt; echo spoiled > /dev/fd/3");
        QCOMPARE(box.cordon({"undo"}).status, 0);
        QCOMPARE(box.read("app.txt"), "one\n");
    }
};

CORDON_TEST(LikeTheHostTest)

} // namespace cordon::test

#include "like_the_host_test.moc"
