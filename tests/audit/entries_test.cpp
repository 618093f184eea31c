#include "core/audit/entries.h"
#include "core/audit/log.h"
#include "core/base/json.h"
#include "tests/support/box.h"
#include "tests/support/records.h"

#include <QRandomGenerator>

namespace cordon::test {

class EntriesTest : public QObject {
    Q_OBJECT

    static void age(const World &world, const QString &session)
    {
        world.shell("touch -d '2 days ago' " + world.host().dataFolder + "/sessions/" + session + "/session.json");
    }

private slots:
    void listsOneRowForEachRun()
    {
        const Box box(R"("excludedCommands": ["uname"])");
        box.attempt("touch ~/outside; exit 3", {"--session", "5e98c977-long", "--agent", "claude"});
        QCOMPARE(box.run("uname", {"--session", "other", "--agent", "codex"}).status, 0);
        const auto rows = [&](const QStringList &options) {
            return QString(box.cordon(QStringList{"audit", "list"} + options).out).split(u'\n', Qt::SkipEmptyParts);
        };
        QCOMPARE(rows({"--since", "today"}).size(), 2);
        QCOMPARE(rows({"--until", "yesterday"}).size(), 0);
        VERIFY_CONTAINS(rows({}).first(), "exit 3, 1 blocked");
        VERIFY_CONTAINS(rows({}).last(), "ON HOST");
        QCOMPARE(rows({"--on-host"}), rows({}).last(1));
        QCOMPARE(rows({"--limit", "1"}), rows({}).last(1));
        for (const QStringList &options : {QStringList{"--agent", "claude"}, {"--session", "5e98"}})
            QCOMPARE(rows(options), rows({}).first(1));
        VERIFY_CONTAINS(rows({"--blocked"}).join(u'\n'), "violation");

        const Json records = box.cordon({"audit", "list", "--json", "--agent", "codex"}).json();
        QVERIFY2(records.size() == 2 && records[1]["event"] == "exit", dumpJson(records));
    }

    void agreesWithAPlainJoin()
    {
        const World world;
        QRandomGenerator random(18);
        QList<int> going;
        std::map<quint64, std::pair<int, int>> expected; // The status and the blocks of each run.
        AuditSnapshot earlier;
        std::map<quint64, std::pair<int, int>> earlierExpected;
        for (int step = 0; step < 900; ++step) {
            if (going.isEmpty() || random.bounded(3) == 0)
                going << step;
            const int number = going.last() == step ? step : going[random.bounded(going.size())];
            const QString run = QString::number(number);
            const AuditLog log(world.host(), QString::number(number % 3), world.workspace);
            auto &[status, blocks] = expected.try_emplace(runKey(run.toStdString()), -1, 0).first->second;
            if (number == step) {
                VERIFY_OK(log.append(commandRecord("tool", run)));
            } else if (random.bounded(2) == 0) {
                VERIFY_OK(log.append(refusedConnection("a.test", run)));
                ++blocks;
            } else {
                VERIFY_OK(log.append(exitRecord(status = step % 100, run)));
                going.removeOne(number);
            }
            if (step == 800)
                std::tie(earlier, earlierExpected) = std::pair(*AuditSnapshot::take(world.host()), expected);
        }
        const auto withResults = [](std::map<quint64, std::pair<int, int>> results, const AuditEntries &found) {
            for (const AuditEntry &entry : found.entries)
                results[entry.run] = {entry.hasEnded ? entry.status : -1, entry.blocks};
            return results;
        };
        const AuditSnapshot logs = *earlier.refreshed();
        const AuditEntries all = findEntries(logs, {});
        QCOMPARE(all.entries.size(), expected.size());
        QVERIFY(withResults({}, all) == expected);
        QVERIFY(withResults(earlierExpected, findEntries(logs, {.known = earlier})) == expected);
        QVERIFY(findEntries(logs, {.newest = 7}).entries == std::vector(all.entries.end() - 7, all.entries.end()));
    }

    void wordsAreNotFoundInTheNamesOfSettingsFiles()
    {
        const World world;
        world.settings(R"({"guard": {"allowed_commands": ["true"]}})");
        QCOMPARE(world.cordon({"run", "--agent", "claude", "-c", "true"}).status, 0);
        const AuditSnapshot logs = *AuditSnapshot::take(world.host());
        QCOMPARE(findEntries(logs, {{.words = {"CLAUDE", "true"}}}).entries.size(), 1U);
        QCOMPARE(findEntries(logs, {{.words = {"settings"}}}).entries.size(), 0U);
    }

    void pruningLeavesALogThatVerifies()
    {
        const Box box;
        for (const char *session : {"old", "edited", "active"})
            box.works("true", {"--session", session});
        age(box, "old");
        age(box, "edited");
        const QString edited = auditFile(box.host(), "edited");
        const QByteArray original = box.read(edited);
        box.write(edited, QByteArray(original).replace("true", "else"));
        const QStringList prune{"audit", "prune", "--before", "2099-01-01"};

        QCOMPARE(box.cordon(prune + QStringList{"--dry-run", "--json"}).json()["logs"].size(), 1U);
        VERIFY_CONTAINS(box.attempt(builtProgram("cordon") + u' ' + prune.join(u' '), {"--session", "active"}),
                        "Only a person");
        QVERIFY(box.exists(auditFile(box.host(), "old")));
        VERIFY_CONTAINS(box.cordon(prune).err, "does not verify");
        QVERIFY(!box.exists(auditFile(box.host(), "old")) && box.exists(auditFile(box.host(), "active")));

        box.write(edited, original);
        QCOMPARE(box.cordon({"audit", "verify"}).status, 0);
        VERIFY_CONTAINS(box.cordon({"audit", "list", "--event", "settings"}).out, "old.jsonl");
        QCOMPARE(box.cordon({"audit", "prune", "--before", "1d", "--json"}).json()["logs"].size(), 0U);
    }
};

CORDON_TEST(EntriesTest)

} // namespace cordon::test

#include "entries_test.moc"
