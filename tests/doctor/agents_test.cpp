#include "core/agents/agent_status.h"
#include "core/agents/profiles/profiles.h"
#include "tests/doctor/clinic.h"

#include <QDateTime>

#include <map>

namespace cordon::test {

class DoctorAgentsTest : public QObject {
    Q_OBJECT

    /// Claude Code's record of one shell call for each of these ages, in minutes.
    static void recordCalls(const World &world, const QList<int> &ages)
    {
        QByteArray lines = "cut off\n";
        for (const int age : ages) {
            const QString time = QDateTime::currentDateTimeUtc().addSecs(-60LL * age).toString(Qt::ISODateWithMs);
            lines += "{\"message\":{\"content\":[{\"type\":\"tool_use\",\"name\":\"Bash\",\"input\":{}}]},"
                     "\"timestamp\":\"" +
                     time.toUtf8() + "\"}\n";
        }
        world.write("~/.claude/projects/work/1.jsonl", lines);
    }

    static QString stateOf(const World &world, const AgentProfile &agent, const QString &workspace)
    {
        const AgentStatus status = agentStatus({world.host(), builtProgram("cordon"), world.root}, agent, workspace);
        return status.isConfirmed() ? "confirmed" : status.isActive() ? "doubted" : "stopped";
    }

private slots:
    void geminiLoadsTheHookOnlyInATrustedFolder()
    {
        Clinic clinic;
        VERIFY_CONTAINS(clinic.cordon({"connect", "gemini", "--yes"}).out, "only if you trust this folder");
        QCOMPARE(clinic.verdict("agent-gemini"), "warning unconfirmed");
        const QString work = clinic.workspace;
        clinic.shell("ln -s work ../link");
        const QList<std::pair<std::map<QString, Json>, QString>> rows{
            {{{work, "TRUST_FOLDER"}}, "confirmed"},
            {{{clinic.home + "/link/", "TRUST_FOLDER"}}, "confirmed"},
            {{{clinic.home + "/other", "TRUST_PARENT"}}, "confirmed"},
            {{{clinic.home, "DO_NOT_TRUST"}, {work, "TRUST_FOLDER"}}, "confirmed"},
            {{{work + "s", "TRUST_FOLDER"}}, "doubted"},
            {{{work, "TRUST_FOLDER"}, {work + "/vendor", "DO_NOT_TRUST"}}, "doubted"},
            {{{work, true}}, "stopped"},
            {{{clinic.home, "TRUST_FOLDER"}, {work, "DO_NOT_TRUST"}}, "stopped"}};
        for (const auto &[entries, state] : rows) {
            Json levels;
            for (const auto &[folder, level] : entries)
                levels[folder.toStdString()] = level;
            clinic.write("~/.gemini/trustedFolders.json", dumpJson(levels));
            QCOMPARE(dumpJson(levels) + stateOf(clinic, agents::gemini(), work), dumpJson(levels) + state);
        }
        QCOMPARE(clinic.verdict("agent-gemini"), "problem inactive");
        VERIFY_CONTAINS(clinic.cordon({"connect", "gemini", "--yes"}).out, "Connected, but not active");
        QCOMPARE(stateOf(clinic, agents::gemini(), {}), "doubted");

        clinic.write(".gemini/settings.json", "{\"security\": {\"folderTrust\": {\"enabled\": false}}}");
        QCOMPARE(stateOf(clinic, agents::gemini(), work), "stopped");
        clinic.write(clinic.root + "/etc/gemini-cli/settings.json", clinic.read(".gemini/settings.json"));
        QCOMPARE(stateOf(clinic, agents::gemini(), work), "confirmed");
        clinic.environment.insert("GEMINI_CLI_TRUST_WORKSPACE", "false");
        QCOMPARE(stateOf(clinic, agents::gemini(), work), "stopped");
    }

    void aManagedPolicyStopsClaudeCodesOwnHooks()
    {
        const Clinic clinic;
        QCOMPARE(clinic.cordon({"connect", "claude", "--yes"}).status, 0);
        const auto stateWith = [&](const QString &file, const Json &value) {
            clinic.write(file, dumpJson({{"strictPluginOnlyCustomization", value}}));
            return stateOf(clinic, agents::claude(), clinic.workspace);
        };
        QCOMPARE(stateWith(".claude/settings.json", true), "confirmed");
        const QString policy = clinic.root + "/etc/claude-code/managed-settings.json";
        for (const QString &file : {policy, clinic.path("~/.claude/remote-settings.json")}) {
            QCOMPARE(stateWith(file, true), "stopped");
            QCOMPARE(stateWith(file, Json::array({"skills", "hooks"})), "stopped");
            QCOMPARE(stateWith(file, Json::array({"skills"})), "confirmed");
        }
        QCOMPARE(stateWith(policy, true), "stopped");
        QCOMPARE(clinic.cordon({"connect", "claude", "--yes", "--managed", "--system-root", clinic.root}).status, 0);
        QCOMPARE(stateOf(clinic, agents::claude(), clinic.workspace), "confirmed");
    }

    void commandsThatStopArrivingAreNoticed()
    {
        const Clinic clinic;
        QCOMPARE(clinic.cordon({"connect", "claude", "--yes"}).status, 0);
        clinic.shell("touch -d '1 hour ago' ~/.claude/settings.json");
        recordCalls(clinic, {90, 80, 30, 20, 0});
        QCOMPARE(clinic.verdict("agent-claude"), "good");
        recordCalls(clinic, {30, 20, 10});
        QCOMPARE(clinic.verdict("agent-claude"), "warning unconfirmed");
        QCOMPARE(clinic.cordon({"run", "--agent", "codex", "-c", "echo claude"}).status, 0);
        VERIFY_CONTAINS(clinic.cordon({"connect"}).out, "none of them reached Cordon");
        QCOMPARE(clinic.cordon({"run", "--agent", "claude", "-c", "true"}).status, 0);
        QCOMPARE(clinic.verdict("agent-claude"), "good");
    }
};

CORDON_TEST(DoctorAgentsTest)

} // namespace cordon::test

#include "agents_test.moc"
