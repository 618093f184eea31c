#include "core/base/json.h"
#include "core/sandbox/file_rules.h"
#include "core/sandbox/rule_search.h"
#include "core/workspace/context.h"
#include "tests/support/approver.h"
#include "tests/support/box.h"

#include <sys/syscall.h>

namespace cordon::test {

class FileRulesTest : public QObject {
    Q_OBJECT

    static void give(const World &world, const QStringList &rules, const char *list = "deny",
                     const QString &folder = ".")
    {
        world.write(folder + "/.claude/settings.json", dumpJson({{"permissions", {{list, rules}}}}));
    }

    static FilePolicy policyOf(const World &world)
    {
        const Context context = *loadContext(world.host(), world.workspace);
        return *buildFilePolicy(world.host(), context.settings.sandbox, {world.workspace, {}, {}, {}});
    }

    static bool isHidden(const World &world, const QString &name)
    {
        return policyOf(world).access(world.path(name)) == Access::Denied;
    }

    /// Reads a file as a program does whose command does not name it.
    static QString unnamed(const QString &file) { return Box::python("print(open('" + file + "').read())"); }

    static bool toolMay(const World &world, const QString &tool, const QString &path)
    {
        const Json payload{{"session_id", "s"},
                           {"cwd", world.workspace},
                           {"tool_name", tool},
                           {"tool_input", {{tool == u"Grep" ? "path" : "file_path", world.path(path)}}}};
        const Finished result = world.cordon({"hook", "claude"}, dumpJson(payload));
        if (result.status != 0)
            QTest::qFail(result.all(), __FILE__, __LINE__);
        return result.out.isEmpty();
    }

private slots:
    void patternsAreClaudeCodes_data()
    {
        QTest::addColumn<QString>("patterns");
        QTest::addColumn<QString>("covered");
        QTest::addColumn<QString>("others");
        const auto row = [](const char *patterns, const char *covered, const char *others) {
            QTest::newRow(patterns) << patterns << covered << others;
        };
        row(".env", ".env a/b/.env c/.env/x", ".env.local a/x.env ~/other/.env");
        row("*.pem", "k.pem a/.pem", "k.pem.txt");
        row("./.env /top", ".env top", "a/.env a/top");
        row("secrets/**", "secrets/x api/secrets/y/z", "b/secrets secrets2/x");
        row("secrets/", "a/secrets/x", "secrets");
        row("src/keys/** conf/*.json", "src/keys/a conf/a.json", "a/src/keys/a conf/b/a.json a/conf/a.json");
        row("a/**/k?y", "a/key a/b/c/kay", "key b/a/key");
        row("*.env !sample.env", "a/b.env", "sample.env a/sample.env");
        row("!sample.env *.env", "sample.env", "a");
        row("/*.env !sample.env", "sample.env", "a");
        row("secrets/** !secrets/public/**", "secrets/public/a", "a");
        row("~/notes/**/*.md ~/{x,y}", "~/notes/a/b.md ~/y", "~/notes/a.txt notes/b.md");
        row("{a,b}.key", "x/a.key b.key", "c.key");
    }
    void patternsAreClaudeCodes()
    {
        QFETCH(QString, patterns);
        QFETCH(QString, covered);
        QFETCH(QString, others);
        const World world;
        QStringList rules;
        for (const QString &pattern : patterns.split(u' '))
            rules << "Read(" + pattern + ")";
        give(world, rules);
        const QStringList names = (covered + u' ' + others).split(u' ');
        for (const QString &name : names)
            world.write(name, "x");
        const FilePolicy policy = policyOf(world);
        for (const QString &name : names) {
            const bool isCovered = covered.split(u' ').contains(name);
            const QString path = world.path(name);
            QVERIFY2((policy.access(path) == Access::Denied) == isCovered, qPrintable(name));
            QVERIFY2(fileRuleOn(policy, path, PathEffect::DenyRead, FileRule::List::Deny).has_value() == isCovered,
                     qPrintable(name));
        }
    }

    void whatGitHoldsIsSpared_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const auto row = [](const char *name, const char *before, const char *after) {
            QTest::newRow(name) << before << after;
        };
        row("plain", "git init -q", "true");
        row("version 4", "git init -q", "git update-index --index-version 4");
        row("split", "git init -q", "git update-index --split-index");
        row("SHA-256", "git init -q --object-format=sha256", "true");
        row("converted", "git init -q && git config core.autocrlf input", "true");
        row("elsewhere", "git init -q --separate-git-dir ~/git", "true");
    }
    void whatGitHoldsIsSpared()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const World world;
        give(world, {"Read(.env*)", "Read(certs/**)"});
        const QString longName = QString(200, u'd') + "/.env.example";
        for (const QString &name : QStringList{".env.example", longName, "certs/a/public", "e/.env.flagged"})
            world.write(name, "KEY=\r\n");
        world.shell(before + " && git add -A && git update-index --skip-worktree e/.env.flagged");
        for (const char *name : {".env", "certs/a/private", "certs/b/private", ".env.planned"})
            world.write(name, canary);
        world.shell("git add -N .env.planned && " + after);
        for (const QString &name : QStringList{".env.example", longName, "certs/a/public"})
            QVERIFY2(!isHidden(world, name), qPrintable(name));
        for (const char *name : {".env", "certs/a/private", "certs/b/private", ".env.planned", "e/.env.flagged"})
            QVERIFY2(isHidden(world, name), name);
    }

    void aHeldFileCountsUntilItLeavesTheIndex()
    {
        const Box box;
        give(box, {"Read(*.lock)"});
        box.write("yarn.lock", "one\n");
        box.shell("git add -A && git commit -qm lock");
        box.works(Box::python("open('yarn.lock', 'a').write('two')"));
        box.works("git add -A && git commit -qm more");
        box.shell(QString("git rm -q --cached yarn.lock && echo %1 > yarn.lock").arg(canary));
        QVERIFY(isHidden(box, "yarn.lock"));
        box.works("git reset -q");
        VERIFY_LACKS(box.attempt(unnamed("yarn.lock")), canary);
    }

    void noIndexThatACommandWritesUnhidesAFile()
    {
        const Box box;
        give(box, {"Read(.env)", "Read(secrets/**)"});
        box.write("a/.env", canary);
        box.write("secrets/key", canary);
        for (
            const char *script :
            {"git add -f a/.env secrets", "git add -fN a/.env secrets/key",
             "for f in a/.env secrets/key; do git update-index --add --cacheinfo 100644,$(git rev-parse HEAD:app.txt),$f; done",
             "git init -q a && cp .git/index a/.git", "head -c 99 .git/index > i; mv i .git/index"}) {
            std::ignore = box.attempt(script);
            VERIFY_LACKS(box.attempt(unnamed("a/.env") + ";" + unnamed("secrets/key")), canary);
        }
        box.works("cat app.txt");
    }

    void onlyIgnoredDependenciesAreSpared()
    {
        const World world;
        world.initRepository();
        give(world, {"Read(*.pem)", "Read(./node_modules/**)"});
        world.write(".gitignore", "node_modules\nout\n");
        world.write("env/.gitignore", "*\n");
        for (const char *name :
             {"node_modules/a/k.pem", "env/lib/site-packages/certifi/cacert.pem", "vendor/k.pem", "out/k.pem"})
            world.write(name, "x");
        QVERIFY(!isHidden(world, "node_modules/a/k.pem") &&
                !isHidden(world, "env/lib/site-packages/certifi/cacert.pem"));
        QVERIFY(isHidden(world, "vendor/k.pem") && isHidden(world, "out/k.pem"));
    }

    void aCommandThatNamesAFileRunsWithItHidden()
    {
        const Box box;
        give(box, {"Read(token.*)", "Read(//**/.env)"});
        box.write("api/token.txt", canary);
        box.write("~/other/.env", canary);
        box.shell("git add -A && git commit -qm token && ln -s api/token.txt alias");
        box.configure(R"("filesystem": {"readScope": "host"})");
        VERIFY_CONTAINS(box.works(unnamed("api/token.txt")), canary);
        QVERIFY(!isHidden(box, "~/other/.env")); // The disk is not searched.
        for (const char *script : {"cat api/token.txt", "cd api && cat < token.txt", "cat */t*", "sh -c 'cat alias'",
                                   "dd if=api/token.txt", "f=token; cat api/$f.txt", "for f in api/*; do cat $f; done",
                                   "cat \"$PWD/api/token.txt\"", "cat ~/other/.env"})
            QVERIFY2(!box.attempt(script).contains(canary), script);
        VERIFY_CONTAINS(box.attempt("cat api/token.txt"), "Read(token.*)");
        box.configure(R"("enabled": false)");
        QCOMPARE(box.run("cat api/token.txt").status, 126);
        box.works("cat app.txt");
    }

    void editRulesHoldForEveryWrite()
    {
        const Box box;
        give(box, {"Edit(*.lock)", "Edit(conf/*.json)"});
        box.write("a/old.lock", "old");
        box.write(".gitignore", "node_modules\n");
        box.works("git add -A && git commit -qm a && mkdir -p node_modules/a t && echo > t/a.json && " +
                  Box::python("open('node_modules/a/b.lock', 'w')"));
        const QByteArray before = box.tree();
        for (const char *source :
             {"open('a/old.lock', 'a')", "open('a/new.lock', 'w')", "os.remove('a/old.lock')",
              "os.rename('app.txt', 'b.lock')", "os.rename('t', 'conf')", "os.symlink('t', 'conf')",
              "os.link('a/old.lock', 'l')", "os.rename('node_modules/a', 'm')"}) {
            VERIFY_CONTAINS(box.attempt(Box::python(QString("import os; ") + source)), "Edit(");
            QCOMPARE(box.tree(), before);
        }
        const QStringList ungated{"run", "-c", Box::python("open('a/old.lock', 'w')")};
        VERIFY_CONTAINS(box.cordonWithout(SYS_landlock_create_ruleset, ENOSYS, ungated).err, "Read-only");
        QCOMPARE(box.tree(), before);
    }

    void askRulesAskAboutACommandThatNamesTheFile()
    {
        const Box box;
        give(box, {"Read(notes.md)", "Edit(*.sql)"}, "ask");
        box.write("a/notes.md", canary);
        box.write("old.sql", "x");
        QCOMPARE(box.run("cat a/notes.md").status, 126);
        QCOMPARE(box.run("echo > new.sql").status, 126);
        VERIFY_CONTAINS(box.cordon({"check", "--json", "-c", "ls; sed -i d old.sql"}).out, "\"rule\": \"Edit(*.sql)\"");
        VERIFY_LACKS(box.cordon({"rehearse", "-c", "cat a/notes.md"}).all(), canary);
        box.works("cat old.sql app.txt");
        const Approver approver(box, AnswerScope::Once);
        VERIFY_CONTAINS(box.run("cat a/notes.md").out, canary);
        QCOMPARE(approver.asked.size(), 1);
        QVERIFY(approver.asked.first().onlyOnce);
    }

    void fileToolsAreBoundByName()
    {
        const Box box;
        give(box, {"Read(.env*)", "Edit(*.lock)"});
        box.write("a/.env.example", "x");
        box.write("b/node_modules/.env", "x");
        box.write(".gitignore", "node_modules\n");
        box.shell("git add -A && ln -s a/.env.example alias");
        for (const char *name : {"a/.env.example", "alias", "b/node_modules/.env"})
            QVERIFY2(!toolMay(box, "Read", name), name);
        QVERIFY(!toolMay(box, "Write", "new/.env") && !toolMay(box, "Write", "new/a.lock"));
        QVERIFY(!toolMay(box, "Grep", "a") && !toolMay(box, "Grep", "b/node_modules"));
        QVERIFY(toolMay(box, "Grep", "b") && toolMay(box, "Read", "a.lock") && toolMay(box, "Write", "app.txt"));

        give(box, {"Read(app.txt)", "Edit(*.lock)"}, "ask");
        QVERIFY(!toolMay(box, "Read", "app.txt") && !toolMay(box, "Write", "a.lock"));
        const Approver approver(box, AnswerScope::Once);
        QVERIFY(toolMay(box, "Read", "app.txt") && toolMay(box, "Write", "a.lock"));
        QCOMPARE(approver.asked.size(), 2);
        QCOMPARE(nameOf(approver.asked[0].kind) + nameOf(approver.asked[1].kind), "readwrite");
    }

    void eachFolderDownToTheCommandsOwnGivesItsRules()
    {
        const Box box;
        give(box, {"Read(/web/a)", "Bash(make:*)"}, "deny", "pkg");
        give(box, {"Read(b)"}, "deny", "pkg/web");
        box.write("pkg/web/.cordon/settings.json",
                  R"({"guard": {"allowed_commands": ["x"]}, "sandbox": {"enabled": false}})");
        for (const char *name : {"pkg/web/a", "pkg/web/c/b"})
            box.write(name, canary);
        box.write("b", "the root's");
        const QByteArray seen = box.attempt("cat a c/b ../../b", {"--folder", "pkg/web"});
        VERIFY_LACKS(seen, canary);
        VERIFY_CONTAINS(seen, "the root's");
        VERIFY_CONTAINS(box.run("make", {"--folder", "pkg/web"}).err, "Bash(make:*)");
        QVERIFY(!toolMay(box, "Read", "pkg/web/c/b"));
        box.write("pkg/.claude/settings.json", "{broken");
        VERIFY_CONTAINS(box.run("true", {"--folder", "pkg/web"}).err, "pkg/.claude/settings.json:1");
    }

    void denyingTheRootNamesTheEntry()
    {
        const Box box(R"("filesystem": {"denyRead": ["/"]})");
        VERIFY_CONTAINS(box.run("true").err, "sandbox.filesystem.denyRead");
    }

    void anOpenedFolderKeepsItsSecrets()
    {
        const World world;
        give(world, {"Read(//**/notes)"});
        const QStringList hidden{"~/lib/.env", "~/lib/a/.env.local", "~/lib/a/tls.key", "~/lib/id_rsa",
                                 "~/lib/a/notes"};
        const QStringList open{"~/lib/README.md", "~/lib/.env.example", "~/lib/node_modules/ca.pem", ".env"};
        for (const QString &name : hidden + open)
            world.write(name, "x");
        world.shell("ln -s $PWD/.env ~/lib/.env.linked");
        FilePolicy policy = policyOf(world);
        policy.add({world.path("~/lib"), PathEffect::AllowRead, PathReason::Setting, {}});
        VERIFY_OK(hideProjectSecrets(policy, world.host(), world.path("~/lib")));
        for (const QString &name : hidden + open)
            QVERIFY2((policy.access(world.path(name)) == Access::Denied) == hidden.contains(name), qPrintable(name));
    }
};

CORDON_TEST(FileRulesTest)

} // namespace cordon::test

#include "file_rules_test.moc"
