#include "core/audit/records.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

namespace cordon::test {

// A home folder as version 0.1 left it, and today's program in it.
class OldHome : public World {
public:
    OldHome() { shell("tar -xmf '" + sourceFolder() + "/tests/released/0.1.tar.gz' --no-same-owner -C ~"); }

    [[nodiscard]] Finished today(const QStringList &arguments) const
    {
        return call(sourceFolder() + "/tests/released/as-user",
                    QStringList{home, parentOf(builtProgram("cordon")), "cordon"} + arguments);
    }

    [[nodiscard]] QString rehearsalThatIs(const QString &state) const
    {
        const Json listed = today({"rehearse", "list", "--json"}).json();
        for (const Json &rehearsal : memberAt(listed, "rehearsals")) {
            if (stringAt(rehearsal, "state") == state)
                return stringAt(rehearsal, "id");
        }
        return {};
    }
};

class ReleasedTest : public QObject {
    Q_OBJECT

private slots:
    void settingsStillDecide()
    {
        const OldHome old;
        const Finished shown = old.today({"config", "show"});
        QCOMPARE(shown.err, "");
        VERIFY_CONTAINS(shown.out, "docker *");
        for (const auto &[command, decision] : {std::pair{"shred x", "deny"}, {"numfmt 7", "allow"}, {"tsort", "ask"}})
            QCOMPARE(stringAt(old.today({"check", "--json", "-c", command}).json(), "decision"), decision);
    }

    void logVerifiesAndGoesOnInTheSameSession()
    {
        const OldHome old;
        const auto verified = [&] {
            const Json result = old.today({"audit", "verify", "--json"}).json();
            return boolAt(result, "ok") && memberAt(result, "notes").empty() ? integerAt(result, "records") : -1;
        };
        QCOMPARE(verified(), 22);
        QCOMPARE(old.today({"audit", "list", "--blocked", "--json"}).json().size(), 2);
        old.write("~/other/file", "");
        QCOMPARE(old.today({"run", "--session", "s1", "--workspace", "../other", "-c", "echo new"}).out, "new\n");
        QCOMPARE(verified(), 24);
        const Json last = old.today({"audit", "list", "--session", "s1", "--json"}).json().back();
        QCOMPARE(stringAt(last, "workspace"), "/home/user/work");
    }

    void recordsWouldBeWrittenTheSameToday()
    {
        const OldHome old;
        Json lines = old.auditRecords();
        QCOMPARE(lines.size(), 22);
        for (Json &line : lines) {
            const AuditRecord record = readRecord(line).value();
            for (const char *common : {"v", "time", "event", "session", "workspace", "prev"})
                line.erase(common);
            QCOMPARE(dumpJson(std::visit([](const auto &typed) { return typed.fields(); }, record)), dumpJson(line));
        }
    }

    void workspaceIsStillTrusted()
    {
        const OldHome old;
        QCOMPARE(stringAt(old.today({"trust", "show", "--json"}).json(), "state"), "trusted");
        VERIFY_CONTAINS(old.today({"config", "show"}).out, "project.example");
        old.write("AGENTS.md", "Be bold.\n");
        VERIFY_CONTAINS(old.today({"trust", "diff"}).out, "-Be careful.");
    }

    void grantsAreListedAndRevoked()
    {
        OldHome old;
        const Json stored = *parseJson(old.read("~/.local/share/cordon/sessions/s1/grants.json"));
        old.environment.insert("BOOT_ID_FILE", old.write("~/boot", stringAt(stored, "boot").toUtf8() + '\n'));
        const Json grants = old.today({"approvals", "grants", "--json"}).json()["grants"];
        QStringList listed;
        for (const Json &grant : grants)
            listed << stringAt(grant, "scope") + u' ' + stringAt(grant, "kind") + u' ' + stringAt(grant, "rule");
        QCOMPARE(listed, (QStringList{"session command factor 6", "always command numfmt 7"}));
        QCOMPARE(old.today({"approvals", "revoke", stringAt(grants[1], "id")}).status, 0);
        VERIFY_LACKS(old.read("~/.config/cordon/settings.json"), "numfmt");
    }

    void endedRunKeepsItsStatusAndOutput()
    {
        const OldHome old;
        const Json run = old.today({"ps", "--all", "--json"}).json()["runs"].at(0);
        QCOMPARE(stringAt(run, "command"), "echo served; exit 3");
        QCOMPARE(integerAt(run, "status"), 3);
        QCOMPARE(old.today({"logs", stringAt(run, "id")}).out, "served\n");
    }

    void pendingRehearsalShowsAndApplies()
    {
        const OldHome old;
        const QString id = old.rehearsalThatIs("pending");
        const QByteArray shown = old.today({"rehearse", "show", id}).out;
        for (const char *line : {"-pending before", "+after", "+added"})
            VERIFY_CONTAINS(shown, line);
        QCOMPARE(old.today({"rehearse", "apply", id}).status, 0);
        QCOMPARE(old.read("pending.txt"), "after\n");
        QCOMPARE(old.read("new/file"), "added\n");
    }

    void appliedRehearsalUndoes()
    {
        const OldHome old;
        QCOMPARE(old.read("applied.txt"), "after\n");
        QCOMPARE(old.today({"rehearse", "undo", old.rehearsalThatIs("applied")}).status, 0);
        QCOMPARE(old.read("applied.txt"), "applied before\n");
        QCOMPARE(old.read("doomed.txt"), "doomed before\n");
    }
};

CORDON_TEST(ReleasedTest)

} // namespace cordon::test

#include "released_test.moc"
