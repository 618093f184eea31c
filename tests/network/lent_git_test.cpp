#include "tests/lab/lending_world.h"

namespace cordon::test {

class LentGitTest : public QObject {
    Q_OBJECT

private slots:
    void aCloneAsksOnceAboutHostAndCredential()
    {
        LendingWorld world;
        world.useGit();
        world.allow({});
        VERIFY_WORKS(world, "git clone -q https://allowed.test/team/app.git copy && test -f copy/app.txt");
        QCOMPARE(world.asked,
                 QStringList{"credential: May this command act as you? Read allowed.test/team/app. A yes also lets it "
                             "connect to allowed.test:443 for this."});
        VERIFY_CONTAINS(dumpJson(world.auditRecords()), "\"credential\":\"git credential\"");
    }

    void aPublicCloneGetsNoCredential()
    {
        LendingWorld world;
        world.useGit();
        VERIFY_WORKS(world, "git clone -q https://allowed.test/public.git copy");
        QCOMPARE(world.asked, QStringList{});
        VERIFY_LACKS(world.takeRequests(), "\nknown");
    }

    void onlyGitsTunnelToAHostWithALoginIsOpened()
    {
        LendingWorld world;
        world.useGit();
        const QString real = world.root + "/ca.pem";
        VERIFY_WORKS(world, "curl -fsS --cacert " + real + " https://allowed.test/public && GIT_SSL_CAINFO=" + real +
                                " git ls-remote https://other.test/public.git");
        const Finished pinned =
            world.borrow("curl --proxy-header 'User-Agent: git/2' --cacert " + real + " https://allowed.test/public");
        VERIFY_CONTAINS(pinned.err, "has to trust the authorities");
    }

    void aPushIsAskedAboutByWhatItDoes()
    {
        LendingWorld world;
        world.useGit();
        world.allow({"allowed.test"}, {{"read", {"allowed.test/team/app"}}});
        world.answer = AnswerScope::Project;
        // Past a megabyte, git first sends a probe and then a chunked body.
        VERIFY_WORKS(
            world,
            "head -c 3000000 /dev/urandom >big && git add big && git commit -qm big && git push -q origin HEAD:topic");
        QCOMPARE(world.asked.size(), 1);
        VERIFY_CONTAINS(world.asked[0], "topic");
        VERIFY_WORKS(world, "git commit -q --allow-empty -m more && git push -q origin HEAD:topic");
        QCOMPARE(world.asked.size(), 1);
        const QString tip = "git -C " + world.server + "/team/app.git rev-parse topic";
        QCOMPARE(world.shell(tip), world.shell("git rev-parse HEAD"));
        for (const char *refs : {"+HEAD~1:topic", ":topic"}) {
            VERIFY_CONTAINS(world.borrow(QString("git push -q origin ") + refs).err, "Refused by the user");
            VERIFY_CONTAINS(world.asked.takeAt(1), "irreversible");
        }
        QCOMPARE(world.shell(tip), world.shell("git rev-parse HEAD"));
    }

    void aPushWithAProjectsSecretAlwaysAsks()
    {
        LendingWorld world;
        world.useGit();
        world.allow({"allowed.test"}, {{"write", {"allowed.test"}}});
        world.write(".env", "API_TOKEN=project-dummy-5521\n");
        world.answer = AnswerScope::Deny;
        QVERIFY(world.borrow("cp .env notes && git add notes && git commit -qm notes && git push -q origin HEAD:topic")
                    .status != 0);
        VERIFY_CONTAINS(world.asked.join(u'\n'), "irreversible");
    }

    void anEntryForOneRepositoryOpensNoOther()
    {
        LendingWorld world;
        world.useGit();
        world.allow({"allowed.test"}, {{"read", {"allowed.test/team/app"}}});
        world.answer = AnswerScope::Deny;
        world.borrow("git ls-remote https://allowed.test/team/other.git; "
                     "for path in app/../other.git app/%2e%2e/other.git app.git%2f..%2fother.git; do "
                     "curl -s --proxy-header 'User-Agent: git/2' --path-as-is "
                     "\"https://allowed.test/team/$path/info/refs?service=git-upload-pack\"; done; "
                     "curl -s --proxy-header 'User-Agent: git/2' https://allowed.test/team/app/echo");
        const QByteArray requests = world.takeRequests();
        VERIFY_CONTAINS(requests, "unknown GET allowed.test/team/app/echo");
        VERIFY_LACKS(requests, "\nknown");
    }

    void largeFilesGoBothWays()
    {
        LendingWorld world;
        world.useGit();
        world.shell(
            "git lfs install --skip-repo && git lfs install && git lfs track '*.bin' && head -c 3000000 /dev/urandom >a.bin && "
            "git add . && git commit -qm large && git config lfs.https://allowed.test/team/app.git/info/lfs.access basic && "
            "git config lfs.locksverify false");
        VERIFY_WORKS(world, "git push -q origin HEAD:topic");
        QCOMPARE(world.asked.filter("Upload large files").size(), 1);
        VERIFY_WORKS(
            world,
            "git clone -q -b topic https://allowed.test/team/app.git \"$TMPDIR/copy\" && cmp a.bin \"$TMPDIR/copy/a.bin\"");
    }

    void theWorkspaceChoosesNoHelperAndALackGetsAHint()
    {
        LendingWorld world;
        world.useGit();
        world.shell("git config credential.helper '!test -n \"$CORDON_SANDBOX\" || touch ~/ran; :' && "
                    "git config --global includeIf.gitdir:/nowhere/.path ~/.other && "
                    "git config --file ~/.other credential.helper '!touch ~/ran; :'");
        const Finished finished = world.borrow("git ls-remote https://other.test/team/app.git");
        VERIFY_CONTAINS(finished.err, "Likely missing: a credential for other.test");
        VERIFY_WORKS(world, "git fetch -q");
        QVERIFY(!world.exists("~/ran"));
    }

    void aServerThatTheUserDoesNotTrustGetsNothing()
    {
        LendingWorld world;
        world.useGit();
        for (const char *name : {"SSL_CERT_FILE", "GIT_SSL_CAINFO"})
            world.environment.remove(name);
        VERIFY_CONTAINS(world.borrow("git fetch").err, "Cannot make a secure connection");
        QCOMPARE(world.takeRequests(), "\n");
        world.shell("git config --global http.sslCAInfo " + world.root + "/ca.pem");
        VERIFY_WORKS(world, "git fetch -q");
    }

    void plainHttpGetsOnlyALoginThatWasStoredForIt()
    {
        LendingWorld world;
        world.useGit();
        QVERIFY(world.borrow("git ls-remote http://allowed.test/team/app.git").status != 0);
        VERIFY_LACKS(world.takeRequests(), "\nknown");
        world.write("~/.git-credentials", "http://dev:" + LendingWorld::token + "@allowed.test\n", 0600);
        VERIFY_WORKS(world, "git ls-remote http://allowed.test/team/app.git");
    }

    void nothingIsMadeForAUserWithoutCredentials()
    {
        LendingWorld world;
        VERIFY_WORKS(world, "curl -fsS https://allowed.test/public");
        QVERIFY(!world.exists(world.host().dataFolder + "/authority-1.pem"));
    }

    void ghReadsAndWrites()
    {
        LendingWorld world;
        world.write("~/.config/gh/hosts.yml",
                    "allowed.test:\n    oauth_token: " + LendingWorld::token + "\n    user: dev\n", 0600);
        world.allow({"allowed.test"}, {{"read", {"allowed.test/team/app"}}});
        VERIFY_WORKS(world, "gh auth token; test $(gh api repos/team/app -q .name) = app");
        QCOMPARE(world.asked, QStringList{});
        VERIFY_WORKS(world, "gh api graphql -f 'query={viewer{login}}' && gh api repos/team/app/issues -f title=t && "
                            "gh api graphql -f 'query=mutation{a:mergePullRequest(input:{}){clientMutationId}}'");
        QCOMPARE(world.asked.size(), 3);
        VERIFY_CONTAINS(world.asked[0], "cannot be held to one repository");
        VERIFY_CONTAINS(world.asked[1], "Send POST to allowed.test/api/v3/repos/team/app/issues.");
        VERIFY_CONTAINS(world.asked[2], "mergePullRequest on allowed.test. This is irreversible.");
    }
};

CORDON_TEST(LentGitTest)

} // namespace cordon::test

#include "lent_git_test.moc"
