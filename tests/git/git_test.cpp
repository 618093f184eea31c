#include "core/base/text.h"
#include "core/git/git_layout.h"
#include "core/git/git_triggers.h"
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

    void onlyNewTriggersAreReported()
    {
        const World world;
        world.initRepository();
        world.shell("git config core.pager less && echo x > .git/hooks/pre-push");
        const GitTriggerWatch watch(world.host(), {world.workspace});
        world.shell("git config user.name other && git init -q plain");
        QCOMPARE(watch.added()->size(), 0);

        world.shell("git init -q sub && git -C sub config core.fsmonitor ./x && echo x > sub/.git/hooks/pre-commit");
        const QList<GitTrigger> added = *watch.added();
        QCOMPARE(added.size(), 2);
        QCOMPARE(added[0].setting, "core.fsmonitor = ./x");
        QCOMPARE(added[1].file, world.path("sub/.git/hooks/pre-commit"));
    }
};

CORDON_TEST(GitTest)

} // namespace cordon::test

#include "git_test.moc"
