#include "core/approval/answers.h"
#include "core/approval/grant_file.h"
#include "core/approval/grant_lookup.h"
#include "core/approval/project.h"
#include "core/approval/wording.h"
#include "core/base/json.h"
#include "core/settings/keys.h"
#include "tests/approval/fixture.h"
#include "tests/support/suite.h"

#include <QSysInfo>

namespace cordon::test {

class LastingAnswersTest : public QObject {
    Q_OBJECT

    static Result<> keep(const Asking &asking, const ApprovalRequest &question, AnswerScope scope)
    {
        return applyAnswer(asking.host, asking.session, question, {scope, question.rulesFor(scope)});
    }

    static QString answersTo(const ApprovalRequest &question)
    {
        QStringList names;
        for (const AnswerScope scope : question.answers())
            names << nameOf(scope);
        return names.join(u' ');
    }

    static QString decisionOn(const World &world, const QString &command)
    {
        return stringAt(world.cordon({"check", "--json", "-c", command}).json(), "decision");
    }

private slots:
    void everyKindHasAUsableRow()
    {
        QVERIFY(allQuestionKinds().size() >= 3);
        for (const QuestionKind kind : allQuestionKinds()) {
            const KindTraits &row = traitsOf(kind);
            QVERIFY(questionKindNamed(row.name) == kind);
            QVERIFY(!row.heading({kind}).isEmpty() && !summaryOf({kind}).isEmpty() && !row.refusal({kind}).isEmpty());
            QVERIFY(!row.lists || (findSettingKey(QString(row.lists->allowKey))->isList() &&
                                   findSettingKey(QString(row.lists->denyKey))->isList()));
        }
        QVERIFY(!requestFromJson({{"kind", "teleport"}, {"command", "ls"}}));
    }

    void noAnswerStoresAPassword()
    {
        const World world;
        Asking asking(world);
        const QString command = "DB_PASSWORD='a&CANARY' ./migrate";
        QCOMPARE(asking.about(command).proposedRules, QStringList{"./migrate **"});
        asking.sandboxed = false;
        const ApprovalRequest question = asking.about(command);
        QVERIFY(!question.offers(AnswerScope::Always));
        VERIFY_LACKS(question.proposedDenials.join(u' '), "CANARY");
        QVERIFY(!applyAnswer(asking.host, asking.session, question, {AnswerScope::Session, {command}}));
        VERIFY_OK(keep(asking, question, AnswerScope::Session));
        VERIFY_OK(keep(asking, question, AnswerScope::Project));
        QVERIFY(asking.isGranted(command));
        QVERIFY(!asking.isGranted("DB_PASSWORD=other ./migrate"));
        QCOMPARE(world.shell("grep -rl CANARY ~ || true"), "");
    }

    void aQuestionOffersWhatItCanKeep()
    {
        const World world;
        Asking asking(world);
        asking.settings.guard.askCommands << Entry{"git push"};
        QCOMPARE(answersTo(asking.about("mkdir a")), "once session project always deny never");
        QCOMPARE(answersTo(asking.aboutHost("a.test")), "once session project always deny never");
        QCOMPARE(answersTo(asking.about("git push origin")), "once deny never");
        QCOMPARE(answersTo(asking.about("echo 'unclosed")), "once deny");
        QCOMPARE(answersTo(leaveSandboxRequest(asking.settings, asking.session, asking.reviewOf("ls"), {})),
                 "once deny");
    }

    void aProjectGrantHoldsInEveryWorktreeAndNowhereElse()
    {
        World world;
        world.initRepository();
        world.shell("git worktree add -q ../first && git worktree add -q ../second && git init -q ../other");
        const QString repository = world.workspace;
        world.workspace = world.path("~/first");
        Asking asking(world);
        VERIFY_OK(
            applyAnswer(asking.host, asking.session, asking.about("deploy web"), {AnswerScope::Project, {"deploy"}}));
        VERIFY_OK(keep(asking, asking.aboutHost("a.test"), AnswerScope::Project));
        QVERIFY(!world.exists(asking.host.userSettingsFile()) && world.shell("git status --short").isEmpty());
        world.settings("{}");

        for (const QString &folder : {repository, world.path("~/second"), world.path("~/other")}) {
            world.workspace = folder;
            const Asking later(world, folder);
            const bool isSameProject = !folder.endsWith("other");
            QCOMPARE(later.isGranted("deploy db"), isSameProject);
            QCOMPARE(later.isHostGranted("a.test"), isSameProject);
            QCOMPARE(decisionOn(world, "deploy db"), isSameProject ? "allow" : "ask");
            QCOMPARE(decisionOn(world, "deploy db; erase"), "ask");
        }
        asking.settings.guard.askCommands << Entry{"deploy db"};
        QVERIFY(asking.isGranted("deploy web") && !asking.isGranted("deploy db"));
        asking.sandboxed = false;
        QVERIFY(!asking.isGranted("deploy web"));

        VERIFY_CONTAINS(world.cordon({"approvals", "grants"}).out, "project ~/work");
        for (const Grant &grant : listGrants(asking.host).valueOr({}))
            VERIFY_CONTAINS(world.cordon({"approvals", "revoke", grant.id}).out, "for the project");
        QVERIFY(!asking.isHostGranted("a.test") && listGrants(asking.host)->isEmpty());
    }

    void aGitFileCannotClaimAnotherProject_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("the repository") << "echo gitdir: $HOME/work/.git > .git";
        QTest::newRow("its worktree") << "cp ../tree/.git .git";
        QTest::newRow("a link to the repository") << "ln -s ../work/.git .git";
        QTest::newRow("a link to its worktree") << "ln -s ../tree/.git .git";
        QTest::newRow("a back link of its own")
            << "cp -r ../work/.git/worktrees/tree own && echo $PWD/.git > own/gitdir && "
               "echo $HOME/work/.git > own/commondir && echo gitdir: $PWD/own > .git";
        QTest::newRow("a common folder") << "git init -q . && echo $HOME/work/.git > .git/commondir";
    }

    void aGitFileCannotClaimAnotherProject()
    {
        QFETCH(QString, script);
        const World world;
        world.initRepository();
        world.shell("git worktree add -q ../tree && mkdir ../other && cd ../other && " + script);
        QCOMPARE(projectOf(world.path("~/tree"), world.home), world.workspace);
        QCOMPARE(projectOf(world.path("~/other"), world.home), world.path("~/other"));
    }

    void checkHonoursAnExactProjectGrant()
    {
        const World world;
        world.settings(R"({"guard": {"denied_commands": ["rm"]}})");
        Asking asking(world);
        asking.settings.guard.deniedCommands << Entry{"rm"};
        const QString command = "$TOOL build";
        QVERIFY(asking.about(command).proposedRules.isEmpty());
        VERIFY_OK(keep(asking, asking.about(command), AnswerScope::Project));
        const Json verdict = world.cordon({"check", "--json", "-c", command}).json();
        QCOMPARE(stringAt(verdict, "decision"), "allow");
        QCOMPARE(stringAt(verdict, "file"), projectGrantsFile(asking.host));
        QCOMPARE(decisionOn(world, command + " more"), "ask");
    }

    void neverDeniesFurtherArgumentsToo_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("spared");
        QTest::newRow("an exact rule") << "ls && npm install left-pad"
                                       << "ls";
        QTest::newRow("a glob") << "rm -rf *"
                                << "rm -rf build";
        QTest::newRow("an ask rule") << "git push origin"
                                     << "git push fork";
    }

    void neverDeniesFurtherArgumentsToo()
    {
        QFETCH(QString, command);
        QFETCH(QString, spared);
        const World world;
        Asking asking(world);
        asking.settings.guard.allowedCommands << Entry{"ls"};
        asking.settings.guard.askCommands << Entry{"git push"};
        VERIFY_OK(keep(asking, asking.about(command), AnswerScope::Never));
        QCOMPARE(decisionOn(world, command), "deny");
        QCOMPARE(decisionOn(world, command + " --more"), "deny");
        QVERIFY(decisionOn(world, spared) != "deny" && listGrants(asking.host)->isEmpty());
    }

    void neverDeniesAHost()
    {
        const World world;
        const Asking asking(world);
        VERIFY_OK(keep(asking, asking.aboutHost("a.test", 22), AnswerScope::Never));
        QCOMPARE(*rulesInSettings(asking.host.userSettingsFile(), "sandbox.network.deniedDomains"),
                 QStringList{"a.test:22"});
        QVERIFY(!checkAnswer(asking.aboutHost("a.test"), {AnswerScope::Never, {}}));
    }

    void aWriteGrantHoldsForExactlyItsPlace()
    {
        const World world;
        const Asking asking(world);
        const Asking later(world, "s2");
        const auto writing = [&](const QString &name) {
            return writeRequest(asking.settings, asking.session, asking.reviewOf("git rebase"), world.workspace + name,
                                Message::verbatim("The editor runs it."));
        };
        ApprovalRequest question = writing("/.vscode");
        QCOMPARE(answersTo(question), "once session project deny");
        QCOMPARE(summaryOf(question).english(), "Allow a change to " + question.path + "? The editor runs it.");
        QVERIFY(requestFromJson(toJson(question)) == question);
        QVERIFY(!checkAnswer(question, {AnswerScope::Session, {world.workspace}}) &&
                !checkAnswer(question, {AnswerScope::Session, {}}) && !keep(asking, question, AnswerScope::Always));

        VERIFY_OK(keep(asking, question, AnswerScope::Session));
        VERIFY_OK(keep(asking, writing("/.h* "), AnswerScope::Project));
        QVERIFY(findExactGrant(asking.host, asking.session, question));
        QVERIFY(!findExactGrant(later.host, later.session, question));
        QVERIFY(findExactGrant(later.host, later.session, writing("/.h* ")));
        for (const char *other : {"/.vscode/tasks.json", "/.vscode2", "/.h*", "/.husky ", ""})
            QVERIFY(!findExactGrant(asking.host, asking.session, writing(other)));
        QVERIFY(!asking.isGranted(question.path));

        question.onlyOnce = true;
        QCOMPARE(answersTo(question), "once deny");
        QVERIFY(!findExactGrant(asking.host, asking.session, question));
    }

    void aGrantOfAnUnknownKindAllowsNothingAndIsKept()
    {
        const World world;
        const Asking asking(world);
        const Json unknown{{"id", "1"}, {"kind", "teleport"}, {"rule", "deploy"}, {"range", 7}};
        const Json older{{"id", "2"}, {"kind", "command"}, {"rule", "build"}, {"exact", nullptr}};
        const Json stored{{"v", 1}, {"boot", QString(QSysInfo::bootUniqueId())}, {"grants", {unknown, older}}};
        world.write(asking.session.grantsFile(), dumpJson(stored));
        QVERIFY(!asking.isGranted("deploy") && asking.isGranted("build"));

        VERIFY_OK(keep(asking, asking.about("other"), AnswerScope::Session));
        VERIFY_OK(revokeGrant(asking.host, "2"));
        const Json grants = memberAt(*parseJson(world.read(asking.session.grantsFile())), "grants");
        QCOMPARE(grants.size(), 2);
        QVERIFY(grants[0] == unknown && !asking.isGranted("deploy"));
    }
};

CORDON_TEST(LastingAnswersTest)

} // namespace cordon::test

#include "lasting_answers_test.moc"
