#include "core/credentials/signing/signed_object.h"
#include "tests/credentials/key_box.h"

namespace cordon::test {

class SigningTest : public QObject {
    Q_OBJECT

    static void useSshKey(const KeyBox &box, const QString &setting)
    {
        box.shell("git config --global gpg.format ssh; git config --global commit.gpgsign true; "
                  "echo \"* $(cat ~/.ssh/id.pub)\" > ~/.ssh/signers; "
                  "git config --global gpg.ssh.allowedSignersFile '~/.ssh/signers'; git config --global " +
                  setting);
    }

    static void signsAndVerifies(KeyBox &box)
    {
        const Finished finished = box.runAnswering(
            "once",
            "git commit -q -S --allow-empty -m 'Add it' && git tag -s v1 -m v && git verify-commit HEAD && git verify-tag v1");
        QVERIFY2(finished.status == 0, finished.err);
        QCOMPARE(box.asked.size(), 2);
        VERIFY_CONTAINS(box.asked[0], "Sign the commit “Add it”");
        VERIFY_CONTAINS(box.asked[1], "Sign the tag v1");
        VERIFY_CONTAINS(finished.err, "Good");
        box.shell("git verify-commit HEAD && git verify-tag v1");
        box.checkThatNoKeyIsSeen(finished.all());
    }

private slots:
    void onlyCommitsAndTagsAreObjects()
    {
        const QByteArray name(40, 'a');
        const QByteArray person = " T <t@example.org> 1 +0000\n";
        const QByteArray header = "tree " + name + "\nparent " + name + "\nauthor" + person + "committer" + person;
        QCOMPARE(SignedObject::parse(header + "\nOne\nTwo")->name, "One");
        QCOMPARE(SignedObject::parse(header + "mergetag object\n type commit\n \n\n")->person, "T <t@example.org>");
        QCOMPARE(SignedObject::parse("object " + name + "\ntype commit\ntag v1\ntagger" + person + "\nm")->name, "v1");
        for (const QByteArray &other : QByteArrayList{
                 "", "Pay Ana\n\n", header, header + "Origin: Debian\n\n", header + "committer" + person + "\n",
                 header + '\n' + '\0', "tree x\nauthor" + person + "committer" + person + "\n",
                 "tree " + name + "\ncommitter" + person + "\n", "certificate version 0.1\npusher" + person + "\n",
                 header + '\n' + QByteArray(SignedObject::mostBytes, 'x')})
            QVERIFY2(!SignedObject::parse(other), other.left(300));
    }

    void sshSigns_data()
    {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<bool>("usesAgent");
        QTest::newRow("private file") << "user.signingKey '~/.ssh/id'" << false;
        QTest::newRow("public file") << "user.signingKey ~/.ssh/id.pub" << true;
        QTest::newRow("literal") << "user.signingKey \"key::$(cat ~/.ssh/id.pub)\"" << true;
        QTest::newRow("command") << "gpg.ssh.defaultKeyCommand 'ssh-add -L'" << true;
    }

    void sshSigns()
    {
        QFETCH(QString, setting);
        QFETCH(bool, usesAgent);
        KeyBox box;
        useSshKey(box, setting);
        if (usesAgent)
            box.moveKeyToAgent();
        signsAndVerifies(box);
    }

    void gpgSignsWithNoConfiguration()
    {
        KeyBox box;
        box.makeGpgKey();
        signsAndVerifies(box);
    }

    void gpgSignsWithTheUsersProgramAndTheNetworkOff()
    {
        KeyBox box;
        box.write("~/bin/own-gpg", "#!/bin/sh\ntouch ~/used; exec gpg \"$@\"\n", 0755);
        box.shell("git config --global gpg.program own-gpg; git config --global user.signingKey " + box.makeGpgKey());
        box.configure("\"network\": {\"enabled\": false, \"allowedDomains\": [\"127.0.0.2\"]}");
        signsAndVerifies(box);
        QVERIFY(box.exists("~/used"));
        VERIFY_CONTAINS(box.attempt("curl -s 127.0.0.2:1"), "sandbox.network.enabled is false");
    }

    void nothingIsSignedWithoutAYes()
    {
        KeyBox box;
        useSshKey(box, "user.signingKey ~/.ssh/id");
        const Finished unanswered = box.run("git commit --allow-empty -m s");
        QVERIFY(unanswered.status != 0);
        VERIFY_CONTAINS(unanswered.err, "Blocked: acting as you. Sign the commit");
        QVERIFY(box.runAnswering("deny", "git commit --allow-empty -m s").status != 0);

        const Finished text = box.runAnswering(
            "once", "echo Pay Ana > m; $(git config gpg.ssh.program) -Y sign -n git -f ~/.ssh/id m; cat m.sig");
        VERIFY_CONTAINS(text.err, "Only commits and tags");
        QCOMPARE(text.out, "");
        QCOMPARE(box.asked, QStringList());
    }

    void anotherKeyOrSignerStaysInTheSandbox()
    {
        KeyBox box;
        useSshKey(box, "user.signingKey ~/.ssh/id");
        box.works(
            "ssh-keygen -q -N '' -t ed25519 -f $TMPDIR/k && git -c user.signingKey=$TMPDIR/k commit -q --allow-empty -m s");
        box.shell("cp ~/.ssh/id ~/.ssh/other");
        VERIFY_CONTAINS(box.attempt("git -c user.signingKey=~/.ssh/other commit --allow-empty -m s"),
                        "does not name the key");

        const QString planted =
            box.write("signer", "#!/bin/sh\n[ -n \"$CORDON_SANDBOX\" ] || touch ~/escaped\nexit 1\n", 0755);
        box.shell("git config gpg.ssh.program " + planted);
        VERIFY_CONTAINS(box.runAnswering("once", "git commit --allow-empty -m s").err, "The signer ran in the sandbox");
        QVERIFY(!box.exists("~/escaped"));
    }

    void aLockedKeyAndHiddenRevocationsAreExplained()
    {
        KeyBox box;
        useSshKey(box, "user.signingKey ~/.ssh/id");
        box.shell(
            "git commit -q --allow-empty -m s; cp ~/.ssh/id.pub ~/.ssh/revoked; "
            "git config --global gpg.ssh.revocationFile ~/.ssh/revoked; ssh-keygen -q -p -P '' -N dummy-phrase -f ~/.ssh/id");
        VERIFY_CONTAINS(box.runAnswering("once", "git commit --allow-empty -m s").err, "ssh-add");
        const Finished verified = box.run("git verify-commit HEAD");
        QVERIFY(verified.status != 0);
        VERIFY_CONTAINS(verified.err, "list of revoked keys");
    }

    void aUserWhoDoesNotSignGetsNoStandIn()
    {
        const KeyBox box;
        QCOMPARE(box.works("git config --get-regexp ^gpg; ls /dev/cordon | grep sign; true"), "");
    }
};

CORDON_TEST(SigningTest)

} // namespace cordon::test

#include "signing_test.moc"
