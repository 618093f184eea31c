#include "core/doctor/checks.h"
#include "core/doctor/credential_loans.h"
#include "core/doctor/credential_survey.h"
#include "core/workspace/context.h"
#include "tests/credentials/key_box.h"

namespace cordon::test {

class CredentialSurveyTest : public QObject {
    Q_OBJECT

    static QStringList causes(const World &world)
    {
        QStringList found;
        for (const Finding &finding : checkCredentials(*loadContext(world.host(), world.workspace)))
            found << finding.stateName() + u' ' + finding.cause;
        return found;
    }

private slots:
    void theDoctorNamesWhatCannotBeLent()
    {
        QCOMPARE(causes(World()), QStringList());
        KeyBox box;
        QCOMPARE(causes(box), QStringList{"good "});
        box.environment.insert("SSH_AUTH_SOCK", box.path("~/gone"));
        box.write("signer", "", 0755);
        box.shell(
            "git config --global user.signingKey ~/.ssh/gone; git config --global --add user.signingKey ABCD1234; "
            "git config --global gpg.program $PWD/signer");
        QCOMPARE(causes(box), QStringList({"warning agent-gone", "warning key-unusable", "warning program-unusable"}));
        VERIFY_CONTAINS(box.cordon({"doctor"}).out, "Start ssh-agent again");
    }

    void loginsAreListedWithoutTheirValues()
    {
        const World world;
        world.write("~/.npmrc", "//npm.test/team/:_authToken=dummy-value-1\n");
        world.write("~/.gradle/gradle.properties", "repoPassword=dummy-value-2\n");
        world.shell("git config --global credential.helper '!echo password=dummy-value-3'");
        const auto found = surveyCredentials(*loadContext(world.host(), world.workspace));
        VERIFY_OK(found);
        QStringList rows;
        for (const SurveyedCredential &one : *found)
            rows << one.place + ", " + one.useFor.english() + one.cause;
        QCOMPARE(rows, QStringList({"credential.helper !echo, Git over HTTPS", "~/.npmrc, npm.test/team",
                                    "~/.gradle/gradle.properties, host-unknown"}));
    }

    void aRevokedGrantAsksAgain()
    {
        KeyBox box;
        box.shell("git config --global gpg.format ssh; git config --global user.signingKey ~/.ssh/id");
        const QString commit = "git commit -q -S --allow-empty -m s";
        QCOMPARE(box.runAnswering("project", commit + " && " + commit).status, 0);
        QCOMPARE(box.asked.size(), 1);
        const Result<QList<CredentialLoan>> loans = listCredentialLoans(*loadContext(box.host(), box.workspace));
        VERIFY_OK(loans);
        QCOMPARE(loans->size(), 1);
        QCOMPARE(latestCredentialUses(box.host(), 10)->size(), 2);
        VERIFY_OK(revokeCredentialLoan(box.host(), loans->first()));
        QVERIFY(box.runAnswering("deny", commit).status != 0);
        QCOMPARE(box.asked.size(), 1);
    }
};

CORDON_TEST(CredentialSurveyTest)

} // namespace cordon::test

#include "survey_test.moc"
