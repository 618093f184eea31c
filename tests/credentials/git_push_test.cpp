#include "core/credentials/git_push.h"
#include "core/secrets/masker.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

namespace cordon::test {

class GitPushTest : public QObject {
    Q_OBJECT

    static QByteArray packet(const QByteArray &line)
    {
        return QByteArray::number(line.size() + 4, 16).rightJustified(4, '0') + line;
    }

    static QByteArray update(const QByteArray &name)
    {
        return QByteArray(40, 'a') + ' ' + QByteArray(40, 'b') + ' ' + name;
    }
    static QByteArray first(const QByteArray &line, const QByteArray &more = {})
    {
        return packet(line + '\0' + " report-status" + more);
    }

    static QByteArray certificate(const QByteArrayList &signature)
    {
        QByteArray bytes = first("push-cert");
        for (const QByteArray &line : QByteArrayList{"certificate version 0.1", "", update("refs/heads/a")} + signature)
            bytes += packet(line + '\n');
        return bytes + packet("push-cert-end\n") + "0000";
    }

    /// A repository whose one commit is on the branch main of the remote "origin". What git sends there is recorded.
    static void prepare(const World &world, const QString &initOptions = {})
    {
        world.write("~/receive", "#!/bin/sh\ntee ~/request | git receive-pack \"$1\"\n", 0755);
        world.shell(
            "git config --global user.name T; git config --global user.email t@example.org; git init -q -b main " +
            initOptions + "; git init -q --bare ~/remote.git " + initOptions +
            "; git -C ~/remote.git config receive.advertisePushOptions true; seq 3000 > app.txt; git add .; "
            "git commit -qm first; git remote add origin ~/remote.git; git push -q origin main; "
            "git config remote.origin.receivepack ~/receive");
    }

    static Result<PushAct> examined(const World &world, const QString &script, bool seesWorkspace = true)
    {
        world.shell("c() { echo $1 >> app.txt; git commit -qam $1; }; " + script);
        const QByteArray request = world.read("~/request");
        const auto push = HeldPush::open(world.host());
        if (const Result<> added = push ? (*push)->add(request) : push.error(); !added)
            return added.error();
        const Result<PushAct> act =
            (*push)->examine("/usr/bin/git", seesWorkspace ? QStringList{world.workspace} : QStringList(),
                             MaskSet(QList<Secret>{{"API_KEY", "dummy-8f3a91c2"}}));
        QByteArray sent;
        const bool isSent = (*push)->sendTo([&](QByteArrayView piece) { return !sent.append(piece).isEmpty(); });
        if (!isSent || sent != request || (*push)->size() != request.size())
            return Error{Message::verbatim("The push was not passed on as it came.")};
        return act;
    }

    static QString dangersOf(const PushAct &act)
    {
        QString text;
        for (const Message &danger : act.dangers)
            text += danger.english();
        return text;
    }

private slots:
    void commandsAreReadHoweverTheyAreSplit()
    {
        const QByteArray head = packet("shallow " + QByteArray(40, 'c')) +
                                first(update("refs/heads/a"), " push-options") +
                                packet(QByteArray(40, 'a') + ' ' + QByteArray(40, '0') + " refs/tags/b\n") + "0000" +
                                packet("ci.skip\n") + "0000";
        const QByteArray stream = head + "PACK0000";
        for (qsizetype size = 1; size <= stream.size(); ++size) {
            PushReader reader;
            QByteArray pack;
            for (qsizetype start = 0; start < stream.size(); start += size) {
                const QByteArray piece = stream.mid(start, size);
                const Result<QByteArrayView> rest = reader.feed(piece);
                VERIFY_OK(rest);
                pack.append(*rest);
            }
            QCOMPARE(pack, "PACK0000");
            QCOMPARE(reader.bytes(), head);
            QVERIFY((reader.commands() == PushCommands{{{QByteArray(40, 'a'), QByteArray(40, 'b'), "refs/heads/a"},
                                                        {QByteArray(40, 'a'), {}, "refs/tags/b"}},
                                                       {QByteArray(40, 'c')},
                                                       {"ci.skip"}}));
        }
    }

    void aCertificateGivesItsCommands()
    {
        PushReader reader;
        VERIFY_OK(reader.feed(certificate({"-----BEGIN SSH SIGNATURE-----", "AAAA", "-----END SSH SIGNATURE-----"})));
        QVERIFY(reader.isDone());
        QCOMPARE(reader.commands().updates.size(), 1);
    }

    void whatAServerMightReadOtherwiseIsRefused_data()
    {
        QTest::addColumn<QByteArray>("stream");
        const QByteArray one = first(update("refs/heads/a"));
        const QByteArray begin = "-----BEGIN PGP SIGNATURE-----";
        QTest::newRow("no length") << QByteArray("+01aPACK");
        QTest::newRow("delimiter") << QByteArray(one + "0001");
        QTest::newRow("late capabilities") << QByteArray(one + one);
        QTest::newRow("two commands in a packet") << first(update("refs/heads/a") + '\n' + update("refs/heads/b"));
        QTest::newRow("upper case") << first(update("").toUpper() + "refs/heads/a");
        QTest::newRow("no ref") << first(update("HEAD"));
        QTest::newRow("climbing ref") << first(update("refs/heads/../tags/a"));
        QTest::newRow("wrong hash") << first(update("refs/heads/a"), " object-format=sha256");
        QTest::newRow("tab between capabilities") << first(update("refs/heads/a"), "\tpush-options");
        QTest::newRow("more after nothing") << QByteArray("0000" + one);
        QTest::newRow("commands and a certificate") << QByteArray(one + packet("push-cert"));
        QTest::newRow("command in a signature") << certificate({begin, update("refs/heads/b"), begin});
        QTest::newRow("unsigned certificate") << certificate({});
        QTest::newRow("endless") << QByteArray(one +
                                               packet(update("refs/heads/" + QByteArray(60'000, 'x'))).repeated(150));
    }

    void whatAServerMightReadOtherwiseIsRefused()
    {
        QFETCH(QByteArray, stream);
        QVERIFY(!PushReader().feed(stream));
    }

    void theListingAsksForWholePacks()
    {
        const QByteArray service = packet("# service=git-receive-pack\n") + "0000";
        const QByteArray ref = QByteArray(40, 'a') + " refs/heads/main" + '\0' + "atomic";
        QCOMPARE(askingForWholePacks(service + packet(ref + '\n') + "0000"),
                 service + packet(ref + " no-thin\n") + "0000");
        QCOMPARE(askingForWholePacks("<html>"), "<html>");
    }

    void theActIsReadFromWhatGitSends_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("summary");
        QTest::addColumn<QString>("danger");
        const auto row = [](const char *name, const QString &script, const QString &summary,
                            const QString &danger = {}) { QTest::newRow(name) << script << summary << danger; };
        row("forward", "c a; c b; c c; git push -q origin main", "push 3 commits to main");
        row("new branch", "c a; c b; git push -q origin main:topic", "push 2 commits to topic");
        row("nothing new", "git push -q origin main:topic", "create topic");
        row("known commits", "c a; c b; git push -q origin main:topic; git push -q origin main",
            "push 2 commits to main");
        row("merge",
            "git switch -qc side; c a; git switch -q main; git merge -q --no-ff side -m m; git push -q origin main",
            "push 2 commits to main");
        row("shallow",
            "c a; git push -q origin main; "
            "git clone -q -b main --depth 1 --no-local ~/remote.git ~/s; cd ~/s; c b; git push -q --receive-pack ~/receive",
            "push 1 commit to main");
        row("tag", "git tag -am v v1; git push -q origin v1", "push the tag v1");
        row("moved tag", "git tag v1; git push -q origin v1; c a; git tag -f v1; git push -qf origin v1",
            "move the tag v1", "replaces");
        row("amended", "git commit -q --amend -m b; git push -qf origin main", "rewrite main", "cannot be proved");
        row("backwards", "c a; git push -q origin main; git push -qf origin HEAD~:main", "rewrite main",
            "cannot be proved");
        row("deletion first", "git push -q origin main:z; c a; git push -q origin main :z",
            "delete z, and push 1 commit to main", "deletes z");
        row("option", "c a; git push -q -o merge_request.auto_merge origin main",
            "push 1 commit to main (options: merge_request.auto_merge)", "merge");
        row("secret in an earlier commit",
            "c dummy-8f3a91c; echo dummy-8f3a91c2 >> app.txt; c a; seq 9 > app.txt; c b; git push -q origin main",
            "push 3 commits to main", "API_KEY");
        row("secret in a name", "git push -q origin main:dummy-8f3a91c2", "create [cordon-masked:API_KEY]", "API_KEY");
        row("secret removed",
            "echo dummy-8f3a91c2 >> app.txt; c a; git push -q origin main; seq 3000 > app.txt; c b; git push -q origin main",
            "push 1 commit to main");
    }

    void theActIsReadFromWhatGitSends()
    {
        QFETCH(QString, script);
        QFETCH(QString, summary);
        QFETCH(QString, danger);
        const World world;
        prepare(world);
        const Result<PushAct> act = examined(world, script);
        VERIFY_OK(act);
        QCOMPARE(act->summary.english(), summary);
        QVERIFY2(act->isIrreversible() != danger.isEmpty(), qPrintable(dangersOf(*act)));
        VERIFY_CONTAINS(dangersOf(*act), danger);
    }

    void sha256RepositoriesAreRead()
    {
        const World world;
        prepare(world, "--object-format=sha256");
        const Result<PushAct> act = examined(world, "c one; c two; git push -q origin main");
        VERIFY_OK(act);
        QCOMPARE(dangersOf(*act), "");
        QCOMPARE(act->commits.size(), 2);
        QVERIFY(act->commits.first().endsWith(" two"));
    }

    void aPackThatCannotBeReadIsIrreversible()
    {
        const World world;
        prepare(world);
        VERIFY_CONTAINS(dangersOf(*examined(world, "c a; git push -q origin main", false)), "could not be checked");
        QCOMPARE(dangersOf(*examined(world, "c b; git push -q --no-thin origin main", false)), "");
    }

    void aForgedHistoryProvesNothing_data()
    {
        QTest::addColumn<QString>("forgery");
        QTest::newRow("replace ref") << "git replace --graft $new $old";
        QTest::newRow("graft") << "echo $new $old > .git/info/grafts";
        QTest::newRow("loose object") << "f() { echo .git/objects/${1:0:2}/${1:2}; }; "
                                         "cp -f $(f $(git commit-tree -p $old -m x $old^{tree})) $(f $new)";
    }

    void aForgedHistoryProvesNothing()
    {
        QFETCH(QString, forgery);
        const World world;
        prepare(world);
        const Result<PushAct> act = examined(
            world, "old=$(git rev-parse HEAD); git commit -q --amend -m b; new=$(git rev-parse HEAD); "
                   "git push -q origin main:side; git push -qf origin main; git config core.fsmonitor 'touch ~/ran'; " +
                       forgery);
        VERIFY_OK(act);
        QCOMPARE(act->summary.english(), "rewrite main");
        QVERIFY(!world.exists("~/ran"));
    }
};

CORDON_TEST(GitPushTest)

} // namespace cordon::test

#include "git_push_test.moc"
