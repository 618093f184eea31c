#include "core/sandbox/file_blocks.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

namespace cordon::test {

class FileBlocksTest : public QObject {
    Q_OBJECT

private slots:
    // In a row, @ stands for HOME.
    void outputIsExplained_data()
    {
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *output, const char *expected) {
            QTest::newRow(name) << QString(output) << QString(expected);
        };
        const char *out = "write @/out/a b allowWrite=~/out";
        row("coreutils", "touch: cannot touch '@/out/a b': Read-only file system", out);
        row("bash", "/bin/bash: line 1: @/out/a b: Read-only file system", out);
        row("python", "OSError: [Errno 30] Read-only file system: '@/out/a b'", out);
        row("node", "Error: EROFS: read-only file system, open '@/out/a b'", out);
        row("java", "java.io.FileNotFoundException: @/out/a b (Read-only file system)", out);
        row("cargo", "error: failed to write `@/out/a b`\n\nCaused by:\n  Read-only file system (os error 30)", out);
        row("colours", "\x1b[31mcp: '@/out/a b':\x1b[0m Read-only file system\r\n", out);
        row("spanish", "touch: no se puede efectuar `touch' sobre '@/out/a b': Sistema de ficheros de sólo lectura",
            out);
        row("russian", "touch: невозможно выполнить touch для «@/out/a b»: Файловая система доступна только для чтения",
            out);
        row("go", "open @/out/x: read-only file system", "write @/out/x allowWrite=~/out");
        row("relative", "mkdir: cannot create directory ‘../out/x’: Read-only file system",
            "write @/out/x allowWrite=~/out");
        row("german secret", "cat: @/.ssh/known_hosts: Keine Berechtigung",
            "read @/.ssh/known_hosts allowRead=~/.ssh/known_hosts");
        row("missing key", "cat: @/.ssh/id: Permission denied", "write @/.ssh/id =");
        row("shared folder", "mkdir: cannot create directory '@/.config/tool/a': Read-only file system",
            "write @/.config/tool/a allowWrite=~/.config/tool");
        row("reserved name", "bash: .cordon/x: Read-only file system",
            "write @/work/.cordon/x allowWrite=~/work/.cordon/x");
        row("git config", "error: could not write config file .git/config: Device or resource busy",
            "write @/work/.git/config =");
        row("renamed parent", "mv: cannot move '.git' to 'old': Device or resource busy", "write @/work/.git =");

        row("missing file", "ls: cannot access '@/nothing': No such file or directory", "");
        row("missing secret", "cat: @/.aws/credentials: No such file or directory", "");
        row("compiler", "/usr/include/stdio.h:3:1: error: expected ';'", "");
        row("not executable", "bash: @/out/script: Permission denied", "");
        row("in the workspace", "bash: ./run.sh: Permission denied", "");
        row("remote", "git@example.test: Permission denied (publickey).", "");
        row("program's own path", "@/out/script: line 3: data.txt: Read-only file system", "");
    }

    void outputIsExplained()
    {
        QFETCH(QString, output);
        QFETCH(QString, expected);
        const World world;
        world.shell("git init -q . && mkdir ~/out ~/.ssh ~/.config && touch ~/.ssh/known_hosts ~/out/script");
        const SandboxSettings settings{.filesystem = {.readScope = ReadScope::Host}};
        const FilePolicy policy = *buildFilePolicy(world.host(), settings, {world.workspace, {}, {}, {}});
        QStringList found;
        for (const Violation &block : findFileBlocks(output.replace("@/", world.home + u'/').toUtf8(),
                                                     {policy, world.home, world.workspace, world.workspace})) {
            QVERIFY(block.likely && !block.rule.isEmpty());
            found << nameOf(block.kind) + u' ' + block.target + u' ' + block.key.section(u'.', -1) + u'=' + block.value;
        }
        QCOMPARE(found.join(u'\n').replace(world.home, "@"), expected);
    }
};

CORDON_TEST(FileBlocksTest)

} // namespace cordon::test

#include "file_blocks_test.moc"
