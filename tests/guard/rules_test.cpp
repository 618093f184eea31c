#include "core/settings/starter_groups.h"
#include "tests/guard/fixture.h"
#include "tests/support/suite.h"

namespace cordon::test {

class RulesTest : public QObject {
    Q_OBJECT

    static QStringList askedByDefault(const QStringList &commands)
    {
        Settings settings;
        settings.guard.starterRules = rulesOf(starterGroupNames());
        QStringList asked = commands;
        asked.removeIf([&](const QString &c) { return review(settings, requestFor(c)).decision == Decision::Allow; });
        return asked;
    }

private slots:
    void matching_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("command");
        QTest::addColumn<bool>("allows");
        QTest::addColumn<bool>("denies");
        const auto row = [](const char *rule, const char *command, bool allows, bool denies) {
            QTest::addRow("%s / %s", rule, command) << rule << command << allows << denies;
        };
        const auto both = [&](const char *rule, const char *yes, const char *no) {
            row(rule, yes, true, true);
            row(rule, no, false, false);
        };
        both("git status", "git status -s", "git statusx");
        both("  git \t 'status' ", "git status", "git");
        both("ls*", "lsof", "als");
        both("ls *", "ls a", "ls");
        both("a * c * e", "a b c d e", "a b c d e f");
        both("a*a*a", "aaa", "aa");
        both("* --help", "tool --help", "tool --help a");
        both("npm run test:*", "npm run test:unit", "npm run testing");
        both("npm run test:*", "npm run test -- x", "npm run");
        both("make $", "make", "make all");
        both("ls \\*.c", "ls '*.c'", "ls a.c");
        both("ls ?", "ls '?'", "ls a");
        both("echo \"a b\"", "echo 'a b' c", "echo 'a bc'");
        both("echo it's", "echo \"it's\"", "echo its");
        both("Bash(make test)", "make test", "make test a");
        both("Bash(ls *)", "ls", "lsof");
        both("Bash(npm run test:*)", "npm run test a", "npm run test:unit");
        both("Bash(a:* b)", "a:x b", "a x b");
        both("Bash(*)", "anything at all", "");
        row("", "ls", false, false);
        row("Bash(run_in_background:true)", "ls", false, false);
        row("Bash(make test)", "nohup stdbuf -oL make test", true, true);
        row("make test", "nohup make test", false, true);
        row("echo a b", "echo 'a b'", false, true);
        row("/bin/rm", "rm a", false, true);
        row("Bash(cd a && make)", "cd a  && make", false, true);

        // What allow rules do not see through, they may spell out.
        row("./gradlew test", "./gradlew test -i", true, true);
        row("*gradlew test", "./gradlew test", false, true);
        row("A=1 make", "A=1 make all", true, true);
        row("A=* make", "A=1 PATH=. make", false, true);
        row("CI=1 make", "CI=1 make", true, true);
        row("sudo ls", "sudo ls -l", true, true);
        row("sudo", "sudo ls", false, true);
        row("Bash(watch *)", "watch ls", false, true);
        row("sudo find", "sudo find -delete", false, true);
        row("find build -delete", "find build -delete", true, true);
        row("find build -delete", "find build -delete -exec a {} +", false, true);
        row("find *", "find . -delete", false, true);
        row("git", "git -c a=b status", false, true);
        row("git", "git -C sub grep -Oa b", false, true);
        row("sed -i", "sed -i s/a/b/ c", true, true);
        row("sed -i", "sed -i e c", false, true);
        row("make", "make clean install", true, true);
        row("Bash(make:*)", "make install", true, true);
        row("make clean", "make clean install", false, true);
        row("npx", "npx tool", true, true);
        row("bash", "bash a.sh", true, true);
    }
    void matching()
    {
        QFETCH(QString, rule);
        QFETCH(QString, command);
        const bool isPermission = rule.startsWith("Bash(");
        const Entries entries = rulesOf({isPermission ? rule.mid(5).chopped(1) : rule}, isPermission);
        Settings settings;
        settings.guard.allowedCommands = entries;
        QTEST(review(settings, requestFor(command)).rule.has_value(), "allows");
        settings.guard.deniedCommands = entries;
        QTEST(review(settings, requestFor(command)).decision == Decision::Deny, "denies");
    }

    void denyBeatsAskBeatsAllow()
    {
        Settings settings;
        settings.guard.allowedCommands = rulesOf({"git push origin", "git status"});
        settings.guard.askCommands = rulesOf({"git push"});
        settings.guard.deniedCommands = rulesOf({"git * --force"});
        QCOMPARE(review(settings, requestFor("make; git push origin")).rule, settings.guard.askCommands[0]);
        QCOMPARE(review(settings, requestFor("git push origin --force")).rule, settings.guard.deniedCommands[0]);
        QVERIFY(review(settings, requestFor("make; git push origin")).suggestedRules().isEmpty());
    }

    void suggestions_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QStringList>("rules");
        const auto row = [](const char *command, const QStringList &rules) {
            QTest::newRow(command) << command << rules;
        };
        row("git commit -m 'a b'", {"git commit"});
        row("CI=1 timeout 5 git -C sub fetch origin", {"git fetch"});
        row("npm run dev -- --port 1", {"npm run dev"});
        row("npm install left-pad", {"npm install left-pad $"});
        row("git push origin main", {"git push origin main $"});
        row("python3 a.py | tool 'a b' | python3 a.py", {"python3 a.py", "tool 'a b'"});
        row("python3", {"python3 $"});
        row("rm -rf build/*", {"rm -rf build/\\* $"});
        row("A=1 ./run a", {"A=1 ./run a"});
        row("sudo make install", {"sudo make install $"});
        row("$tool a", {});
        row("ls > ~/a", {});
        row("ls | xargs rm", {});
    }
    void suggestions()
    {
        QFETCH(QString, command);
        ReviewRequest request = requestFor(command);
        request.sandboxed = false;
        QTEST(review({}, request).suggestedRules(), "rules");
    }

    void suggestionsInTheSandboxNameAKind_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QStringList>("rules");
        const auto row = [](const char *command, const QStringList &rules) {
            QTest::newRow(command) << command << rules;
        };
        row("git checkout -b feat/x", {"git checkout"});
        row("git --version", {"git --version"});
        row("cp a b && mkdir -p c", {"cp", "mkdir"});
        row("python3 -c 'a\nb'", {"python3"});
        row("python3 - <<E\nprint(1)\nE", {"python3"});
        row("python3 -m http.server 80", {"python3 -m http.server"});
        row("npm install left-pad", {"npm install"});
        row("npm run dev -- --port 1", {"npm run dev"});
        row("npx playwright test a", {"npx playwright"});
        row("gh api repos/a/b", {"gh api"});
        row("./run.sh a", {"./run.sh"});
        row("ls | xargs rm", {"ls", "rm"});
        row("sed -i s/a/b/ c", {"sed -i"});
        row("find . -delete", {"find **"});
        row("git log $(cat a)", {"git log **", "cat"});
        row("A=1 nohup node a.js", {"node **"});
        row("$tool a", {"$tool **"});
        row("ls > ~/a", {"ls", "> /home/u/a"});
    }
    void suggestionsInTheSandboxNameAKind()
    {
        QFETCH(QString, command);
        const QStringList rules = review({}, requestFor(command)).suggestedRules();
        QTEST(rules, "rules");
        Settings settings;
        settings.guard.allowedCommands = rulesOf(rules);
        QCOMPARE(review(settings, requestFor(command)).decision, Decision::Allow);
    }

    void anOpenRuleHasLimits()
    {
        Settings settings;
        settings.guard.allowedCommands = rulesOf({"find **", "echo **", "git log **"});
        settings.guard.deniedCommands = rulesOf({"rm"});
        QCOMPARE(review(settings, requestFor("find . -exec rm {} +")).decision, Decision::Deny);
        for (const char *command : {"echo a > .git/HEAD", "echo a > ~/.profile", "git push", "echo $(make)", "./find"})
            QVERIFY2(review(settings, requestFor(command)).decision == Decision::Ask, command);
        ReviewRequest onHost = requestFor("find . -delete");
        onHost.sandboxed = false;
        QCOMPARE(review(settings, onHost).decision, Decision::Ask);
        QVERIFY(!isExcluded(settings.guard.allowedCommands, requestFor("PATH=. find .")));
    }

    void anOrdinaryDayHardlyAsks()
    {
        const QStringList day = guardCases("ordinary_day");
        QCOMPARE(day.size(), 100);
        const QStringList asked = askedByDefault(day);
        qInfo("%d ask: %s", int(asked.size()), qPrintable(asked.join("; ")));
        QVERIFY(asked.size() <= 5);
    }

    void starterRulesAllowNoInstallOrInterpreter()
    {
        QStringList allowed = guardCases("never_by_default");
        for (const QString &command : askedByDefault(allowed))
            allowed.removeOne(command);
        QVERIFY2(allowed.isEmpty(), qPrintable(allowed.join("; ")));
    }

    void everyStarterRuleAllowsItsOwnCommand()
    {
        QStringList commands;
        for (const StarterGroup &group : starterGroups())
            commands += group.effect == StarterGroup::Effect::Asks ? QStringList() : group.rules();
        commands.replaceInStrings(" $", "").replaceInStrings(":*", "").replaceInStrings("*", "a");
        QCOMPARE(askedByDefault(commands), QStringList());
    }
};

CORDON_TEST(RulesTest)

} // namespace cordon::test

#include "rules_test.moc"
