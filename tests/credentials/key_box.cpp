#include "tests/credentials/key_box.h"

#include "core/base/json.h"

#include <QTcpServer>

namespace cordon::test {

KeyBox::KeyBox()
{
    environment.remove("SSH_AUTH_SOCK");
    environment.insert("PATH", path("~/bin") + ":/usr/bin:/bin");
    write("~/bin/ssh", "#!/bin/sh\nexec /usr/bin/ssh -F " + path("~/.ssh/config").toUtf8() + " \"$@\"\n", 0755);
    write("~/.ssh/config",
          ("IdentityFile " + path("~/.ssh/id") + "\nUserKnownHostsFile " + path("~/.ssh/known_hosts") +
           "\nGlobalKnownHostsFile /dev/null\n")
              .toUtf8(),
          0600);
    shell("ssh-keygen -q -N '' -C dummy -t ed25519 -f ~/.ssh/id; git config --global user.email t@example.org; "
          "git config --global user.name T");
    m_privateLine = read("~/.ssh/id").split('\n').value(4);
}

KeyBox::~KeyBox()
{
    if (exists("~/.gnupg"))
        call("/usr/bin/gpgconf", {"--kill", "all"});
}

void KeyBox::startServer()
{
    QTcpServer probe;
    QVERIFY(probe.listen(QHostAddress("127.0.0.2")));
    const quint16 port = probe.serverPort();
    probe.close();
    entry = "127.0.0.2:" + QString::number(port);
    repository = root + "/server/app.git";
    const QString settings = write(
        root + "/server/config",
        ("ListenAddress " + entry + "\nHostKey " + root + "/server/key\nAuthorizedKeysFile " + path("~/.ssh/id.pub") +
         "\nPidFile none\nStrictModes no\nUsePAM no\nPermitUserRC no\nPasswordAuthentication no\n"
         "KbdInteractiveAuthentication no\nAcceptEnv GIT_PROTOCOL\nSetEnv HOME=" +
         root + "/server\n")
            .toUtf8());
    // The server logs in an account of its own passwd file, whose home is the server's folder.
    shell(QString(
              "cd %1/server; ssh-keygen -q -N '' -t ed25519 -f key; "
              "echo \"[127.0.0.2]:%2 $(cat key.pub)\" > ~/.ssh/known_hosts; "
              "printf 'Host work\\nHostName 127.0.0.2\\nPort %2\\nUser dev\\n' >> ~/.ssh/config; "
              "printf '%s\\n' dev:*:$(id -u):$(id -g)::$PWD:/bin/sh sshd:*:65533:65533::/run/sshd:/bin/false > passwd; "
              "git clone -q --bare %3 app.git; cd %3; git remote add origin work:%4")
              .arg(root, QString::number(port), workspace, repository));
    start("/usr/bin/bwrap", {"--dev-bind", "/", "/", "--tmpfs", "/run", "--dir", "/run/sshd", "--ro-bind",
                             root + "/server/passwd", "/etc/passwd", "--unshare-pid", "--die-with-parent",
                             "/usr/sbin/sshd", "-D", "-E", root + "/server/log", "-f", settings});
    QVERIFY2(waitUntil([&] { return read(root + "/server/log").contains("Server listening"); }),
             read(root + "/server/log"));
}

void KeyBox::moveKeyToAgent()
{
    environment.insert("SSH_AUTH_SOCK", root + "/agent");
    start("/usr/bin/ssh-agent", {"-D", "-a", root + "/agent"});
    QVERIFY(waitUntil([&] { return exists(root + "/agent"); }));
    shell("ssh-add -q ~/.ssh/id; rm ~/.ssh/id");
}

QString KeyBox::makeGpgKey()
{
    environment.insert("GNUPGHOME", path("~/.gnupg"));
    return QString::fromUtf8(
               shell("mkdir -m 700 ~/.gnupg; gpg -q --batch --passphrase '' --quick-gen-key "
                     "\"$(git var GIT_COMMITTER_IDENT | cut -d '>' -f 1)>\" ed25519 sign never 2>/dev/null; "
                     "gpg -K --with-colons 2>/dev/null | grep ^fpr | cut -d : -f 10"))
        .trimmed();
}

Finished KeyBox::runAnswering(const QString &answer, const QString &script)
{
    if (!m_approver) {
        m_approver = &startCordon({"approvals", "watch", "--json"});
        QTest::qVerify(waitUntil([&] { return m_approver->canReadLine(); }), "the approver is ready", "", __FILE__,
                       __LINE__);
    }
    asked.clear();
    QProcess &run = startCordon({"run", "-c", script});
    run.closeWriteChannel();
    std::ignore = waitUntil([&] {
        while (m_approver->canReadLine()) {
            const Json question = Json::parse(m_approver->readLine().toStdString());
            if (stringAt(question, "type") != u"request")
                continue;
            asked << stringAt(question, "kind") + u' ' + QString::fromStdString(question["answers"].dump()) + u' ' +
                         stringAt(question, "summary");
            const Json reply{{"id", question["id"]}, {"answer", answer}};
            m_approver->write(QByteArray::fromStdString(reply.dump()) + '\n');
        }
        return run.state() == QProcess::NotRunning;
    });
    return finish(run);
}

void KeyBox::checkThatNoKeyIsSeen(const QByteArray &output) const
{
    const QByteArray seen =
        output + QByteArray::fromStdString(auditRecords().dump()) +
        attempt("env; git config --list; cat /proc/*/environ /proc/*/cmdline /dev/cordon/s*; ssh-add -L; gpg -K; "
                "find ~ $TMPDIR -type f -size -100k -exec cat {} + 2>&1");
    QVERIFY(m_privateLine.size() > 60);
    QVERIFY(!seen.contains(m_privateLine));
    QVERIFY(!seen.contains("(private-key"));
    QVERIFY(!seen.contains("SSH_AUTH_SOCK=/"));
}

} // namespace cordon::test
