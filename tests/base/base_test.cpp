#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/session/workspace.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

namespace cordon::test {

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void argumentsStayText()
    {
        const Message message = Message("Test", "%1 and %2").arg("%2\x1b[2J").arg(QString(QChar(0x202e)));
        QCOMPARE(message.text(), "%2\\x1b[2J and \\u202e");
        QCOMPARE(message.english(), "%2\x1b[2J and " + QString(QChar(0x202e)));
        QCOMPARE(Message::fromJson(message.toJson()).text(), message.text());
    }

    void errorNamesThePlace()
    {
        QCOMPARE((Error{Message::verbatim("bad"), "/a.json", 2, 7}.text()), "/a.json:2:7: bad");
    }

    void visibleKeepsOrdinaryText()
    {
        QCOMPARE(visible(u"añо 🙂\n\t", Layout::KeepLines), "añо 🙂\n\t");
        QCOMPARE(visible(u"a\r\nb\u00a0"), "a\\r\\nb\\u00a0");
    }

    void quotedWordsSurviveAShell()
    {
        const QByteArrayList words{"", "it's", "a b", "$(x)`y`", "*", "~", "a=b", "line\nbreak", "\\"};
        QCOMPARE(World().shell("printf '[%s]' " + shellJoin(words)), '[' + words.join("][") + ']');
    }

    void deepJsonIsRefused()
    {
        VERIFY_OK(parseJson(QByteArray(maxJsonDepth, '[') + QByteArray(maxJsonDepth, ']')));
        QVERIFY(!parseJson(QByteArray(100'000, '[') + QByteArray(100'000, ']')));
    }

    void linksResolveEvenWhenDanglingOrLooping()
    {
        const World world;
        world.shell("mkdir -p a/b && ln -s a/b deep && ln -s gone/x dangling && ln -s loop loop");
        QCOMPARE(realPath(world.workspace + "/deep/../new"), world.path("a/new"));
        QCOMPARE(resolvePath(world.path("dangling")).real, world.path("gone/x"));
        QCOMPARE(resolvePath(world.path("dangling")).links, QStringList{world.path("dangling")});
        QCOMPARE(realPath(world.path("loop")), world.path("loop"));
    }

    void settingsPathsExpand()
    {
        QCOMPARE(expandPath("~/a/**", "/h", "/w"), "/h/a");
        QCOMPARE(expandPath("$HOME", "/h", "/w"), "/h");
        QCOMPARE(expandPath("./*/x/", "/h", "/w"), "/w/*/x");
        QCOMPARE(expandPath("~x", "/h", "/w"), "/w/~x");
        QVERIFY(!isWithin(u"/home/ab", u"/home/a"));
    }

    void savingKeepsLinkAndMode()
    {
        const World world;
        world.write("real", "old", 0640);
        world.shell("ln -s real link");
        VERIFY_OK(saveFile(world.path("link"), "new"));
        VERIFY_OK(saveFile(world.path("sub/fresh"), "x"));
        QCOMPARE(world.shell("cat real; stat -c ' %a' real sub sub/fresh; readlink link"),
                 "new 640\n 700\n 600\nreal\n");
    }

    void readingRefusesPipesAndHugeFiles()
    {
        const World world;
        world.shell("mkfifo pipe && truncate -s 2048 big");
        QVERIFY(!readFileIfPresent(world.path("pipe"), 1024));
        QVERIFY(!readFileIfPresent(world.path("big"), 1024));
        QVERIFY(!readFileIfPresent(world.path("missing"), 1024)->has_value());
    }

    void exclusiveLockWaitsForSharedOnes()
    {
        const World world;
        Result<UniqueFd> shared = lockFile(world.path("lock"), LockMode::Shared);
        VERIFY_OK(shared);
        QVERIFY(!lockFile(world.path("lock"), LockMode::Exclusive, 0));
        shared->reset();
        VERIFY_OK(lockFile(world.path("lock"), LockMode::Exclusive, 0));
    }

    void workspaceIsTheNearestRepositoryButNeverHome()
    {
        const World world;
        world.shell("mkdir -p .git src/deep ~/.git ~/plain");
        QCOMPARE(*findWorkspace(world.host(), world.path("src/deep")), world.workspace);
        QCOMPARE(*findWorkspace(world.host(), world.path("~/plain")), world.path("~/plain"));
        QVERIFY(!findWorkspace(world.host(), world.home));
        QVERIFY(!findWorkspace(world.host(), world.root));
        QCOMPARE(*findWorkspace(world.host(), world.workspace, ".."), world.home);
    }
};

CORDON_TEST(BaseTest)

} // namespace cordon::test

#include "base_test.moc"
