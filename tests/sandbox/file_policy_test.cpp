#include "core/sandbox/environment.h"
#include "core/sandbox/globs.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

namespace cordon::test {

class FilePolicyTest : public QObject {
    Q_OBJECT

    static Entries listed(const QStringList &paths, Layer layer = Layer::User)
    {
        Entries entries;
        for (const QString &path : paths)
            entries << Entry{path, {layer, "settings.json"}};
        return entries;
    }

    // Under the widest scope, where only rules keep anything from a command.
    static FilePolicy policyIn(const World &world, SandboxSettings settings, const QStringList &added = {})
    {
        settings.filesystem.readScope = ReadScope::Host;
        return *buildFilePolicy(world.host(), settings, {world.workspace, added, {}, {}});
    }

private slots:
    void specificPathWinsAndDenialWinsATie()
    {
        const World world;
        SandboxSettings settings;
        settings.filesystem.denyRead = listed({"private", "tie"});
        settings.filesystem.allowRead = listed({"private/open", "tie", "~/.ssh", "~/.aws/config"});
        settings.filesystem.denyWrite = listed({"~/out", "kept/**"});
        settings.filesystem.allowWrite = listed({"~/out", "kept/scratch"});
        world.shell("mkdir ~/.ssh ~/.aws");
        const FilePolicy policy = policyIn(world, settings);
        const QList<std::pair<QString, Access>> expected{
            {"file", Access::Write},           {"private/a", Access::Denied},
            {"private/open/a", Access::Read},  {"tie", Access::Denied},
            {"~/out", Access::Read},           {"kept/a", Access::Read},
            {"kept/scratch/a", Access::Write}, {"~/.ssh/id", Access::Denied},
            {"~/.aws/config", Access::Read},   {"~/.aws/credentials", Access::Denied},
            {"~/other", Access::Read}};
        for (const auto &[path, access] : expected)
            QVERIFY2(policy.access(world.path(path)) == access, qPrintable(path));
    }

    void nothingLiftsAManagedDenialOrOpensCordonsFiles()
    {
        const World world;
        SandboxSettings settings;
        settings.filesystem.denyRead = listed({"~/vault"}, Layer::Managed);
        settings.filesystem.allowRead = listed({"~/vault/a"}) + listed({"~/vault/b"}, Layer::Managed);
        settings.filesystem.allowWrite =
            listed({"~", "~/.config/cordon/settings.json"}) + listed({"~/.local/share/cordon/audit"}, Layer::Managed);
        const FilePolicy policy = policyIn(world, settings);
        QCOMPARE(policy.access(world.path("~/vault/a")), Access::Denied);
        QCOMPARE(policy.access(world.path("~/vault/b")), Access::Read);
        QCOMPARE(policy.access(world.path("~/.config/cordon/settings.json")), Access::Denied);
        QCOMPARE(policy.access(world.path("~/.local/share/cordon/audit/s.jsonl")), Access::Denied);
        QCOMPARE(policy.access(world.path("~/.bashrc")), Access::Read);
        QCOMPARE(policy.access(world.path("~/notes")), Access::Write);
    }

    void linkInAWritableRootWidensNoGrant()
    {
        const World world;
        world.shell("mkdir ~/.ssh ~/data ~/real && ln -s ~/data out && ln -s ~/.ssh/id doc && ln -s ~/real ~/alias");
        SandboxSettings settings;
        settings.filesystem.allowWrite = listed({"out", "~/alias"});
        settings.filesystem.allowRead = listed({"d*"});
        const FilePolicy policy = policyIn(world, settings, {world.path("out")});
        QCOMPARE(policy.access(world.path("~/data/x")), Access::Read);
        QCOMPARE(policy.access(world.path("~/.ssh/id")), Access::Denied);
        QCOMPARE(policy.access(world.path("~/real/x")), Access::Write);
        QCOMPARE(policy.warnings.size(), 3);
    }

    void secretsAreFoundWhereverTheyWereMoved()
    {
        World world;
        world.environment.insert("XDG_CONFIG_HOME", world.root + "/xdg");
        world.environment.insert("CODEX_HOME", world.root + "/codex");
        world.environment.insert("TMPDIR", world.home);
        world.shell("mkdir ../../keys && ln -s ../keys ~/.ssh");
        world.write("~/.m2/settings.xml", "<mirror/>");
        world.write("~/.yarnrc.yml", "npmAuthToken: x");
        world.write("~/.npmrc", "");
        SandboxSettings settings;
        settings.filesystem.allowRead = listed({"~/.npmrc"});
        settings.toolchains.extraPaths = listed({"~/.ssh/."});
        const FilePolicy policy = policyIn(world, settings);
        for (const char *path : {"~/../xdg/gh/hosts.yml", "~/../codex/auth.json", "~/../keys/id", "~/.yarnrc.yml"})
            QVERIFY2(policy.access(world.path(path)) == Access::Denied, path);
        for (const char *path : {"~/.m2/settings.xml", "~/.npmrc", "~/notes"})
            QVERIFY2(policy.access(world.path(path)) == Access::Read, path);
    }

    void globsMatchWhatPeopleMean()
    {
        World world;
        world.shell("mkdir -p 'w[1]*/a/b' 'w[1]*/[id]' w1x && cd 'w[1]*' && touch .env a/b/.env '[id]/x' ../w1x/.env"
                    " && ln -s . a/loop");
        world.workspace = world.path("w[1]*");
        const auto matches = [&](const QString &pattern) {
            return expandGlob(pattern, world.home, world.workspace)->paths.replaceInStrings(world.workspace + u'/', "");
        };
        QCOMPARE(matches("**/.env"), (QStringList{".env", "a/b/.env"}));
        QCOMPARE(matches("./*env"), QStringList{".env"});
        QCOMPARE(matches("[id]/x"), QStringList{"[id]/x"});
        QCOMPARE(matches("a/**"), QStringList{"a"});
        QCOMPARE(matches("none/*"), QStringList());
    }

    void globPastItsCapRefusesTheRun()
    {
        const World world;
        world.shell(QString("touch {0..%1}.key").arg(maxGlobMatches));
        SandboxSettings settings;
        settings.filesystem.denyRead = listed({"*.key"});
        const Result<FilePolicy> policy = buildFilePolicy(world.host(), settings, {world.workspace, {}, {}, {}});
        QVERIFY(!policy);
        VERIFY_CONTAINS(policy.error().text(), "settings.json: “*.key” matches more than");
    }

    void environmentIsAnAllowList()
    {
        World world;
        for (const char *name : {"LC_TIME", "JAVA_HOME", "GITHUB_TOKEN", "WANTED", "JUDGE_KEY", "BASH_ENV"})
            world.environment.insert(name, "x");
        Settings settings;
        settings.sandbox.passEnv = listed({"WANTED", "JUDGE_KEY"});
        settings.guard.judge.apiKeyEnv = "JUDGE_KEY";
        const QProcessEnvironment inside = sandboxEnvironment(world.host(), settings, FilePolicy());
        for (const char *name : {"LC_TIME", "JAVA_HOME", "WANTED"})
            QCOMPARE(inside.value(name), "x");
        for (const char *name : {"GITHUB_TOKEN", "JUDGE_KEY", "BASH_ENV"})
            QVERIFY2(!inside.contains(name), name);
        QVERIFY(!inside.contains("CARGO_HOME"));
    }
};

CORDON_TEST(FilePolicyTest)

} // namespace cordon::test

#include "file_policy_test.moc"
