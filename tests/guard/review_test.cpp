#include "core/base/text.h"
#include "core/guard/steps.h"
#include "core/shell/syntax.h"
#include "tests/guard/fixture.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

#include <QRandomGenerator>

namespace cordon::test {

class ReviewTest : public QObject {
    Q_OBJECT

    static Settings usualSettings(GuardMode mode = GuardMode::On)
    {
        Settings settings;
        settings.guard.mode = mode;
        settings.guard.allowedCommands = rulesOf(
            QString("git status,git log,git commit,ls,head,wc,grep,echo,cat,cd,find,make test,npm,npm run test:*,read,"
                    "printf,test,[,set,export,env,bash,timeout,xargs,sort,uniq,sed,rg,seq,nproc,command -v")
                .split(u','));
        settings.guard.deniedCommands =
            rulesOf({"rm", "git push --force*", "npm publish", "pip install", "cat ~/.ssh/*", "./deploy.sh",
                     "curl *|sh", "echo * > /etc/hosts", "psql *'DROP TABLE'*"});
        return settings;
    }

    static void addCases(const QString &name)
    {
        QTest::addColumn<QString>("command");
        for (const QString &command : guardCases(name))
            QTest::newRow(qPrintable(visible(command))) << command;
    }

    static Verdict verdictOn(const QString &command, GuardMode mode = GuardMode::On)
    {
        return review(usualSettings(mode), requestFor(command));
    }

private slots:
    void denied_data() { addCases("denied"); }
    void denied()
    {
        QFETCH(QString, command);
        const Verdict verdict = verdictOn(command, GuardMode::Off);
        QVERIFY2(verdict.decision == Decision::Deny && verdict.rule, described(verdict));

        Settings asking = usualSettings(GuardMode::Auto);
        std::swap(asking.guard.deniedCommands, asking.guard.askCommands);
        asking.sandbox.autoAllowBashIfSandboxed = true;
        const Verdict asked = review(asking, requestFor(command));
        QVERIFY2(asked.decision == Decision::Ask && asked.rule == verdict.rule && !asked.consultJudge,
                 described(asked));
    }

    void undecided_data() { addCases("undecided"); }
    void undecided()
    {
        QFETCH(QString, command);
        const Verdict verdict = verdictOn(command);
        QVERIFY2(verdict.decision == Decision::Ask && verdict.basis == Basis::Undecided, described(verdict));
        QVERIFY(!verdict.consultJudge && !verdict.reason.isEmpty());
        QVERIFY(verdictOn(command, GuardMode::Auto).consultJudge);
        QCOMPARE(verdictOn(command, GuardMode::Off).basis, Basis::ModeOff);

        if (const QStringList rules = verdict.suggestedRules(); !rules.isEmpty()) {
            Settings extended = usualSettings();
            extended.guard.allowedCommands += rulesOf(rules);
            const Verdict after = review(extended, requestFor(command));
            QVERIFY2(after.decision == Decision::Allow, described(after));
        }
    }

    void allowed_data() { addCases("allowed"); }
    void allowed()
    {
        QFETCH(QString, command);
        const Verdict verdict = verdictOn(command);
        QVERIFY2(verdict.decision == Decision::Allow, described(verdict));
    }

    void unparsed_data() { addCases("unparsed"); }
    void unparsed()
    {
        QFETCH(QString, command);
        for (const GuardMode mode : {GuardMode::Off, GuardMode::Auto, GuardMode::On}) {
            const Verdict verdict = verdictOn(command, mode);
            QVERIFY2(verdict.decision == Decision::Ask && verdict.basis == Basis::Unparsed, described(verdict));
            QVERIFY(!verdict.consultJudge && verdict.suggestedRules().isEmpty());
        }
    }

    void withoutRefusingRulesTheModeDecidesUnparsedText()
    {
        Settings settings;
        QCOMPARE(review(settings, requestFor("echo 'a")).decision, Decision::Ask);
        settings.guard.mode = GuardMode::Auto;
        QVERIFY(review(settings, requestFor("echo 'a")).consultJudge);
        settings.guard.mode = GuardMode::Off;
        QCOMPARE(review(settings, requestFor("echo 'a")).decision, Decision::Allow);
    }

    void textThatRunsNothingNeedsNoRule()
    {
        for (const char *command : {"", " \n", "# rm x", "a=1"}) {
            QCOMPARE(verdictOn(command).decision, Decision::Allow);
            QCOMPARE(verdictOn(command).basis, Basis::Harmless);
        }
    }

    void autoAllowCoversOnlySandboxedCommands()
    {
        Settings settings = usualSettings();
        settings.sandbox.autoAllowBashIfSandboxed = true;
        ReviewRequest request = requestFor("ls; make");
        QCOMPARE(review(settings, request).decision, Decision::Allow);
        QCOMPARE(review(settings, request).basis, Basis::AutoAllow);
        request.sandboxed = false;
        QCOMPARE(review(settings, request).decision, Decision::Ask);
    }

    void environmentCountsAsAssignments()
    {
        const auto decide = [](const QString &assignment, const QString &command) {
            ReviewRequest request = requestFor(command);
            request.assignments << assignment;
            return review(usualSettings(), request).decision;
        };
        QCOMPARE(decide("CI=1", "ls | bash -c wc"), Decision::Allow);
        QCOMPARE(decide("LD_PRELOAD=a.so", "ls"), Decision::Ask);
        QCOMPARE(decide("BASH_ENV=a", ""), Decision::Ask);
        QCOMPARE(decide("BASH_ENV=a", "a=1"), Decision::Ask);
        QCOMPARE(decide("BASH_ENV=a", "[[ a ]]"), Decision::Ask);
        QCOMPARE(decide("CI=a[$(make)]", "echo $((CI))"), Decision::Ask);
        QCOMPARE(decide("TOOL=rm", "$TOOL x"), Decision::Deny);
    }

    void segmentsHaveTheirPlaces()
    {
        const QString command = "echo 'é😀'  \"$(git  status)\" && bash -c 'ls | wc' ; cat <<E\n`rm x`\nE";
        QStringList sources;
        QStringList texts;
        for (const SegmentVerdict &segment : verdictOn(command).segments) {
            sources << command.mid(segment.start, segment.length);
            texts << segment.text;
        }
        QCOMPARE(sources, QStringList({"echo 'é😀'  \"$(git  status)\"", "git  status", "ls", "wc", "cat <<E", "rm x"}));
        QCOMPARE(texts, QStringList({"echo é😀 \"$(git  status)\"", "git status", "ls", "wc", "cat", "rm x"}));
    }

    void redirectsFollowLinks()
    {
        const World world;
        world.shell("mkdir -p a/b && ln -s ~/.profile out && ln -s ~ up && ln -s a/b deep");
        ReviewRequest request{{}, world.workspace, world.home};
        request.mayWrite = [&](const QString &path) { return path.startsWith(world.workspace + u'/'); };
        for (const char *command : {"ls > out", "ls > up/x", "cd up; ls > x", "cd deep/../..; ls > x"}) {
            request.command = command;
            QVERIFY2(review(usualSettings(), request).decision == Decision::Ask, command);
        }
        request.command = "cd deep; ls > x";
        QCOMPARE(review(usualSettings(), request).decision, Decision::Allow);
        request.mayWrite = nullptr;
        QCOMPARE(review(usualSettings(), request).decision, Decision::Ask);
    }

    void exclusionNeedsEverySegment()
    {
        const Entries excluded = rulesOf({"docker *", "podman"});
        for (const char *command : {"docker ps", "CI=1 docker ps 2>&1 | podman load", "timeout 5 docker ps > out"})
            QVERIFY2(isExcluded(excluded, requestFor(command)), command);
        for (const char *command : {"", "a=1", "docker ps; ls", "docker $(ls)", "./docker ps", "PATH=. docker ps",
                                    "docker ps > ~/a", "sudo docker ps", "docker 'ps", "docker() { podman; }"})
            QVERIFY2(!isExcluded(excluded, requestFor(command)), command);
    }

    void pastALimitItAsks_data()
    {
        const auto nested = [](const char *open, const char *close) {
            return QString(open).repeated(5000) + "ls" + QString(close).repeated(5000);
        };
        QTest::addColumn<QString>("command");
        QTest::newRow("length") << "echo " + QString(guard::maxCommandLength, u'a');
        QTest::newRow("null") << "ls" + QString(QChar(0)) + "; make";
        QTest::newRow("subshells") << nested("( ", " )");
        QTest::newRow("substitutions") << nested("echo $(", ")");
        QTest::newRow("parameters") << nested("${a:-", "}");
        QTest::newRow("arithmetic or not") << QString("echo $((").repeated(25) + "ls" + QString(") )").repeated(25);
        QTest::newRow("subscripts or not") << QString("a[$(").repeated(25) + "ls" + QString(")]").repeated(25);
        QTest::newRow("functions") << nested("f() ", "");
        QTest::newRow("coprocesses") << nested("coproc ", "");
        QTest::newRow("evals") << nested("eval ", "");
        QTest::newRow("wrappers") << nested("nice ", "");
        QTest::newRow("unknown options") << nested("sudo -Z sudo ", "");
        QTest::newRow("braces") << "echo " + QString("{a,b}").repeated(60);
        QTest::newRow("open braces") << "echo " + QString("{").repeated(50'000);
        QTest::newRow("doubling") << "a=b; " + QString("a=$a$a; ").repeated(60);
    }
    void pastALimitItAsks()
    {
        QFETCH(QString, command);
        const Verdict verdict = verdictOn(command, GuardMode::Off);
        QCOMPARE(verdict.decision, Decision::Ask);
        QCOMPARE(verdict.basis, Basis::Unparsed);
    }

    void belowTheLimitsLongTextIsReviewed()
    {
        const qsizetype room = guard::maxCommandLength - 100;
        for (const QString &start : {QString("ls -l | wc\n").repeated(500), "ls" + QString(" a").repeated(5000) + u'\n',
                                     "cat > a <<'E'\n" + QString(room, u'a') + "\nE\n",
                                     QString("( ").repeated(shell::maxDepth - 1) + "ls" +
                                         QString(" )").repeated(shell::maxDepth - 1) + u';'}) {
            QCOMPARE(verdictOn(start + "ls").decision, Decision::Allow);
            QCOMPARE(verdictOn(start + "rm x").decision, Decision::Deny);
        }
    }

    void damagedCommandsGetAVerdict()
    {
        const QStringList seeds = guardCases("denied") + guardCases("undecided") + guardCases("allowed");
        const Settings settings = usualSettings();
        QRandomGenerator random(7);
        const auto part = [&] {
            const QString &seed = seeds[random.bounded(seeds.size())];
            const qsizetype cut = random.bounded(seed.size() + 1);
            return random.bounded(2) ? seed.first(cut) : seed.sliced(cut);
        };
        const int rounds = std::max(1500, qEnvironmentVariableIntValue("CORDON_TEST_ROUNDS"));
        for (int round = 0; round < rounds; ++round) {
            QString command = part();
            for (int more = random.bounded(3); more > 0; --more)
                command += part();
            for (const SegmentVerdict &segment : review(settings, requestFor(command)).segments) {
                QVERIFY2(segment.start >= 0 && segment.length >= 0 &&
                             segment.start + segment.length <= command.size() && !segment.reason.isEmpty(),
                         qPrintable(command));
            }
            QVERIFY2(review(settings, requestFor("rm x\n" + command)).decision == Decision::Deny, qPrintable(command));
        }
    }
};

CORDON_TEST(ReviewTest)

} // namespace cordon::test

#include "review_test.moc"
