#include "core/base/json.h"
#include "core/base/other_names.h"
#include "tests/agents/fixture.h"
#include "tests/support/suite.h"

namespace cordon::test {

class FileToolsOnOtherDisksTest : public QObject {
    Q_OBJECT

    /// The hook's answer where each second name leads to the same file as the first, as on a disk that ignores case.
    /// Mounts stand in for that disk.
    static QString denial(const AgentWorld &world, const QStringList &pairs, const char *tool, const QString &path)
    {
        QStringList arguments{"--dev-bind", "/", "/"};
        for (qsizetype at = 0; at < pairs.size(); at += 2)
            arguments << "--bind" << world.path(pairs[at]) << world.path(pairs[at + 1]);
        const Json input{{QByteArray(tool) == "Grep" ? "path" : "file_path", world.path(path)}, {"pattern", "."}};
        const Finished answer = world.call("bwrap",
                                           arguments << builtProgram("cordon") << "hook"
                                                     << "claude",
                                           dumpJson(world.payload(agents::claude(), tool, input)));
        QTest::qVerify(answer.status == 0, "the hook answers", answer.all(), __FILE__, __LINE__);
        return stringAt(memberAt(answer.json(), "hookSpecificOutput"), "permissionDecisionReason");
    }

private slots:
    void aSecretIsRefusedUnderEveryName()
    {
        const AgentWorld world;
        world.settings(dumpJson({{"sandbox", {{"filesystem", {{"readScope", "host"}}}}}}));
        world.write("~/notes/a", "a");
        const QString alias = world.root + "/Volumes/Data";
        const QStringList pairs{"~/.ssh", "~/.SSH", "~/notes", "~/NOTES", "~", alias};
        for (const QString &path :
             {QString("~/.SSH/id"), alias + "/.ssh/id", "/System/Volumes/Data" + world.path("~/.ssh/id")})
            VERIFY_CONTAINS(denial(world, pairs, "Read", path), world.path("~/.ssh") + " holds credentials");
        for (const QString &folder : {alias, QString("/System/Volumes")})
            VERIFY_CONTAINS(denial(world, pairs, "Grep", folder), "refused this search");
        VERIFY_CONTAINS(denial(world, pairs, "Read", "/.vol/1/2"), "cannot tell which file");
        QCOMPARE(denial(world, pairs, "Read", "~/NOTES/a"), "");
    }

    void rulesHoldHoweverTheyAndTheToolSpellAName()
    {
        const AgentWorld world;
        world.settings(
            dumpJson({{"permissions", {{"deny", {"Read(*.pem)"}}}},
                      {"sandbox", {{"filesystem", {{"denyRead", {"sub/Private"}}, {"denyWrite", {"dist"}}}}}}}));
        for (const char *file : {"key.pem", "sub/private/a", "sub/Private/a", "Open/a", "open/a"})
            world.write(file, "text");
        const QStringList pairs{"key.pem", "KEY.PEM", "sub/private", "sub/Private", "sub", "SUB", ".git", ".GIT"};
        VERIFY_CONTAINS(denial(world, pairs, "Read", "KEY.PEM"), "Read(*.pem)");
        VERIFY_CONTAINS(denial(world, pairs, "Read", "sub/private/a"), "denyRead");
        VERIFY_CONTAINS(denial(world, pairs, "Grep", "SUB"), "denyRead");
        VERIFY_CONTAINS(denial(world, pairs, "Write", "DIST/new"), "denyWrite");
        VERIFY_CONTAINS(denial(world, pairs, "Write", ".GIT/hooks/pre-commit"), "Allow a change");
        QCOMPARE(denial(world, pairs, "Write", "sub/new"), "");
        // Two folders that only look alike stay apart.
        QCOMPARE(otherNamesOf(world.path("Open/a"), {world.path("open")}), QStringList());
    }
};

CORDON_TEST(FileToolsOnOtherDisksTest)

} // namespace cordon::test

#include "file_tools_test.moc"
