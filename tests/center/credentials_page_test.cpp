#include "tests/center/support/editing.h"

#include <QTreeWidget>

namespace cordon::test {

class CredentialsPageTest : public QObject {
    Q_OBJECT

private slots:
    void showsWhatIsFoundLentAndUsedAndRevokes()
    {
        World world;
        world.initRepository();
        const QString file = world.settings(
            "{\"guard\": {\"mode\": \"off\"}, \"sandbox\": {\"credentials\": {\"write\": [\"git.example/team/app\"]}}}");
        world.shell("mkdir ~/.ssh; ssh-keygen -q -N '' -t ed25519 -f ~/.ssh/id; git config --global gpg.format ssh; "
                    "git config --global user.signingKey '~/.ssh/id'");
        QVERIFY(world.cordon({"run", "--agent", "claude", "-c", "git commit -S --allow-empty -m Pay"}).status != 0);

        Desk desk(world, "credentials");
        QVERIFY(waitUntil([&] { return !tableRows(&desk.window, "uses").isEmpty(); }));
        QCOMPARE(tableRows(&desk.window, "found"),
                 QStringList(
                     {"ssh key | ~/.ssh/id | Git over ssh", "ssh signing key | ~/.ssh/id | Signing commits and tags"}));
        QCOMPARE(tableRows(&desk.window, "loans"),
                 QStringList{"Read and write git.example/team/app | Every agent | In the settings"});
        VERIFY_CONTAINS(tableRows(&desk.window, "uses").first(), "Sign the commit “Pay”");
        VERIFY_CONTAINS(tableRows(&desk.window, "uses").first(), "| Denied | Claude Code |");

        auto *loans = desk.find<QTreeWidget>("loans");
        loans->setCurrentItem(loans->topLevelItem(0));
        press(&desk.window, "Revoke");
        QVERIFY(waitUntil([&] { return loans->topLevelItemCount() == 0; }));
        VERIFY_LACKS(world.read(file), "git.example");
    }
};

CORDON_TEST(CredentialsPageTest)

} // namespace cordon::test

#include "credentials_page_test.moc"
