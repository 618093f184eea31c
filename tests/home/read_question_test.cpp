#include "core/base/json.h"
#include "tests/support/approver.h"
#include "tests/support/box.h"

namespace cordon::test {

class ReadQuestionTest : public QObject {
    Q_OBJECT

    static void addLibrary(const Box &box)
    {
        box.write("~/code/lib/docs/README.md", "readme\n");
        box.write("~/code/lib/.env", QByteArray("API_KEY=") + canary);
        box.shell("git init -q ~/code/lib");
    }

    static Finished readTool(const Box &box, const QString &name)
    {
        const Json call{{"hook_event_name", "PreToolUse"},
                        {"session_id", "s"},
                        {"cwd", box.workspace},
                        {"tool_name", "Read"},
                        {"tool_input", {{"file_path", box.path(name)}}}};
        return box.cordon({"hook", "claude"}, dumpJson(call));
    }

private slots:
    void aNamedRepositoryIsAskedAboutOnceAndKeepsItsSecrets()
    {
        const Box box;
        addLibrary(box);
        const Approver person(box, AnswerScope::Project);
        QCOMPARE(box.run("cat ~/code/lib/docs/README.md").out, "readme\n");
        QCOMPARE(box.run("p=code/lib; cat ~/$p/.env ~/$p/docs/README.md; touch ~/$p/new").out, "readme\n");
        QVERIFY(!box.exists("~/code/lib/new"));
        QCOMPARE(person.asked.size(), 1);
        QCOMPARE(person.asked.first().kind, QuestionKind::Read);
        QCOMPARE(person.asked.first().path, box.path("~/code/lib"));
        VERIFY_CONTAINS(dumpJson(box.auditRecords()), R"("event":"read")");
    }

    void withoutAYesTheCommandRunsAndTheFolderStaysClosed()
    {
        const Box box;
        addLibrary(box);
        const Approver person(box, AnswerScope::Deny);
        const Finished run = box.run("echo started; cat ~/code/lib/docs/README.md");
        QCOMPARE(run.out, "started\n");
        VERIFY_CONTAINS(run.err, "stays closed");
    }

    void homeAndSecretsAreNeverOffered()
    {
        const Box box;
        for (const char *name : {"~/notes.txt", "~/.ssh/id_rsa", "~/.config/tool/token"})
            box.write(name, canary);
        const Approver person(box, AnswerScope::Once);
        QVERIFY(!box.attempt("ls ~ ~/..; cat ~/notes.txt ~/.ssh/id_rsa ~/.config/tool/token").contains(canary));
        QVERIFY(person.asked.isEmpty());
    }

    void whatTheProjectPointsToIsAskedAboutOnce_data()
    {
        QTest::addColumn<QString>("setUp");
        for (const char *script :
             {R"(echo '{"dependencies": {"lib": "file:../code/lib"}}' > package.json)",
              R"(echo 'lib = { path = "../code/lib" }' > Cargo.toml)", "echo 'replace a/b => ../code/lib' > go.mod",
              "echo '-e ../code/lib' > requirements.txt",
              "mkdir -p node_modules/@a && ln -s ~/code/lib node_modules/@a/lib",
              "git init -q && echo ~/code/lib/.git/objects > .git/objects/info/alternates"})
            QTest::newRow(script) << script;
    }
    void whatTheProjectPointsToIsAskedAboutOnce()
    {
        QFETCH(QString, setUp);
        const Box box;
        addLibrary(box);
        box.shell(setUp);
        const Approver person(box, AnswerScope::Deny);
        VERIFY_CONTAINS(box.run("true").err, "stays closed");
        box.works("true");
        QCOMPARE(person.asked.size(), 1);
        QCOMPARE(person.asked.first().path, box.path("~/code/lib"));
    }

    void fileToolsAskTheSame()
    {
        const Box box;
        addLibrary(box);
        VERIFY_CONTAINS(readTool(box, "~/code/lib/docs/README.md").all(), "deny");
        const Approver person(box, AnswerScope::Session);
        QVERIFY(!readTool(box, "~/code/lib/docs/README.md").all().contains("deny"));
        VERIFY_CONTAINS(readTool(box, "~/code/lib/.env").all(), "deny");
        QCOMPARE(person.asked.size(), 1);
    }
};

CORDON_TEST(ReadQuestionTest)

} // namespace cordon::test

#include "read_question_test.moc"
