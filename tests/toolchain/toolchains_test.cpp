#include "core/base/json.h"
#include "core/toolchain/toolchains.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

namespace cordon::test {
namespace {

/// Runs `layout` in HOME, where `tool PATH…` makes programs that leave a trace if they are run.
void install(World &world, const QString &layout, QString path)
{
    world.shell(R"sh(cd ~
        tool() { for f; do mkdir -p "$(dirname "$f")"; printf '#!/bin/sh\n: > ~/ran\n' > "$f"; chmod +x "$f"; done; }
        link() { mkdir -p "$(dirname "$2")"; ln -s ~/"$1" "$2"; }
        )sh" + layout);
    world.environment.insert("PATH", path.replace(u'~', world.home));
}

Toolchain named(const QList<Toolchain> &toolchains, const QString &name)
{
    return toolchains.at(toolchainNames().indexOf(name));
}

QString shortened(const QStringList &paths, const World &world)
{
    return paths.join(u' ').replace(world.home, "~");
}

bool everything(const QString &)
{
    return true;
}

} // namespace

class ToolchainsTest : public QObject {
    Q_OBJECT

private slots:
    void findsAllFifteenWithoutRunningAny()
    {
        World world;
        install(world, "tool t/{bun,node,python3,python,cargo,go,java,dotnet,ruby,deno,php,zig,gcc,kotlinc,swift}",
                "~/t");
        QStringList enabled;
        for (const Toolchain &toolchain : discoverToolchains(world.host(), {}))
            enabled << (toolchain.enabled ? toolchain.name : "-");
        QCOMPARE(enabled.join(u' '),
                 "bun node python3 python rust go java dotnet ruby deno php zig c-cpp kotlin swift");
        QVERIFY(!world.exists("~/ran"));
    }

    void followsLayouts_data()
    {
        for (const char *column : {"layout", "path", "name", "manager", "roots"})
            QTest::addColumn<QString>(column);
        QTest::newRow("nvm") << "tool .nvm/versions/node/v22/bin/node; mkdir .nvm/versions/node/{v22/lib,v18}"
                             << "~/.nvm/versions/node/v22/bin"
                             << "node"
                             << "nvm"
                             << "~/.nvm/versions/node/v22";
        QTest::newRow("fnm") << "tool .fnm/v22/bin/node; mkdir .fnm/v22/lib; link .fnm/v22 shells/7"
                             << "~/shells/7/bin"
                             << "node"
                             << "fnm"
                             << "~/.fnm/v22";
        QTest::newRow("volta") << "tool .volta/bin/volta-shim; link .volta/bin/volta-shim .volta/bin/node"
                               << "~/.volta/bin"
                               << "node"
                               << "volta"
                               << "~/.volta";
        QTest::newRow("pyenv") << "tool .pyenv/shims/python"
                               << "~/.pyenv/shims"
                               << "python"
                               << "pyenv"
                               << "~/.pyenv";
        QTest::newRow("uv") << "p=.local/share/uv/python/3.13; tool $p/bin/python3; mkdir $p/lib;"
                               "link $p/bin/python3 .local/bin/python3"
                            << "~/.local/bin"
                            << "python3"
                            << "uv"
                            << "~/.local/bin ~/.local/share/uv/python/3.13";
        QTest::newRow("rustup") << "tool .cargo/bin/{cargo,rustup}; mkdir .rustup"
                                << "~/.cargo/bin"
                                << "rust"
                                << "rustup"
                                << "~/.cargo/bin ~/.rustup";
        QTest::newRow("asdf") << "tool .asdf/shims/ruby bin/asdf; : > .tool-versions"
                              << "~/.asdf/shims:~/bin"
                              << "ruby"
                              << "asdf"
                              << "~/.asdf ~/.tool-versions ~/bin";
        QTest::newRow("mise") << "tool .local/bin/mise; link .local/bin/mise .local/share/mise/shims/go"
                              << "~/.local/share/mise/shims"
                              << "go"
                              << "mise"
                              << "~/.local/bin ~/.local/share/mise";
        QTest::newRow("sdkman")
            << "p=.sdkman/candidates/java; tool $p/21/bin/java; mkdir $p/21/lib; link $p/21 $p/current"
            << "~/.sdkman/candidates/java/current/bin"
            << "java"
            << "sdkman"
            << "~/.sdkman/candidates/java/21";
        QTest::newRow("homebrew") << "p=brew/Cellar/php/8/bin/php; tool $p; link $p brew/bin/php; mkdir brew/{opt,var}"
                                  << "~/brew/bin"
                                  << "php"
                                  << "homebrew"
                                  << "~/brew/Cellar ~/brew/bin ~/brew/opt";
        QTest::newRow("virtualenv") << "tool env/bin/python base/bin/python3; mkdir base/lib;"
                                       "echo \"home = $HOME/base/bin\" > env/pyvenv.cfg"
                                    << "~/env/bin"
                                    << "python"
                                    << "virtualenv"
                                    << "~/base ~/env";
        QTest::newRow("HOME is no prefix") << "tool bin/zig; mkdir lib"
                                           << "~/bin"
                                           << "zig"
                                           << ""
                                           << "~/bin";
        QTest::newRow("HOME on PATH") << "tool deno"
                                      << "~"
                                      << "deno"
                                      << ""
                                      << "";
    }

    void followsLayouts()
    {
        QFETCH(QString, layout);
        QFETCH(QString, path);
        QFETCH(QString, name);
        World world;
        install(world, layout, path);
        world.environment.remove("RUSTUP_HOME");
        const Toolchain toolchain = named(discoverToolchains(world.host(), {}), name);
        QVERIFY(toolchain.available);
        QTEST(toolchain.manager, "manager");
        QTEST(shortened(toolchain.roots, world), "roots");
    }

    void listsLinksOutsideTheRoots()
    {
        World world;
        install(world, "tool node-22/bin/node; link node-22 node", "~/node/bin");
        QCOMPARE(shortened(named(discoverToolchains(world.host(), {}), "node").links, world), "~/node");
    }

    void linkInTheWorkspaceWidensNothing()
    {
        World world;
        install(world,
                "tool private/bin/x .pyenv/versions/3/bin/python; link private/bin/x work/bin/node;"
                "link .pyenv/versions/3/bin/python work/bin/python; echo \"home = $HOME/private\" > work/pyvenv.cfg",
                "~/work/bin");
        const QList<Toolchain> found = discoverToolchains(world.host(), {}, {world.workspace});
        QCOMPARE(named(found, "node").roots, QStringList());
        QCOMPARE(shortened(named(found, "python").roots, world), "~/.pyenv/versions/3/bin ~/work");
    }

    void ignoresWhatCannotRun()
    {
        World world;
        install(world, "mkdir -p t/go; : > t/node; ln -s gone t/php; ln -s zig t/zig; tool t/npm", "~/t:.:");
        for (const Toolchain &toolchain : discoverToolchains(world.host(), {}))
            QVERIFY2(!toolchain.available, qPrintable(toolchain.name));
    }

    void pathKeepsOrderAndGivesReasons()
    {
        World world;
        install(world, "mkdir b a hidden", "~/b:.::~/gone:~/hidden:/usr/bin:~/a:~/b/");
        const EffectivePath path =
            effectivePath(world.host(), {}, [](const QString &real) { return !real.endsWith("/hidden"); });
        QCOMPARE(shortened(path.kept, world), "~/b /usr/bin ~/a");
        const QStringList reasons{"relative", "relative", "no such folder", "file policy", "repeats"};
        QCOMPARE(path.dropped.size(), reasons.size());
        for (qsizetype i = 0; i < reasons.size(); ++i)
            VERIFY_CONTAINS(path.dropped[i].reason.english(), reasons[i]);
    }

    void settingsLimitThePath()
    {
        World world;
        install(world, "tool n/node z/zig other/x", "~/n:~/other:/usr/bin:~/z");
        const auto kept = [&](const SandboxSettings &settings) {
            return shortened(effectivePath(world.host(), settings, everything).kept, world);
        };
        QCOMPARE(kept({.filesystem = {.readScope = ReadScope::Minimal}}), "~/n /usr/bin ~/z");
        QCOMPARE(kept({.toolchains = {.include = QStringList{"zig"}}}), "/usr/bin ~/z");
        QCOMPARE(kept({.toolchains = {.mode = ToolchainMode::Off}}), "/usr/bin");
        const Toolchain node = named(discoverToolchains(world.host(), {.include = QStringList{"zig"}}), "node");
        QVERIFY(node.available && !node.enabled);
    }

    void pathIsNeverEmpty()
    {
        World world;
        world.environment.insert("PATH", ".");
        QCOMPARE(effectivePath(world.host(), {}, everything).value(), "/usr/bin:/bin");
    }

    void extraPathsKeepTheirState()
    {
        const World world;
        world.shell("mkdir ~/sdk ~/hidden");
        const QList<ExtraPath> paths =
            extraPaths(world.host(), {.extraPaths = {{"~/sdk"}, {"~/gone"}, {"~/hidden"}}}, world.workspace,
                       [](const QString &real) { return !real.endsWith("/hidden"); });
        QCOMPARE(paths.at(0).state, ExtraPath::State::Available);
        QCOMPARE(paths.at(1).state, ExtraPath::State::Missing);
        QCOMPARE(paths.at(2).state, ExtraPath::State::Denied);
    }

    void commandReportsWhatTheSandboxGets()
    {
        World world;
        install(world, "tool .bun/bin/bun .ssh/bin/x", "~/.bun/bin:~/.ssh/bin");
        world.settings(R"({"sandbox": {"toolchains": {"extra_paths": ["~/gone"]}}})");
        const Json json = world.cordon({"toolchains", "--json"}).json();
        QCOMPARE(shortened(stringsAt(json, "path"), world), "~/.bun/bin");
        QCOMPARE(shortened(stringsAt(json.at("toolchains").at(0), "roots"), world), "~/.bun/bin");
        QCOMPARE(stringAt(json.at("dropped").at(0), "reason"), "The file policy hides it.");
        QCOMPARE(stringAt(json.at("extraPaths").at(0), "state"), "missing");
        VERIFY_CONTAINS(world.cordon({"toolchains"}).out, "~/.bun/bin/bun");
        QVERIFY(!world.exists("~/ran"));
    }

    void variablesHoldNoSecrets()
    {
        const QStringList names = toolchainVariables();
        QVERIFY(names.contains("JAVA_HOME") && names.contains("CFLAGS") && !names.contains(""));
        for (const char *word : {"TOKEN", "KEY", "SECRET", "PASS", "AUTH", "PROXY", "_URL"})
            QCOMPARE(names.filter(word), QStringList());
    }
};

CORDON_TEST(ToolchainsTest)

} // namespace cordon::test

#include "toolchains_test.moc"
