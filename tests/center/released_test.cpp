#include "app/center/preferences.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

namespace cordon::test {

class ReleasedPreferencesTest : public QObject {
    Q_OBJECT

private slots:
    void thoseOfVersion01StillLoad()
    {
        const World world;
        world.shell("tar -xmf '" + sourceFolder() + "/tests/released/0.1.tar.gz' --no-same-owner -C ~");
        const center::Preferences loaded = center::Preferences::load(world.host());
        QVERIFY(loaded.theme == center::Theme::Dark && loaded.staysInTray);
        QCOMPARE(loaded.language, "ru");
        QCOMPARE(loaded.recentWorkspaces, QStringList{"/home/user/work"});
        QCOMPARE(loaded.windowSize, QSize(1000, 640));
        VERIFY_OK(loaded.save(world.host()));
    }
};

CORDON_TEST(ReleasedPreferencesTest)

} // namespace cordon::test

#include "released_test.moc"
