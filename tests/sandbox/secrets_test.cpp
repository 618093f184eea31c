#include "core/base/text.h"
#include "core/sandbox/file_policy.h"
#include "tests/support/box.h"

namespace cordon::test {

class SecretsTest : public QObject {
    Q_OBJECT

    static FilePolicy policyOf(const World &world)
    {
        SandboxSettings settings;
        settings.filesystem.readScope = ReadScope::Host;
        return *buildFilePolicy(world.host(), settings, {world.workspace, {}, {}, {}});
    }

private slots:
    void everyListedSecretInHomeIsHidden()
    {
        const Box box(R"("filesystem": {"readScope": "host"})");
        for (const QString &row : builtInList("secret-paths.txt")) {
            const QString name = QString(row).replace(u'*', u'1');
            if (name.startsWith(u'~'))
                box.write(QFileInfo(box.path(name)).isDir() ? name + "/x" : name, canary + row.toUtf8() + '\n');
        }
        box.write("~/plain", canary);
        QCOMPARE(box.works(QString("grep -rls %1 ~ || true").arg(canary)), box.path("~/plain").toUtf8() + '\n');
    }

    void aMissingSecretKeepsItsRuleAtTheRealPlace()
    {
        const World world;
        world.shell("mkdir ~/dotfiles && ln -s dotfiles ~/.config");
        const FilePolicy policy = policyOf(world);
        for (const char *name :
             {"~/.cargo/credentials.toml", "~/.cargo/credentials", "~/dotfiles/gh", "~/dotfiles/helm/registry"})
            QVERIFY2(policy.hasRule(world.path(name), PathEffect::DenyRead, PathReason::Secret), name);
    }

    void variablesMoveSecrets()
    {
        World world;
        const QString elsewhere = world.root + "/x";
        world.environment.insert("XDG_CACHE_HOME", elsewhere + "/cache");
        world.environment.insert("XDG_STATE_HOME", elsewhere + "/state");
        world.environment.insert("KUBECONFIG", elsewhere + "/a::" + elsewhere + "/b");
        world.environment.insert("KRB5CCNAME", "FILE:" + elsewhere + "/ticket");
        world.environment.insert("HISTFILE", elsewhere + "/history");
        const QStringList names{
            "/cache/huggingface/stored_tokens", "/state/zsh/history", "/a", "/b", "/ticket", "/history"};
        for (const QString &name : names)
            world.write(elsewhere + name, "x");
        const FilePolicy policy = policyOf(world);
        for (const QString &name : names)
            QVERIFY2(policy.access(elsewhere + name) == Access::Denied, qPrintable(name));
        QCOMPARE(policy.access(elsewhere + "/state/zsh/other"), Access::Read);
    }

    void keysThatSshKnowsAreHidden()
    {
        World world;
        world.environment.insert("KEYS", world.path("~/k"));
        const QStringList keys{"~/k/plain",    "~/k/two words", "~/k/equals",   "~/k/included", "~/k/id_a.test",
                               "~/k/variable", "~/k/paired",    "~/linked/key", "~/folder/key"};
        const QStringList others{"~/k/commented", "~/k/paired.pub", "~/k/id_a.test.pub", "~/linked/config",
                                 "~/folder/known_hosts"};
        for (const QString &name : keys + others)
            world.write(name, keys.contains(name) ? "-----BEGIN DUMMY PRIVATE KEY-----" : "x");
        world.write("~/linked/config",
                    "Include conf.d/* config\r\nHost a\n\tIdentityFile ~/k/plain # ~/k/commented\n"
                    "identityfile \"%d/k/two words\"\nIdentityFile = ~/k/equals\n# IdentityFile ~/k/commented\n"
                    "IdentityFile ~/k/id_%h\nIdentityFile ${KEYS}/variable\nIdentityFile ~/k/paired.pub\n"
                    "IdentityFile none\nIdentityFile /dev/null\nIdentityFile ~\nIdentityFile\n");
        world.write("~/.ssh/conf.d/work", "IdentityFile=~/k/included");
        world.shell("cd ~/.ssh && ln -s ../linked/{config,key} ../folder . && ln -s .. home && mkfifo conf.d/pipe");
        const FilePolicy policy = policyOf(world);
        for (const QString &name : keys + others)
            QVERIFY2((policy.access(world.path(name)) == Access::Denied) == keys.contains(name), qPrintable(name));
    }
};

CORDON_TEST(SecretsTest)

} // namespace cordon::test

#include "secrets_test.moc"
