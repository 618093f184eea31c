#include "core/approval/answers.h"
#include "core/approval/grants.h"
#include "core/settings/starter_groups.h"
#include "tests/approval/fixture.h"
#include "tests/support/suite.h"

namespace cordon::test {

class StarterQuestionTest : public QObject {
    Q_OBJECT

private slots:
    void aStarterRuleTakesTheProjectButNotAlways()
    {
        const World world;
        Asking asking(world);
        asking.settings.guard.mode = GuardMode::Off;
        for (const QString &group : starterGroupNames())
            asking.settings.guard.starterRules << Entry{group};
        const ApprovalRequest question = asking.about("npx prisma migrate dev --name a");
        QVERIFY(question.offers(AnswerScope::Project) && !question.offers(AnswerScope::Always));
        QVERIFY(!settles(question, {AnswerScope::Project, {"npx"}}, question, world.home));

        VERIFY_OK(applyAnswer(asking.host, asking.session, question, {AnswerScope::Project, question.proposedRules}));
        QVERIFY(asking.isGranted("npx prisma migrate dev --name b"));
        QVERIFY(!asking.isGranted("npx prisma migrate reset"));
    }

    void anAnswerCannotBeEditedIntoADanger()
    {
        const World world;
        const Asking asking(world);
        for (const ApprovalRequest &question : {asking.about("make"), asking.aboutHost("a.test")}) {
            for (const AnswerScope scope : {AnswerScope::Session, AnswerScope::Always})
                QVERIFY(!applyAnswer(asking.host, asking.session, question, {scope, {"*"}}));
        }
        QVERIFY(!asking.isGranted("make") && !asking.isHostGranted("a.test"));
    }
};

CORDON_TEST(StarterQuestionTest)

} // namespace cordon::test

#include "starter_question_test.moc"
