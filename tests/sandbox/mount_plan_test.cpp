#include "core/base/paths.h"
#include "core/sandbox/mount_plan.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace cordon::test {

class MountPlanTest : public QObject {
    Q_OBJECT

    // Every path exists, as a folder unless its name has a dot inside or is "missing".
    static Disk imaginedDisk()
    {
        const auto typeOf = [](const QString &path) {
            if (path.contains("missing"))
                return FileType::Missing;
            return fileNameOf(path).indexOf(u'.') > 0 ? FileType::Other : FileType::Folder;
        };
        return {typeOf, [](const QString &) { return QString("target"); }};
    }

    static Access accessUnder(const MountPlan &plan, const QString &path)
    {
        Access access = Access::Denied;
        for (const Mount &mount : plan.mounts) {
            if (isWithin(path, mount.path)) {
                access = mount.kind == Mount::Kind::Writable   ? Access::Write
                         : mount.kind == Mount::Kind::ReadOnly ? Access::Read
                                                               : Access::Denied;
            }
        }
        return access;
    }

private slots:
    void planIsTheSmallestThatEnforcesThePolicy()
    {
        FilePolicy policy;
        policy.add({"/h/w", PathEffect::AllowWrite});
        policy.add({"/h/w/out", PathEffect::AllowWrite});
        policy.add({"/h/w/a/b/c.ini", PathEffect::DenyWrite});
        policy.add({"/h/.agent", PathEffect::DenyRead});
        policy.add({"/h/.agent/key.txt", PathEffect::DenyRead});
        policy.add({"/h/.agent/skills", PathEffect::AllowRead});
        policy.add({"/h/missing", PathEffect::DenyRead});
        policy.add({"/etc", PathEffect::DenyWrite});
        policy.grantLinks = {"/h/.agent/link", "/h/seen"};

        const MountPlan plan = *planMounts(policy, imaginedDisk());
        using Kind = Mount::Kind;
        const QList<Mount> expected{{Kind::ReadOnly, "/"},
                                    {Kind::PassageFolder, "/h/.agent"},
                                    {Kind::Link, "/h/.agent/link", "target"},
                                    {Kind::ReadOnly, "/h/.agent/skills"},
                                    {Kind::Writable, "/h/w", {}, {"/h/w/a/b", "/h/w/a"}},
                                    {Kind::ReadOnly, "/h/w/a/b/c.ini"}};
        QCOMPARE(plan.mounts, expected);
        QCOMPARE(plan.watched, (QList<Mount>{{Kind::HiddenFolder, "/h/.agent"},
                                             {Kind::HiddenFile, "/h/missing"},
                                             {Kind::ReadOnly, "/h/w/a/b/c.ini"}}));
    }

    void withTheGateOnlyWhatNobodyCanOpenIsMounted()
    {
        FilePolicy policy;
        policy.add({"/h/w", PathEffect::AllowWrite});
        policy.add({"/h/w/.git/hooks", PathEffect::DenyWrite, PathReason::GitConfiguration});
        policy.add({"/h/w/a/c.ini", PathEffect::DenyWrite});
        policy.add({"/h/w/a/key.txt", PathEffect::DenyRead});
        const MountPlan plan = *planMounts(policy, imaginedDisk(), WriteProtection::Gate);
        using Kind = Mount::Kind;
        QCOMPARE(plan.mounts, (QList<Mount>{{Kind::ReadOnly, "/"},
                                            {Kind::Writable, "/h/w"},
                                            {Kind::ReadOnly, "/h/w/a/c.ini"},
                                            {Kind::HiddenFile, "/h/w/a/key.txt"}}));
        QCOMPARE(plan.watched, (QList<Mount>{{Kind::HiddenFile, "/h/w/a/key.txt"}}));
    }

    void mountsAgreeWithThePolicyOnRandomRules()
    {
        QRandomGenerator random(7);
        const auto randomPath = [&] {
            QString path;
            for (int depth = random.bounded(1, 5); depth > 0; --depth)
                path += QStringList{"/a", "/b", "/a-b"}[random.bounded(3)];
            return path;
        };
        for (int round = 0; round < 300; ++round) {
            FilePolicy policy(round % 2 == 0 ? ReadScope::Host : ReadScope::Minimal);
            for (int count = 0; count < 10; ++count) {
                const Entry entry{{}, {random.bounded(5) == 0 ? Layer::Managed : Layer::User, {}}};
                policy.add({randomPath(), static_cast<PathEffect>(random.bounded(4)), PathReason::Setting, entry});
            }
            const MountPlan plan = *planMounts(policy, imaginedDisk());
            for (int probe = 0; probe < 30; ++probe) {
                const QString path = randomPath();
                QCOMPARE(accessUnder(plan, path), std::max(policy.judge(path).access, Access::Denied));
            }
        }
    }

    void tooManyMountsAreRefused()
    {
        FilePolicy policy;
        for (int number = 0; number <= maxMounts; ++number)
            policy.add({"/d/" + QString::number(number), PathEffect::DenyRead});
        QVERIFY(!planMounts(policy, imaginedDisk()));
    }
};

CORDON_TEST(MountPlanTest)

} // namespace cordon::test

#include "mount_plan_test.moc"
