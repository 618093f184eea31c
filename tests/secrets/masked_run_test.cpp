#include "core/base/json.h"
#include "core/base/text.h"
#include "core/secrets/masker.h"
#include "tests/agents/fixture.h"
#include "tests/support/box.h"

namespace cordon::test {
namespace {

QStringList asAgent()
{
    return {"--agent", "claude"};
}

QByteArray secretLine()
{
    return "TOKEN=" + QByteArray(canary) + '\n';
}

QByteArray maskedLine()
{
    return "TOKEN=" + maskFor("TOKEN") + '\n';
}

} // namespace

class MaskedRunTest : public QObject {
    Q_OBJECT

private slots:
    void programsGetTheValueAndTheModelDoesNot()
    {
        Box box(R"("pass_env": ["MY_API_KEY", "MODE"])");
        box.environment.insert("MY_API_KEY", "from-the-shell");
        box.environment.insert("MODE", "an-ordinary-value");
        box.write("apps/web/.env.local", secretLine());
        const QString script = ". apps/web/.env.local; echo ${#TOKEN} $MY_API_KEY $MODE; echo TOKEN=$TOKEN >&2";
        const Finished masked = box.run(script, asAgent());
        QCOMPARE(masked.out, "13 " + maskFor("MY_API_KEY") + " an-ordinary-value\n");
        QCOMPARE(masked.err, maskedLine());
        for (const QStringList &person : {QStringList(), QStringList{"--agent", "window"}})
            QCOMPARE(box.run(script, person).all(), "13 from-the-shell an-ordinary-value\n" + secretLine());
        VERIFY_LACKS(box.shell("cat ~/.local/share/cordon/secrets/*.json"), "from-the-shell");
    }

    void outputIsHandedOverOnlyWithoutSecrets()
    {
        const Box box;
        const QString line =
            shellQuote(builtProgram("cordon")) + " run --agent claude -c 'stat -Lc %F /dev/stdout' > ~/out; cat ~/out";
        box.write(".env", "PORT=3000\n");
        QCOMPARE(box.shell(line), "regular empty file\n");
        box.write(".env", secretLine());
        QCOMPARE(box.shell(line), "fifo\n");
    }

    void everyRouteIsMasked()
    {
        const Box box(R"("excludedCommands": ["head"])");
        box.write(".env", secretLine());
        QCOMPARE(box.run("head .env", asAgent()).all(), maskedLine());

        const QString run = shellQuote(builtProgram("cordon")) + " run --agent claude -c 'cat .env > /dev/tty'";
        QCOMPARE(
            box.shell(Box::python("import pty, sys; pty.spawn(['bash', '-c', sys.argv[1]])") + u' ' + shellQuote(run)),
            maskedLine().replace('\n', "\r\n"));

        const QString id = box.run("cat .env", asAgent() << "--background").out.trimmed();
        QCOMPARE(box.cordon({"logs", id, "--follow"}).out, maskedLine());

        const Json rehearsal =
            box.cordon({"rehearse", "--agent", "claude", "--json", "-c", "cat .env; echo A=1 >> .env"}).json();
        QCOMPARE(stringAt(rehearsal, "stdout").toUtf8(), maskedLine());
        VERIFY_CONTAINS(dumpJson(memberAt(rehearsal, "changes")), maskFor("TOKEN"));
        VERIFY_LACKS(dumpJson(rehearsal), canary);
        const QString script = "echo KEY=$(echo rehearsed | rev)-1 >.env.local";
        VERIFY_CONTAINS(box.cordon({"rehearse", "--agent", "claude", "-c", script}).out, "+KEY=" + maskFor("KEY"));
    }

    void forgettingAFileRemovesItsStoredValues()
    {
        Box box;
        box.write(".env", secretLine());
        box.write("other/.env", "KEY=stays-masked-1\n");
        QCOMPARE(box.run("mv .env .env.local; cat .env.local; rm .env.local other/.env", asAgent()).out, maskedLine());
        const QString search = "grep -rl " + QString(canary) + ' ' + box.host().dataFolder + " || true";
        VERIFY_CONTAINS(box.shell(search), "/secrets/");
        QCOMPARE(box.cordon({"undo", "forget", ".env"}).status, 0);
        QCOMPARE(box.shell(search), "");
        QCOMPARE(box.run("echo stays-masked-1", asAgent()).out, maskFor("KEY") + '\n');
    }

    void aPromptAppearsWhileTheCommandWaits()
    {
        Box box;
        box.write(".env", secretLine());
        QProcess &run = box.startCordon({"run", "--agent", "claude", "-c", "printf 'Type a or c'; read -r; cat .env"});
        QByteArray seen;
        QVERIFY(waitUntil([&] { return (seen += run.readAllStandardOutput()) == "Type a or c"; }));
        QCOMPARE(Box::proceed(run).out, maskedLine());
    }

    void aFileThatAppearsDuringTheRunCounts()
    {
        Box box;
        box.write(".env", "KEY=the-first-secret\n");
        QProcess &run = box.startCordon({"run", "--agent", "claude", "-c", "echo started; read -r; cat new/deep/.env"});
        QVERIFY(waitUntil([&] { return run.canReadLine(); }));
        box.write("new/deep/.env", secretLine());
        QCOMPARE(Box::proceed(run).out, "started\n" + maskedLine());
    }

    void aLargeTreeIsSearchedToo()
    {
        const Box box;
        box.shell("mkdir -p src/{1..40}/{1..40}");
        box.works("true", asAgent());
        box.write("src/40/40/.env", secretLine());
        QCOMPARE(box.works("grep -rh TOKEN src", asAgent()), maskedLine());
        box.write(".env", "KEY=the-second-secret\n");
        QCOMPARE(box.run("mv .env notes", asAgent()).status, 0);
        QCOMPARE(box.works("cat notes", asAgent()), "KEY=" + maskFor("KEY") + '\n');
    }

    void renamingOrPlantingATemplateUnmasksNothing()
    {
        const Box box;
        box.write(".env", secretLine());
        box.works("cp .env .env.example && git add .env.example", asAgent());
        QCOMPARE(box.works("cat .env; mv .env notes", asAgent()), maskedLine());
        QCOMPARE(box.works("cat notes", asAgent()), maskedLine());
    }

    void onlyATrackedTemplateMakesAValueHarmless()
    {
        const Box box;
        box.write("api/.env.example", "KEY=for-development\n");
        box.shell("git add api && git update-index --index-version 4");
        box.write("api/.env.sample", secretLine());
        box.write("api/.env", "KEY=for-development\n" + secretLine());
        QCOMPARE(box.works("cat api/.env", asAgent()), "KEY=for-development\n" + maskedLine());
    }

    void aLinkIsFollowedOnlyToWhatCommandsCanRead()
    {
        const Box box;
        box.write("~/.ssh/id", "KEY=of-another-place\n");
        box.write("config/values", secretLine());
        box.shell("ln -s ~/.ssh/id .env.a; ln -s config/values .env.b; mkfifo .env.c");
        QCOMPARE(box.works("cat .env.b; echo of-another-place", asAgent()), maskedLine() + "of-another-place\n");
    }

    void aDamagedListStopsTheRun()
    {
        const Box box;
        box.write(".env", secretLine());
        box.works("true", asAgent());
        box.shell("for file in ~/.local/share/cordon/secrets/*.json; do echo '{\"v\": 2}' > $file; done");
        const Finished result = box.run("cat .env", asAgent());
        QCOMPARE(result.out, "");
        VERIFY_CONTAINS(result.err, "list of masked values is damaged");
    }

    void aCommandWithAMaskIsRefused()
    {
        const Box box;
        const QString script = "echo " + shellQuote(maskedLine()) + " > .env";
        QCOMPARE(box.run(script, asAgent()).status, 126);
        QVERIFY(!box.exists(".env"));
        QCOMPARE(box.run(script).status, 0);
    }

    void fileToolsGiveNoMore()
    {
        const AgentWorld world;
        world.write("api/.env", secretLine());
        world.write("copy.txt", canary);
        const auto denial = [&](const QString &tool, const Json &input) {
            return world.denial(agents::claude(), world.payload(agents::claude(), tool, input));
        };
        VERIFY_CONTAINS(denial("Read", {{"file_path", "api/.env"}}), "as a shell command");
        VERIFY_CONTAINS(denial("Read", {{"file_path", "copy.txt"}}), "would show a secret");
        VERIFY_CONTAINS(denial("Grep", {{"pattern", "tok.n"}}), "api/.env");
        VERIFY_CONTAINS(denial("Write", {{"file_path", "api/.env"}, {"content", maskedLine().toStdString()}}),
                        "not its value");
        QCOMPARE(denial("Read", {{"file_path", "app.txt"}}), "");
        QCOMPARE(denial("Grep", {{"pattern", "main\\("}}), "");
        QCOMPARE(denial("Edit", {{"file_path", "api/.env"}, {"old_string", "A"}, {"new_string", "B"}}), "");
        world.shell("mv api/.env api/notes");
        VERIFY_CONTAINS(denial("Grep", {{"pattern", "TOKEN"}, {"path", "api"}}), "would show a secret");
        VERIFY_CONTAINS(world.cordon({"policy"}).out, maskFor("NAME"));
    }
};

CORDON_TEST(MaskedRunTest)

} // namespace cordon::test

#include "masked_run_test.moc"
