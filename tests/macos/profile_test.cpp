#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/network/local_access.h"
#include "platform/macos/seatbelt_profile.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace cordon::test {
namespace {

// Reads the generated rules as Seatbelt is understood to: the last match wins, and a rule that names the operation
// comes before one with a wildcard. Only a Mac can confirm that understanding.
class Seatbelt {
public:
    explicit Seatbelt(const SeatbeltProfile &profile)
    {
        const QRegularExpression form(R"re(^\((allow|deny) ([^(]+) .*\((subpath|literal) \(param "PATH_(\d+)"\))re");
        for (const QString &line : profile.text.split(u'\n')) {
            if (const QRegularExpressionMatch match = form.match(line); match.hasMatch()) {
                m_rules << Rule{match.captured(1) == u"allow", match.captured(2).split(u' '),
                                match.captured(3) == u"subpath", profile.paths.at(match.captured(4).toInt())};
            }
        }
    }

    [[nodiscard]] bool allows(const QString &operation, const QString &path) const
    {
        for (const QString &name : {operation, operation.section(u'-', 0, 1) + u'*'}) {
            for (auto rule = m_rules.rbegin(); rule != m_rules.rend(); ++rule) {
                if (rule->operations.contains(name) && (rule->isTree ? isWithin(path, rule->path) : path == rule->path))
                    return rule->allows;
            }
        }
        return false;
    }

private:
    struct Rule {
        bool allows;
        QStringList operations;
        bool isTree;
        QString path;
    };
    QList<Rule> m_rules;
};

FilePolicy projectPolicy(ReadScope scope, const QString &home = "/Users/ada")
{
    FilePolicy files(scope);
    const QString project = home + "/src/app";
    for (const QString &path : QStringList{project, "/private/tmp", home + "/.cache/cordon/tmp/1"})
        files.add({path, PathEffect::AllowWrite, path.endsWith(u'1') ? PathReason::OwnRun : PathReason::Workspace});
    for (const char *name : {"/.git/config", "/.git/hooks", "/.claude"})
        files.add({project + name, PathEffect::DenyWrite, PathReason::GitConfiguration});
    for (const char *name : {"/.ssh", "/.claude", "/.cache/cordon", "/src/app/deploy/keys/prod"})
        files.add({home + name, PathEffect::DenyRead, PathReason::Secret});
    for (const QString &path : QStringList{home + "/.claude/skills", "/usr", "/opt/homebrew/Cellar"})
        files.add({path, PathEffect::AllowRead, PathReason::Toolchain});
    files.grantLinks = {"/tmp", "/opt/homebrew/bin/node"};
    files.protectedLinks = {{project + "/.envrc"}};
    files.add({project + "/.git/modules/lib/commondir", PathEffect::DenyWrite, PathReason::GitConfiguration});
    return files;
}

// What follows the fixed part, with each parameter's value in its place.
QByteArray readable(const SeatbeltProfile &profile)
{
    QByteArray text = profile.text.toUtf8();
    text.replace(builtInData("seatbelt-base.sb"), "; seatbelt-base.sb\n");
    text.replace(builtInData("seatbelt-devices.sb"), "; seatbelt-devices.sb\n");
    for (qsizetype index = 0; index < profile.paths.size(); ++index)
        text.replace("(param \"PATH_" + QByteArray::number(index) + "\")", '<' + profile.paths[index].toUtf8() + '>');
    return text;
}

} // namespace

class SeatbeltProfileTest : public QObject {
    Q_OBJECT

private slots:
    // CORDON_UPDATE_REFERENCES=1 writes the files anew.
    void matchesTheReference_data()
    {
        QTest::addColumn<QByteArray>("profile");
        const SeatbeltReach usual{.proxyPort = 50'123, .sockets = {{"/Users/ada/.cache/cordon/tmp/1", true}}};
        QTest::newRow("default") << readable(seatbeltProfile(projectPolicy(ReadScope::Host), usual));
        QTest::newRow("minimal-offline") << readable(seatbeltProfile(projectPolicy(ReadScope::Minimal), {}));
        const SeatbeltReach listed{50'123, false, {3000, 5432}, {{"/private/tmp/db.sock", true}}, "/dev/ttys004"};
        QTest::newRow("listed-ports") << readable(seatbeltProfile(FilePolicy(), listed));
        const SeatbeltReach open{50'123, true, {11'434}, {{"/", true}, {"/Users/ada/.local/share/cordon", false}}};
        QTest::newRow("every-port") << readable(seatbeltProfile(FilePolicy(), open));
    }

    void matchesTheReference()
    {
        QFETCH(QByteArray, profile);
        const QString reference = sourceFolder() + "/tests/macos/reference/" + QTest::currentDataTag() + ".sb";
        if (qEnvironmentVariableIsSet("CORDON_UPDATE_REFERENCES"))
            VERIFY_OK(saveFile(reference, profile));
        const Finished diff = World().call("diff", {"-u", reference, "-"}, profile);
        QVERIFY2(diff.status == 0, diff.all());
    }

    void deniesByDefaultAndIsBalanced()
    {
        QString text = seatbeltProfile(projectPolicy(ReadScope::Host), {.proxyPort = 1}).text;
        text.remove(QRegularExpression(";.*\n"));
        QVERIFY(text.startsWith("(version 1)\n(deny default)\n"));
        QCOMPARE(text.count(u'('), text.count(u')'));
        QCOMPARE(text.count(u'"') % 2, 0);
    }

    void anAwkwardPathNeverReachesTheText()
    {
        const QString plain = seatbeltProfile(projectPolicy(ReadScope::Host, "/Users/a"), {}).text;
        for (const char *name : {"a b", "a\"))(allow default)(;", "a\\", "a\n(allow default)", "a=b", "a*[x]{1}$.^",
                                 "a%1", "añя日本", "a'"}) {
            const QString home = QString("/Users/") + name;
            const SeatbeltProfile profile = seatbeltProfile(projectPolicy(ReadScope::Host, home), {});
            QCOMPARE(profile.text, plain);
            const qsizetype index = profile.paths.indexOf(home + "/.ssh");
            QVERIFY(profile.arguments().contains("-DPATH_" + QString::number(index) + u'=' + home + "/.ssh"));
        }
    }

    void agreesWithThePolicyEverywhere()
    {
        QRandomGenerator random(8);
        const auto anyPath = [&] {
            QString path;
            for (int depth = random.bounded(1, 5); depth > 0; --depth)
                path += std::array{"/a", "/a b", "/ab"}[random.bounded(3)];
            return path;
        };
        for (int round = 0; round < 200; ++round) {
            FilePolicy files(round % 2 == 0 ? ReadScope::Host : ReadScope::Minimal);
            for (int rules = 0; rules < 12; ++rules)
                files.add({anyPath(), PathEffect(random.bounded(4)),
                           random.bounded(4) == 0 ? PathReason::OwnFiles : PathReason::Setting});
            const Seatbelt seatbelt(seatbeltProfile(files, {}));
            for (int probes = 0; probes < 40; ++probes) {
                const QString path = anyPath();
                const Access access = files.judge(path).access;
                QCOMPARE(seatbelt.allows("file-read-data", path), access >= Access::Read);
                QCOMPARE(seatbelt.allows("file-write-data", path), access == Access::Write);
                QVERIFY(access < Access::Read || parentOf(path) == u"/" ||
                        seatbelt.allows("file-read-metadata", parentOf(path)));
                for (QString step = path; access != Access::Write && step != u"/"; step = parentOf(step))
                    QVERIFY(!seatbelt.allows("file-write-unlink", step) && !seatbelt.allows("file-write-create", step));
            }
        }
    }

    void keepsARealWorkspacesPolicyAtItsRealPaths()
    {
        const World world;
        world.initRepository();
        world.write("~/.claude/settings.json", "{}");
        world.shell("mkdir -p ~/private/keys ~/private/out && ln -s private/keys ~/.ssh && ln -s private/out ~/out");
        SandboxSettings settings;
        settings.filesystem.allowWrite = {{"~/out"}};
        const Result<FilePolicy> files = buildFilePolicy(world.host(), settings, {world.workspace});
        VERIFY_OK(files);
        const Seatbelt seatbelt(seatbeltProfile(*files, {}));
        for (const char *name : {"new.txt", ".git/index.lock", "~/private/out/file"})
            QVERIFY2(seatbelt.allows("file-write-create", world.path(name)), name);
        for (const char *name : {".git/hooks/pre-commit", ".git/commondir", ".claude", ".mcp.json", "~/file"})
            QVERIFY2(!seatbelt.allows("file-write-create", world.path(name)), name);
        for (const char *name : {"~/private/keys/id", "~/.aws/credentials", "~/.config/cordon/settings.json"})
            QVERIFY2(!seatbelt.allows("file-read-data", world.path(name)), name);
        QVERIFY(!seatbelt.allows("file-write-unlink", world.path(".git")));
    }

    void sharesOnlyWhatTheSettingsShare()
    {
        const World world;
        Settings settings;
        settings.sandbox.filesystem.readScope = ReadScope::Host;
        NetworkSettings &network = settings.sandbox.network;
        const FilePolicy files = *buildFilePolicy(world.host(), settings.sandbox, {world.workspace});
        const auto reach = [&] {
            return SeatbeltReach::of(LocalAccess(world.host(), settings, world.workspace, files), files);
        };
        QVERIFY(!reach().sharesEveryPort && reach().portExceptions.isEmpty() && reach().sockets.empty());

        network.allowLocalPorts = {3000, 5432};
        network.deniedDomains = {{"localhost:5432"}};
        world.shell("ln -s ~/other.sock planted.sock");
        network.allowUnixSockets = {{"~/db.sock"}, {"planted.sock"}, {"~/.local/share/cordon/approvals"}};
        QCOMPARE(reach().portExceptions, QList<int>{3000});
        QVERIFY((reach().sockets == std::map<QString, bool>{{world.path("~/db.sock"), true}}));

        network.allowLocalBinding = network.allowAllUnixSockets = true;
        network.httpProxyPort = 8080;
        settings.guard.judge.baseUrl = "http://localhost:11434";
        QVERIFY(reach().sharesEveryPort);
        QCOMPARE(reach().portExceptions, QList<int>({5432, 8080, 11'434}));
        const Seatbelt seatbelt(seatbeltProfile(files, reach()));
        QVERIFY(seatbelt.allows("network-outbound", world.path("~/other.sock")));
        QVERIFY(!seatbelt.allows("network-outbound", world.path("~/.local/share/cordon/approvals/socket")));

        network.enabled = false;
        QVERIFY(!reach().sharesEveryPort && reach().portExceptions.isEmpty() && reach().sockets.empty());
    }
};

CORDON_TEST(SeatbeltProfileTest)

} // namespace cordon::test

#include "profile_test.moc"
