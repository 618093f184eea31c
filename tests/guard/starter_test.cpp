#include "core/guard/effect.h"
#include "core/settings/starter_groups.h"
#include "tests/guard/fixture.h"
#include "tests/support/suite.h"

namespace cordon::test {

class StarterTest : public QObject {
    Q_OBJECT

    static Settings newUser(GuardMode mode = GuardMode::Off)
    {
        Settings settings;
        settings.guard.mode = mode;
        settings.guard.starterRules = rulesOf(starterGroupNames());
        return settings;
    }

private slots:
    void whatCannotBeUndoneAsksAndTheSuggestionSettlesIt()
    {
        for (const char *command :
             {"npm publish", "cd a && CI=1 pnpm -r publish", "cargo publish", "./mvnw -q clean deploy", "docker push a",
              "terraform -chdir=a apply", "kubectl -n a delete pod b", "npm run deploy --dry-run",
              "aws ec2 terminate-instances --instance-ids i", "docker compose -f a down -v", "npx prisma migrate reset",
              "uv run python manage.py migrate", "bundle exec rails db:drop", "psql -c 'DROP TABLE a'",
              "psql db <<E\nbegin;\ndrop table a;\nE", "sh -c 'helm uninstall a'"}) {
            for (const GuardMode mode : {GuardMode::Off, GuardMode::Auto, GuardMode::On}) {
                Settings settings = newUser(mode);
                settings.guard.allowedCommands = rulesOf({"npm", "kubectl **"});
                const Verdict verdict = review(settings, requestFor(command));
                QVERIFY2(verdict.decision == Decision::Ask && verdict.rule && !verdict.consultJudge, command);
                VERIFY_CONTAINS(effectOf(requestFor(command), verdict, true).english(), "cannot be undone");
                settings.guard.allowedCommands += rulesOf(verdict.suggestedRules());
                QVERIFY2(review(settings, requestFor(command)).decision == Decision::Allow, command);
            }
        }
    }

    void everyUsualSpellingAsks()
    {
        for (const char *command : {"npx vercel@latest --prod",
                                    "npx -y wrangler@latest deploy",
                                    "npx prisma@6 migrate deploy",
                                    "npx netlify-cli deploy",
                                    "pnpm changeset publish",
                                    "yarn wrangler deploy",
                                    "pnpm prisma db push",
                                    "yarn workspace a publish",
                                    "yarn workspace a deploy",
                                    "yarn workspaces foreach -A npm publish",
                                    "yarn release",
                                    "npm run-script deploy",
                                    "npm run release:patch",
                                    "npm run deploy-prod",
                                    "make build deploy",
                                    "make ENV=prod deploy",
                                    "bundle exec rake release",
                                    "./gradlew :lib:publish",
                                    "./gradlew build publish -x test",
                                    "./gradlew publishAllPublicationsToMavenRepository",
                                    "goreleaser",
                                    "goreleaser --clean",
                                    "cargo release --execute",
                                    "vercel . --prod",
                                    "gcloud beta run deploy",
                                    "terragrunt run-all apply",
                                    "python ./manage.py migrate",
                                    "python3.12 src/manage.py migrate app",
                                    "docker compose exec web python manage.py migrate",
                                    "netlify deploy --message 'fix the --help text'",
                                    "npm publish --dry-run false",
                                    "npm publish --dry-run --no-dry-run",
                                    "kubectl apply --dry-run=client --dry-run=none",
                                    "./deploy.sh --dry-run",
                                    "pnpm deploy:prod --help"})
            QVERIFY2(review(newUser(), requestFor(command)).decision == Decision::Ask, command);
    }

    void plansAndListingsStayQuiet()
    {
        for (const char *command :
             {"terraform plan", "kubectl get pods", "kubectl apply --dry-run=client -f a", "npm publish --dry-run",
              "npx prisma migrate status", "helm list", "docker compose down", "psql -c 'select 1'",
              "git commit -m 'npm publish'", "$tool a", "cat > a.sql <<E\nDROP TABLE a;\nE", "wrangler deploy --help",
              "pnpm publish --dry-run", "pnpm test", "make release", "./gradlew publishToMavenLocal",
              "goreleaser check", "python manage.py makemigrations"})
            QVERIFY2(review(newUser(), requestFor(command)).decision == Decision::Allow, command);
    }

    void aRuleForADryRunDoesNotAllowTheRealOne()
    {
        Settings settings = newUser(GuardMode::On);
        settings.guard.allowedCommands =
            rulesOf(review(settings, requestFor("npm publish --dry-run")).suggestedRules());
        QCOMPARE(review(settings, requestFor("npm publish --dry-run")).decision, Decision::Allow);
        QCOMPARE(review(settings, requestFor("npm publish")).decision, Decision::Ask);
    }

    void aGroupCanBeSwitchedOff()
    {
        Settings settings = newUser();
        settings.guard.starterRules.removeIf([](const Entry &group) { return group.text == u"ask-publish"; });
        QCOMPARE(review(settings, requestFor("npm publish")).decision, Decision::Allow);
        QCOMPARE(review(settings, requestFor("terraform apply")).decision, Decision::Ask);
    }

    void changesAreAllowedOnlyInTheSandbox()
    {
        ReviewRequest request = requestFor("mkdir a && cp b a && git add -A && git commit -m a && grep a <<< b");
        QCOMPARE(review(newUser(GuardMode::On), request).decision, Decision::Allow);
        request.sandboxed = false;
        QCOMPARE(review(newUser(GuardMode::On), request).suggestedRules().size(), 0);
        for (const SegmentVerdict &segment : review(newUser(GuardMode::On), request).segments)
            QCOMPARE(segment.decision, Decision::Ask);
    }

    void aRedirectIntoGitAsks()
    {
        ReviewRequest request = requestFor({});
        request.mayWrite = [](const QString &) { return true; };
        for (const char *command :
             {"echo a > .git/HEAD", "cd sub/.git && echo a >> packed-refs", "echo a > sub/.git"}) {
            request.command = command;
            QVERIFY2(review(newUser(GuardMode::On), request).decision == Decision::Ask, command);
        }
        request.command = "cat < .git/HEAD > .gitignore";
        QCOMPARE(review(newUser(GuardMode::On), request).decision, Decision::Allow);
    }

    void aVariableThatIsNotInheritedNeedsNoRule()
    {
        const auto decide = [](const char *command) {
            ReviewRequest request = requestFor(command);
            request.inherits = [](const QString &name) { return name == u"EDITOR"; };
            return review(newUser(GuardMode::On), request).decision;
        };
        QCOMPARE(decide("DIR=src; for FILE in a b; do rg x $DIR/a \"$FILE\"; done"), Decision::Allow);
        for (const char *command :
             {"EDITOR=a; git commit", "PATH=.; ls", "HTTPS_PROXY=a; ls", "DIR=a ls", "export DIR=a"})
            QVERIFY2(decide(command) == Decision::Ask, command);
    }

    void aQuestionSaysWhatWouldBeLost()
    {
        const auto effect = [](const char *command, bool canUndo, bool sandboxed = true) {
            ReviewRequest request = requestFor(command);
            request.sandboxed = sandboxed;
            return effectOf(request, review(newUser(GuardMode::On), request), canUndo).english();
        };
        QCOMPARE(effect("tool; rm -rf docs", true), "“rm -rf docs” would delete files, which can be undone.");
        QCOMPARE(effect("rm a", false), "“rm a” would delete files, which cannot be undone here.");
        VERIFY_CONTAINS(effect("git reset --hard", true), "would discard work");
        VERIFY_CONTAINS(effect("rm a; git push", true), "“git push” could send");
        VERIFY_CONTAINS(effect("rm a", true, false), "any of your files, which cannot be undone");
    }

    void anExclusionSaysWhyItDoesNotCount()
    {
        const auto why = [](const char *command) {
            return whyNotExcluded(rulesOf({"git push"}), requestFor(command)).english();
        };
        VERIFY_CONTAINS(why("cd src && git push"), "“git push” is in sandbox.excludedCommands, but “cd src” is not");
        VERIFY_CONTAINS(why("git push | tail -3"), "“tail -3” is not");
        VERIFY_CONTAINS(why("GIT_SSH=a git push"), "Setting GIT_SSH");
        QCOMPARE(why("git push"), "");
        QCOMPARE(why("cd src && ls"), "");
    }
};

CORDON_TEST(StarterTest)

} // namespace cordon::test

#include "starter_test.moc"
