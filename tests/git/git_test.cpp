#include "core/base/text.h"
#include "core/git/git_layout.h"
#include "core/git/git_triggers.h"
#include "core/git/harmless_config.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

namespace cordon::test {

class GitTest : public QObject {
    Q_OBJECT

    static GitLayout layoutOf(const World &world, const QString &root)
    {
        return *readGitLayout(world.path(root), {}, world.home);
    }

private slots:
    void configurationReadsAsGitReadsIt_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("case and spacing") << QByteArray("[Core]\n\tHooksPath   =  a b  \n");
        QTest::newRow("on the section's line") << QByteArray("[core] pager = less # why\n[a] b = 1 ; c\n");
        QTest::newRow("quotes") << QByteArray("[a]\nb = \" x # y \"z\\\"\\\\\n");
        QTest::newRow("continued") << QByteArray("[a]\nb = one\\\ntwo\n");
        QTest::newRow("subsections") << QByteArray("[remote \"O\\\"r]\"]\nurl = u\n[old.Style]\nk = v\n");
        QTest::newRow("BOM and CRLF") << QByteArray("\xef\xbb\xbf[a]\r\nb = c\\\r\nd\r\ne = \r\n");
        QTest::newRow("comment hides a setting") << QByteArray("[a]\n# b = c\n; d = e\nf = g");
    }

    void configurationReadsAsGitReadsIt()
    {
        QFETCH(QByteArray, text);
        const World world;
        GitConfig config;
        VERIFY_OK(config.read(world.write("config", text), world.home));
        QString listed;
        for (const GitSetting &setting : std::as_const(config.settings))
            listed += setting.key + u'=' + setting.value + u'\n';
        QCOMPARE(listed, QString::fromUtf8(world.shell("git config -f config --list")));
    }

    void includesAreFollowedAndLoopsEnd()
    {
        const World world;
        world.write("~/extra", "[core]\nhooksPath = h\n[include]\npath = work/config\n");
        GitConfig config;
        VERIFY_OK(config.read(world.write("config", "[includeIf \"gitdir:/x\"]\npath = ~/extra\n"), world.home));
        QCOMPARE(config.value(u"core.hookspath"), "h");

        QVERIFY(!GitConfig().read(world.write("loop", "[include]\npath = ./loop\n"), world.home));
    }

    void executableSettingsAreKnown()
    {
        QVERIFY((GitSetting{"core.fsmonitor", "x", {}}.runsCode()));
        QVERIFY((GitSetting{"alias.st", "!sh", {}}.runsCode()));
        QVERIFY((GitSetting{"filter.a.b.clean", "x", {}}.runsCode()));
        QVERIFY(!(GitSetting{"alias.st", "status", {}}.runsCode()));
        QVERIFY(!(GitSetting{"user.name", "core.pager", {}}.runsCode()));
        for (const char *key :
             {"tar.tgz.command", "imap.tunnel", "guitool.a.cmd", "man.a.path", "instaweb.httpd", "instaweb.browser",
              "init.templatedir", "lfs.customtransfer.a.path", "lfs.extension.a.clean", "lfs.extension.a.smudge"})
            QVERIFY2((GitSetting{key, "x", {}}.runsCode()), key);
        for (const char *alias : {"-c core.pager=sh log", "-p -c core.pager=sh log", "'-c' a.b=c log", "rebase -x sh"})
            QVERIFY2((GitSetting{"alias.a", alias, {}}.runsCode()), alias);
        for (const char *alias : {"switch -c", "commit -c HEAD", "rebase -i", "config --list"})
            QVERIFY2(!(GitSetting{"alias.a", alias, {}}.runsCode()), alias);
        const QString module = "/none/.git/modules/lib/config";
        QVERIFY(!(GitSetting{"core.worktree", "../../../lib", module}.runsCode()));
        for (const char *elsewhere : {"../../../..", "../../..", "../../../.claude", "../../hooks", "/home"})
            QVERIFY2((GitSetting{"core.worktree", elsewhere, module}.runsCode()), elsewhere);
        for (QString example : builtInList("git-executable-keys.txt")) {
            example.replace(u'*', u'x');
            QVERIFY2((GitSetting{example.section(u'=', 0, 0), example.section(u'=', 1), {}}.runsCode()),
                     qPrintable(example));
        }
    }

    void onlyAFolderThatPointsBackIsLinked()
    {
        const World world;
        world.initRepository();
        world.shell("git worktree add -q ../side && git clone -q . ../lib && git submodule add -q ../lib deps/lib");
        QCOMPARE(layoutOf(world, "~/side").linkedFolder, world.path(".git"));
        QCOMPARE(layoutOf(world, "deps/lib").linkedFolder, world.path(".git/modules/deps/lib"));
        QCOMPARE(layoutOf(world, ".").folders.size(), 3);

        for (const char *target : {".git", ".git/worktrees/side", ".git/modules/deps/lib"}) {
            world.write("~/forged/.git", "gitdir: " + world.path(target).toUtf8());
            QCOMPARE(layoutOf(world, "~/forged").linkedFolder, QString());
        }
        // A worktree's folder of the command's own making, whose `commondir` names the real repository.
        world.write("~/forged/.git", "gitdir: fake");
        world.write("~/forged/fake/HEAD", "ref: refs/heads/main\n");
        world.write("~/forged/fake/gitdir", world.path("~/forged/.git").toUtf8());
        world.write("~/forged/fake/commondir", world.path(".git").toUtf8());
        QCOMPARE(layoutOf(world, "~/forged").linkedFolder, QString());
    }

    void triggersAreFoundInCheckoutsAndBareRepositories()
    {
        const World world;
        world.initRepository();
        world.shell("git init -q plain && git init -q --bare bare.git");
        const auto found = [&] {
            return *findGitTriggers(world.host(), withNestedCheckouts({world.workspace}) << world.path("bare.git"));
        };
        QCOMPARE(found().size(), 0);

        world.shell("git init -q sub && git -C sub config core.fsmonitor ./x && echo x > bare.git/hooks/update");
        QCOMPARE(found().size(), 2);
        QCOMPARE(found()[0].setting, "core.fsmonitor = ./x");
        QCOMPARE(found()[1].file, world.path("bare.git/hooks/update"));
    }

    void configurationChangesAreJudged_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("change");
        QTest::addColumn<bool>("isHarmless");
        const QString origin = "git remote add origin https://git.example.test/a.git";
        const auto row = [](const QString &before, const char *change, bool isHarmless) {
            QTest::newRow(change) << before << change << isHarmless;
        };
        row(":", "git config user.name 'Ана \"Q\" Díaz; #1' && git config core.autocrlf input", true);
        row(":", "git remote add up git@git.example.test:a/b.git", true);
        row(":", "git config submodule.a/b.url ../b && git config submodule.a/b.active true", true);
        row(origin, "git config branch.feat/x.y.remote origin && git config branch.feat/x.y.merge refs/heads/x", true);
        row("git config core.pager less; echo '# mine' >> .git/config", "git config user.email a@example.test", true);
        row(":", "git config core.hooksPath .husky/_", false);
        row(":", "git config some.newKey 1", false);
        row(":", "git config submodule.a.update '!sh x'", false);
        row(":", "git config core.worktree /tmp", false);
        row(":", "git remote add up 'ext::sh x'", false);
        row(":", "git config remote.up.url ssh://-oProxyCommand=x/a", false);
        row(":", "git remote add a /a && git remote add b /b", false);
        row(":", "echo '[user] name = a' >> .git/config", false);
        row("git config core.hooksPath checks", "git config --unset core.hooksPath", false);
        row(origin, "git remote add fork https://git.example.test/b.git", false);
        row(origin, "git remote set-url origin https://other.example.test/a.git", false);
        row(origin, "git remote set-url --push origin https://other.example.test/a.git", false);
        row(origin, "git remote remove origin", false);
        row(origin, "git config branch.main.remote https://other.example.test/a.git", false);
        row(origin, "git config branch.main.pushRemote origin", false);
        row(origin, "git config remote.origin.fetch '+refs/heads/*:refs/heads/*'", false);
        row(origin, "git config url.https://other.example.test/.insteadOf https://git.example.test/", false);
    }

    void configurationChangesAreJudged()
    {
        QFETCH(QString, before);
        QFETCH(QString, change);
        const World world;
        world.shell("git init -q . && " + before);
        const QByteArray old = world.read(".git/config");
        world.shell(change);
        QVERIFY(world.read(".git/config") != old);
        QTEST(!findRiskyGitChange(old, world.read(".git/config"), world.path(".git/config")), "isHarmless");
    }
};

CORDON_TEST(GitTest)

} // namespace cordon::test

#include "git_test.moc"
