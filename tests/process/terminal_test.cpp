#include "tests/support/box.h"

#include <csignal>
#include <fcntl.h>
#include <pty.h>
#include <sys/ioctl.h>
#include <utmp.h>

namespace cordon::test {

/// An interactive bash on a terminal, as a user has it.
class UserShell {
public:
    explicit UserShell(const Box &box)
    {
        int slave = -1;
        const winsize size{24, 200, 0, 0};
        if (::openpty(&m_master, &slave, nullptr, nullptr, &size) != 0)
            qFatal("openpty failed");
        ::fcntl(m_master, F_SETFL, O_NONBLOCK);
        ::fcntl(m_master, F_SETFD, FD_CLOEXEC);
        QProcessEnvironment environment = box.environment;
        environment.insert("PATH", builtProgram("cordon").chopped(7) + ":/usr/bin:/bin");
        environment.insert("PS1", "ready> ");
        m_shell.setProcessEnvironment(environment);
        m_shell.setWorkingDirectory(box.workspace);
        m_shell.setChildProcessModifier([slave] {
            ::login_tty(slave);
            for (const int number : {SIGINT, SIGTSTP, SIGTTIN, SIGTTOU})
                std::signal(number, SIG_DFL);
        });
        m_shell.start("/bin/bash", {"--norc", "--noediting", "+o", "history", "-i"});
        m_shell.waitForStarted();
        ::close(slave);
    }

    ~UserShell()
    {
        ::close(m_master);
        m_shell.kill();
        m_shell.waitForFinished();
    }

    /// Types the keys, and waits until the screen shows `text`.
    bool shows(const QByteArray &keys, const QByteArray &text)
    {
        screen.clear();
        std::ignore = ::write(m_master, keys.data(), keys.size());
        return waitUntil([&] {
            std::array<char, 4096> bytes;
            screen.append(bytes.data(), std::max<ssize_t>(::read(m_master, bytes.data(), bytes.size()), 0));
            return screen.contains(text);
        });
    }

    void resize(unsigned short rows, unsigned short columns) const
    {
        const winsize size{rows, columns, 0, 0};
        ::ioctl(m_master, TIOCSWINSZ, &size);
    }

    QByteArray screen;

private:
    int m_master = -1;
    QProcess m_shell;
};

// Expected texts are computed by the command, so that the echo of what was typed cannot pass for them.
#define TYPE(keys, text) QVERIFY2(shell.shows(keys, text), shell.screen)

class TerminalTest : public QObject {
    Q_OBJECT

private slots:
    void commandHasItsOwnTerminal()
    {
        const Box box;
        UserShell shell(box);
        box.write("sizes.py", "import os, signal\nsignal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGWINCH])\n"
                              "os.system('stty size')\nsignal.sigwait([signal.SIGWINCH])\nos.system('stty size')");
        TYPE("before=$(stty -g); cordon run -c 'tty; read -r x </dev/tty; echo \"[$x]\"; python3 sizes.py; exec cat'\n",
             "/dev/pts/0\r\n");
        TYPE("typed\r", "[typed]\r\n24 200\r\n");
        shell.resize(30, 100);
        TYPE("", "30 100");
        TYPE("twice\r", "twice\r\ntwice\r\n");
        TYPE("\x03", "ready> ");
        TYPE("echo status $?; [ \"$before\" = \"$(stty -g)\" ] && echo same$((1+1))\n", "status 130\r\nsame2");
    }

    void controlZSuspendsAndFgContinues()
    {
        const Box box;
        UserShell shell(box);
        TYPE("cordon run -c 'echo up$((1+1)); read -r x; echo \"[$x]\"'\n", "up2");
        TYPE("\x1a", "Stopped");
        TYPE("echo shell$((1+1))\n", "shell2\r\n");
        TYPE("fg\n", "cordon run");
        TYPE("again\r", "[again]\r\nready> ");
    }

    void controlCEndsTheScriptAroundIt()
    {
        const Box box;
        box.write("loop.sh", "while :; do cordon run -c 'echo up; exec sleep 600'; done");
        UserShell shell(box);
        TYPE("bash loop.sh\n", "up");
        TYPE("\x03", "ready> ");
    }

    void commandWithPipedInputCanStillPrompt()
    {
        const Box box;
        UserShell shell(box);
        TYPE("echo a | cordon run -c 'echo up$((1+1)); read -r x </dev/tty; echo \"[$x$(cat)]\"'\n", "up2");
        TYPE("b\n", "[ba]\r\nready> ");
    }

    void commandCannotTypeIntoTheUsersTerminal()
    {
        const Box box;
        box.write("type.py",
                  "import fcntl, termios\nfor key in b'touch ~/typed\\n':\n"
                  "    try: fcntl.ioctl(0, termios.TIOCSTI, bytes([key]))\n    except OSError: print('no', end='')");
        UserShell shell(box);
        TYPE("cordon run python3 type.py; echo end$((1+1))\n", "nonoend2");
        TYPE("echo last$((1+1))\n", "last2");
        QVERIFY(!box.exists("~/typed"));
    }

    void backgroundCommandGetsNoKeys()
    {
        const Box box;
        UserShell shell(box);
        TYPE("cordon run -c 'echo up$((1+1)); cat > stolen' &\n", "up2");
        TYPE("echo mine$((1+1))\n", "mine2");
        TYPE("kill %1; wait; echo end$((1+1))\n", "end2");
        QCOMPARE(box.read("stolen"), "");
    }

    void pipelineKeepsTheTerminalsModes()
    {
        const Box box;
        UserShell shell(box);
        TYPE("cordon run -c 'echo up$((1+1)) >&2; cat' | tr a-z A-Z\n", "up2\r\n");
        TYPE("word\n\x04", "word\r\nWORD\r\nready> ");
    }
};

CORDON_TEST(TerminalTest)

} // namespace cordon::test

#include "terminal_test.moc"
