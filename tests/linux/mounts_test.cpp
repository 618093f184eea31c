#include "platform/linux/bwrap_arguments.h"
#include "platform/linux/covers.h"
#include "platform/linux/gate/gate_support.h"
#include "tests/support/suite.h"

namespace cordon::test {

class LinuxMountsTest : public QObject {
    Q_OBJECT

    using Kind = Mount::Kind;

    static QString argumentsOf(const QList<Mount> &mounts, const std::optional<FolderAlias> &alias = {})
    {
        const BwrapMounts made = bwrapMounts({mounts, {}}, "/h", alias);
        return (made.options + made.sealingOptions()).join(u' ');
    }

private slots:
    void eachKindBecomesItsOptions()
    {
        QCOMPARE(argumentsOf({{Kind::ReadOnly, "/"},
                              {Kind::PassageFolder, "/h/.a"},
                              {Kind::Link, "/h/.a/link", "target"},
                              {Kind::HiddenFile, "/h/.netrc"},
                              {Kind::HiddenFolder, "/h/.ssh"},
                              {Kind::Writable, "/h/w"},
                              {Kind::Writable, "/dev/kvm"}}),
                 "--ro-bind / / --proc /proc --dev /dev --tmpfs /dev/shm --perms 0111 --tmpfs /h/.a "
                 "--symlink target /h/.a/link --ro-bind /dev/null /h/.netrc --perms 0000 --tmpfs /h/.ssh "
                 "--bind /h/w /h/w --dev-bind /dev/kvm /dev/kvm "
                 "--remount-ro /dev --remount-ro /proc --remount-ro /h/.a --remount-ro /h/.ssh");
    }

    void pinsLieUnderASecondBind()
    {
        VERIFY_CONTAINS(argumentsOf({{Kind::ReadOnly, "/"}, {Kind::Writable, "/w", {}, {"/w/a/b", "/w/a"}}}),
                        " --bind /w /w --tmpfs /w/a/b --tmpfs /w/a --bind /w /w ");
    }

    void withoutARootMountTheRootIsEmptyAndSealed()
    {
        QCOMPARE(argumentsOf({{Kind::ReadOnly, "/usr"}}, FolderAlias{"/long", "/dev/tmp"}),
                 "--dir /h --proc /proc --dev /dev --tmpfs /dev/shm --bind /long /dev/tmp --ro-bind /usr /usr "
                 "--remount-ro /dev --remount-ro /proc --remount-ro /");
    }

    void aRehearsalBindsNothingWritable()
    {
        const QString arguments = argumentsOf({{Kind::ReadOnly, "/"},
                                               {Kind::Overlay, "/w", {}, {}, "/l"},
                                               {Kind::ThrowawayOverlay, "/tmp"},
                                               {Kind::Scratch, "/s"}});
        VERIFY_CONTAINS(arguments,
                        "--overlay-src /w --overlay /l/upper /l/work /w --overlay-src /tmp --tmp-overlay /tmp "
                        "--tmpfs /s");
        VERIFY_LACKS(arguments, "--bind");
    }

    void onlyMountsThatRestrictAndHoldNoOtherBecomeCovers()
    {
        const QList<Mount> covers{
            {Kind::HiddenFolder, "/h/.ssh"}, {Kind::HiddenFile, "/h/w/.env"}, {Kind::ReadOnly, "/h/w/.git/hooks"}};
        const QList<Mount> structure{{Kind::ReadOnly, "/"},          {Kind::HiddenFile, "/dev/x"},
                                     {Kind::PassageFolder, "/h/.a"}, {Kind::ReadOnly, "/h/.a/skills"},
                                     {Kind::Writable, "/h/w"},       {Kind::ReadOnly, "/h/w/ro"},
                                     {Kind::Writable, "/h/w/ro/out"}};
        MountPlan plan{structure + covers, {}};
        std::ranges::sort(plan.mounts, {}, &Mount::path);
        QCOMPARE(takeCovers(plan), covers);
        QCOMPARE(plan.mounts, structure);
    }

    void landlockOpensNoFolderThatHoldsAGatedOne()
    {
        FilePolicy policy;
        policy.add({"/h/w", PathEffect::AllowWrite, PathReason::Workspace});
        policy.add({"/h/.cache/cordon/tmp/1", PathEffect::AllowWrite, PathReason::OwnRun});
        policy.add({"/dev/kvm", PathEffect::AllowWrite});
        const QStringList usual = ungatedPathsOf(policy);
        QVERIFY(usual.contains("/h/.cache/cordon/tmp/1") && usual.contains("/dev/kvm") && usual.contains("/dev/shm"));
        QVERIFY(!usual.contains("/h/w"));
        policy.add({"/dev/shm/project", PathEffect::AllowWrite, PathReason::Workspace});
        policy.add({"/dev", PathEffect::AllowWrite});
        QVERIFY(!ungatedPathsOf(policy).contains("/dev/shm") && !ungatedPathsOf(policy).contains("/dev"));
    }
};

CORDON_TEST(LinuxMountsTest)

} // namespace cordon::test

#include "mounts_test.moc"
