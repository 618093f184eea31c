#include "core/base/json.h"
#include "core/credentials/ssh/ssh_request.h"
#include "tests/credentials/key_box.h"

namespace cordon::test {

class GitOverSshTest : public QObject {
    Q_OBJECT

    static QByteArray lending(const KeyBox &box, const QByteArray &use, const QByteArray &network = "{}")
    {
        return "\"network\": " + network + ", \"credentials\": {\"" + use + "\": [\"" +
               (box.entry + box.repository).toUtf8() + "\"]}";
    }

    static QByteArray remoteBranches(const KeyBox &box) { return box.shell("git -C " + box.repository + " branch -v"); }
    static bool wasContacted(const KeyBox &box) { return box.read(box.root + "/server/log").contains("Accepted"); }

private slots:
    void gitsOwnArgumentsAreRead()
    {
        const auto request = SshRequest::parse(
            {"-o", "SendEnv=GIT_PROTOCOL", "-6", "-p", "2222", "git@work", "git-receive-pack '~ana/my app.git'"});
        QVERIFY(request);
        QCOMPARE(request->target(), QStringList({"-6", "-p", "2222", "--", "git@work"}));
        QCOMPARE(request->remoteCommand(), "git-receive-pack '~ana/my app.git'");
    }

    void anyOtherUseOfSshIsNotLentTo_data()
    {
        QTest::addColumn<QByteArrayList>("arguments");
        const QByteArray fetch = "git-upload-pack 'a'";
        const QList<QByteArrayList> rows{{"work"},
                                         {"work", "id"},
                                         {"work", "git-upload-archive 'a'"},
                                         {"work", "id", fetch},
                                         {"-o", "ProxyCommand=true", "work", fetch},
                                         {"-oControlPath=x", "work", fetch},
                                         {"-F", "x", "work", fetch},
                                         {"-A", "work", fetch},
                                         {"-p", "0", "work", fetch},
                                         {"-p", "work", fetch},
                                         {"--", "-p", "1", "work", fetch},
                                         {"-oProxyCommand=true", fetch},
                                         {"a@-b", fetch},
                                         {"-l@b", fetch},
                                         {"`true`", fetch},
                                         {"$(true)@b", fetch},
                                         {"a/../b", fetch},
                                         {"a b", fetch},
                                         {"@b", fetch},
                                         {"work", fetch + "; true"},
                                         {"work", fetch + " 'b'"},
                                         {"work", "git-upload-pack '--help'"},
                                         {"work", "git-upload-pack 'a --help'"},
                                         {"work", "git-upload-pack 'a\nb'"},
                                         {"work", "git-upload-pack 'a&b'"},
                                         {"work", "git-upload-pack a"},
                                         {"work", "git-upload-pack ''"}};
        for (const QByteArrayList &row : rows)
            QTest::newRow(row.join('|').toPercentEncoding(" '|")) << row;
    }

    void anyOtherUseOfSshIsNotLentTo()
    {
        QFETCH(QByteArrayList, arguments);
        QVERIFY(!SshRequest::parse(arguments));
    }

    void aCloneUsesTheAliasAndTheAgent()
    {
        KeyBox box;
        box.startServer();
        box.moveKeyToAgent();
        box.shell("head -c 5000000 /dev/urandom > big; git add big; git commit -qm big; git push -q origin HEAD");
        box.configure(lending(box, "read"));
        const QByteArray output =
            box.works("git clone -q work:" + box.repository +
                      " $TMPDIR/c && cmp big $TMPDIR/c/big && "
                      "git -c protocol.version=0 fetch -q && GIT_TRACE_PACKET=1 git ls-remote 2>&1");
        VERIFY_CONTAINS(output, "version 2");
        VERIFY_CONTAINS(QString::fromStdString(box.auditRecords().dump()),
                        "Read the repository 127.0.0.2" + box.repository);
        box.checkThatNoKeyIsSeen(output);
    }

    void readingCoversNeitherAPushNorAnotherRepository()
    {
        KeyBox box;
        box.startServer();
        box.configure(lending(box, "read"));
        for (const QString &other : {box.root + "/server/other.git", box.repository + "/../other.git"})
            VERIFY_CONTAINS(box.attempt("git ls-remote work:" + other), "Blocked: acting as you");
        QVERIFY(!wasContacted(box));
        VERIFY_CONTAINS(box.attempt("git push origin HEAD:topic"), "create topic");
        VERIFY_LACKS(remoteBranches(box), "topic");
        box.works("git push -q origin HEAD"); // There is nothing to push.
    }

    void aPushAsksAboutItsCommits()
    {
        KeyBox box;
        box.startServer();
        box.configure(lending(box, "read"));
        const Finished pushed = box.runAnswering(
            "once", "git switch -qc topic; for n in 1 2 3; do head -c 900000 /dev/urandom > big; git add big; "
                    "git commit -qm c$n; done; git push -qu origin HEAD");
        QVERIFY2(pushed.status == 0, pushed.err);
        QCOMPARE(box.asked.size(), 1);
        QVERIFY2(box.asked[0].startsWith("credential ") && box.asked[0].contains("push 3 commits to topic"),
                 qPrintable(box.asked[0]));
        VERIFY_CONTAINS(remoteBranches(box), "c3");
        box.checkThatNoKeyIsSeen(pushed.all());
    }

    void whatIsIrreversibleAsksDespiteTheSettings()
    {
        KeyBox box;
        box.startServer();
        box.configure(lending(box, "write"));
        box.write(".env", "API_KEY=dummy-8f3a91c2\n");
        // A repository that Cordon does not know sends a pack that needs no other.
        box.works(
            "git clone -q . $TMPDIR/c; cd $TMPDIR/c; git remote set-url origin work:" + box.repository +
            "; for n in 3000 3001; do seq $n > app.txt; git commit -qam c$n; git push -q origin HEAD:topic || exit; done");
        for (const auto &[script, act] :
             {std::pair("git push -f origin HEAD:topic", "rewrite topic"),
              {"git push origin :topic", "delete topic"},
              {"git add -f .env; git commit -qm env; git push origin HEAD:leak", "to leak"}}) {
            QVERIFY(box.runAnswering("deny", script).status != 0);
            QCOMPARE(box.asked.size(), 1);
            VERIFY_CONTAINS(box.asked[0], act);
            VERIFY_LACKS(box.asked[0], "\"session\"");
        }
        VERIFY_CONTAINS(remoteBranches(box), "c3001");
        VERIFY_LACKS(remoteBranches(box), "leak");
        QCOMPARE(box.runAnswering("once", "git push -q origin :topic").status, 0);
        VERIFY_LACKS(remoteBranches(box), "topic");
    }

    void aPushOutlastsAServerThatHangsUp()
    {
        KeyBox box;
        box.startServer();
        box.configure(lending(box, "write"));
        box.write("~/bin/hasty",
                  "#!/bin/sh\ncase $* in -G*) ;; *) mkdir ~/once 2>/dev/null && exec <<END\n0000\nEND\nesac\n"
                  "ssh \"$@\" 2>/dev/null; touch ~/work/hung-up\n",
                  0755);
        box.write(".git/hooks/pre-push", "#!/bin/sh\nuntil [ -e hung-up ]; do sleep 0.05; done\n", 0755);
        box.shell("git config --global core.sshCommand hasty");
        QCOMPARE(box.run("git push -q origin HEAD:topic").status, 0);
        VERIFY_CONTAINS(remoteBranches(box), "topic");
    }

    void hostRulesHoldForTheRealHost()
    {
        KeyBox box;
        box.startServer();
        for (const char *network : {"{\"deniedDomains\": [\"127.0.0.2\"], \"allowedDomains\": [\"work\"]}",
                                    "{\"strictAllowlist\": true, \"allowedDomains\": [\"work\"]}"}) {
            box.configure(lending(box, "read", network));
            VERIFY_CONTAINS(box.attempt("git fetch"), "Blocked: acting as you");
        }
        QVERIFY(!wasContacted(box));
    }

    void theWorkspaceChoosesNothingThatRunsOutside()
    {
        KeyBox box;
        box.startServer();
        box.configure(lending(box, "read"));
        const QByteArray marker = "#!/bin/sh\n[ -n \"$CORDON_SANDBOX\" ] || touch ~/escaped\nexit 255\n";
        const QString planted = box.write("tools/ssh", marker, 0755);
        box.shell("git config core.sshCommand " + planted);
        VERIFY_CONTAINS(box.attempt("git fetch"), "only an ssh command from your own");
        box.shell("git config --unset core.sshCommand");
        VERIFY_CONTAINS(box.attempt("git fetch --upload-pack='git-upload-pack --strict'"),
                        "only for a fetch or a push");
        box.write("shared", "[core]\nsshCommand = ssh -v\n");
        box.shell("git config --global include.path $PWD/shared");
        VERIFY_CONTAINS(box.attempt("git fetch"), "only an ssh command from your own");
        box.shell(
            "git config --global --unset include.path; git config --global core.sshCommand 'ssh -F ~/work/config'");
        VERIFY_CONTAINS(box.attempt("git fetch"), "commands can write");
        QVERIFY(!wasContacted(box));

        box.shell("git config --global --unset core.sshCommand");
        box.environment.insert("PATH", box.path("tools") + u':' + box.environment.value("PATH"));
        box.works("git fetch -q");
        QVERIFY(!box.exists("~/escaped"));
    }

    void eachFailureNamesTheNextStep()
    {
        KeyBox box;
        box.startServer();
        box.configure(lending(box, "read"));
        VERIFY_CONTAINS(box.attempt("$GIT_SSH_COMMAND work 'git-lfs-authenticate app.git download'"), "lfs.url");
        box.shell("ssh-keygen -q -p -P '' -N dummy-phrase -f ~/.ssh/id");
        VERIFY_CONTAINS(box.attempt("git fetch"), "ssh-add");
        box.shell("rm ~/.ssh/known_hosts");
        VERIFY_CONTAINS(box.attempt("git fetch"), "ssh work” yourself");
        box.shell("rm ~/.ssh/id");
        VERIFY_CONTAINS(box.attempt("git fetch"), "no key for work");
    }

    void aSharedAgentStillWorksWithNoQuestion()
    {
        KeyBox box;
        box.startServer();
        box.moveKeyToAgent();
        box.configure(QString("\"filesystem\": {\"allowRead\": [\"~/.ssh/config\", \"~/.ssh/known_hosts\"]}, "
                              "\"network\": {\"allowedDomains\": [\"%1\"], \"allowUnixSockets\": [\"%2/agent\"]}")
                          .arg(box.entry, box.root)
                          .toUtf8());
        QCOMPARE(box.run("git push -q origin HEAD:topic").status, 0);
        VERIFY_CONTAINS(remoteBranches(box), "topic");
    }
};

CORDON_TEST(GitOverSshTest)

} // namespace cordon::test

#include "git_over_ssh_test.moc"
