#include "core/approval/queue.h"
#include "core/background/run_list.h"
#include "core/base/json.h"
#include "core/mcp/server.h"
#include "tests/agents/fixture.h"
#include "tests/support/suite.h"

namespace cordon::test {

class McpClient {
public:
    explicit McpClient(World &world) : server(world.startCordon({"mcp"})) {}

    int send(const QString &tool, const Json &arguments)
    {
        ++m_lastId;
        write({{"id", m_lastId},
               {"method", "tools/call"},
               {"params", {{"name", tool}, {"arguments", arguments}, {"_meta", {{"progressToken", "p"}}}}}});
        return m_lastId;
    }

    void cancel(int id) { write({{"method", "notifications/cancelled"}, {"params", {{"requestId", id}}}}); }

    /// The first message so far that holds `text`, or null.
    Json find(const QByteArray &text)
    {
        while (server.canReadLine())
            m_lines << server.readLine();
        const auto found = std::ranges::find_if(m_lines, [&](const QByteArray &line) { return line.contains(text); });
        return found == m_lines.end() ? Json() : parseJson(*found).valueOr({});
    }

    Json response(int id) { return find("{\"id\":" + QByteArray::number(id) + ','); }
    Json result(int id)
    {
        return waitUntil([&] { return !response(id).is_null(); }) ? response(id)["result"] : Json();
    }
    Json data(const QString &tool, const Json &arguments) { return result(send(tool, arguments))["structuredContent"]; }

    /// The text of a result, after "error: " if it is one.
    QString text(const QString &tool, const Json &arguments)
    {
        Json answer = result(send(tool, arguments));
        return (boolAt(answer, "isError") ? "error: " : "") + stringAt(answer["content"][0], "text");
    }

    QProcess &server;

private:
    void write(Json message)
    {
        message["jsonrpc"] = "2.0";
        server.write(dumpJson(message) + '\n');
    }

    int m_lastId = 0;
    QByteArrayList m_lines;
};

class McpTest : public QObject {
    Q_OBJECT

private slots:
    void speaksJsonRpc()
    {
        const QByteArrayList requests{
            R"({"jsonrpc":"2.0","id":"a","method":"server/discover"})",
            R"({"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18"}})",
            R"({"jsonrpc":"2.0","method":"notifications/initialized"})",
            "{broken",
            QByteArray(mcp::maxMessageBytes + 1, 'x'),
            R"({"jsonrpc":"2.0","id":{},"method":"ping"})",
            R"({"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"nothing"}})",
            R"([{"jsonrpc":"2.0","id":3,"method":"ping"},{"jsonrpc":"2.0","id":4,"method":"tools/list"}])"};
        const Finished served = World().cordon({"mcp"}, requests.join("\r\n"));
        QCOMPARE(served.status, 0);
        Json answers = parseJson('[' + served.out.trimmed().replace('\n', ',') + ']').valueOr({});
        QCOMPARE(answers.size(), size_t(7));
        QList<qint64> codes;
        for (const Json &answer : answers)
            codes << integerAt(memberAt(answer, "error"), "code");
        QCOMPARE(codes, QList<qint64>({-32602, 0, -32700, -32600, -32600, -32602, 0}));
        QVERIFY(!answers[2].contains("id") && !answers[3].contains("id") && !answers[4].contains("id"));
        QCOMPARE(stringAt(answers[1]["result"], "protocolVersion"), "2025-06-18");
        QCOMPARE(answers[6][1]["result"]["tools"].size(), size_t(7));
    }

    void needsNoHandshakeUnderTheStatelessVersion()
    {
        const AgentWorld world;
        const auto answerTo = [&](const char *method, const char *version, Json parameters = Json::object()) {
            parameters["_meta"] = {{"io.modelcontextprotocol/protocolVersion", version},
                                   {"io.modelcontextprotocol/clientCapabilities", Json::object()}};
            const Json request{{"jsonrpc", "2.0"}, {"id", 1}, {"method", method}, {"params", parameters}};
            return world.cordon({"mcp"}, dumpJson(request)).json();
        };
        for (const char *method : {"server/discover", "tools/list"}) {
            Json result = answerTo(method, "2026-07-28")["result"];
            QVERIFY2(result["resultType"] == "complete" && result["ttlMs"] > 0 && result["cacheScope"] == "public",
                     method);
            QVERIFY(result["_meta"]["io.modelcontextprotocol/serverInfo"]["name"] == "cordon");
        }
        QVERIFY(
            stringsAt(answerTo("server/discover", "2026-07-28")["result"], "supportedVersions").contains("2026-07-28"));
        Json called = answerTo("tools/call", "2026-07-28", {{"name", "run"}})["result"];
        QVERIFY(called["resultType"] == "complete" && called["isError"] == true && !called.contains("ttlMs"));
        QVERIFY(!answerTo("tools/list", "2025-11-25")["result"].contains("resultType"));
        Json error = answerTo("tools/list", "2030-01-01")["error"];
        QVERIFY(error["code"] == -32022 && error["data"]["requested"] == "2030-01-01");
        QCOMPARE(error["data"]["supported"].size(), size_t(5));
    }

    void theDataSaysAllThatTheTextSaysAndFitsItsSchema()
    {
        AgentWorld world;
        McpClient client(world);
        const auto checked = [&](const QString &tool, const Json &arguments) {
            Json data = client.data(tool, arguments);
            for (const Json &declared : mcp::Toolbox::declarations()) {
                if (stringAt(declared, "name") == tool)
                    world.write("~/schema.json", dumpJson(memberAt(declared, "outputSchema")));
            }
            world.write("~/data.json", dumpJson(data));
            world.shell("/usr/bin/python3 -W ignore -m jsonschema -i ~/data.json ~/schema.json");
            return data;
        };
        for (const char *tool : {"run", "start"})
            VERIFY_CONTAINS(stringAt(checked(tool, {{"command", "rm app.txt"}}), "note"), "Do not work around this");
        const QString id = stringAt(checked("start", {{"command", "cat"}}), "id");
        QCOMPARE(integerAt(checked("write", {{"id", id}, {"text", "a"}}), "written"), 1);
        QVERIFY(boolAt(checked("read", {{"id", id}}), "running"));
        QCOMPARE(integerAt(checked("stop", {{"id", id}}), "status"), 143);
    }

    void runsAndExplains()
    {
        AgentWorld world;
        McpClient client(world);
        QCOMPARE(client.text("run", {{"command", "cat; echo a; echo b >&2; pwd"}, {"folder", "/usr"}}),
                 "a\nb\n/usr\n\n[exit status 0]");
        const QString blocked = client.text("run", {{"command", "cat ~/.ssh/id"}});
        QVERIFY2(blocked.startsWith("error: ") && blocked.contains("allowRead") && !blocked.contains(world.canary),
                 qPrintable(blocked));
        VERIFY_CONTAINS(client.text("start", {{"command", "rm app.txt"}}), "[refused");
        QCOMPARE(stringAt(client.data("run", {{"command", "true"}, {"unsandboxed", true}}), "outcome"), "refused");
        QCOMPARE(stringAt(client.data("run", {{"command", "exit 126"}}), "outcome"), "exited");
        QCOMPARE(stringAt(client.data("run", {{"command", "sleep 600"}, {"timeout_seconds", 0.1}}), "outcome"),
                 "timed-out");
        const QString cut = client.text("run", {{"command", "seq 1000000"}});
        QVERIFY(cut.startsWith("1\n2\n") && cut.contains("left out") && cut.contains("\n1000000\n") &&
                cut.size() < 34'000);
        VERIFY_CONTAINS(client.text("policy", {}), "set `unsandboxed`");
        for (const Json &bad : {Json(), Json{{"command", 1}}, Json{{"command", "true"}, {"timeout_seconds", -1}},
                                Json{{"command", "true"}, {"workspace", "/"}}})
            QVERIFY(client.text("run", bad).startsWith("error: ") && client.server.state() == QProcess::Running);
    }

    void waitsForApprovalWithProgress()
    {
        AgentWorld world;
        world.settings(R"({"guard": {"allowed_commands": []}})");
        ApprovalQueue queue(world.host(), DecidedBy::Window);
        VERIFY_OK(queue.start());
        McpClient client(world);
        for (const char *tool : {"run", "start"}) {
            const int withdrawn = client.send(tool, {{"command", "touch never"}});
            QVERIFY(waitUntil([&] { return queue.waiting().size() == 1; }));
            client.cancel(withdrawn);
            QVERIFY(waitUntil([&] { return queue.waiting().isEmpty(); }));
        }
        const int id = client.send("run", {{"command", "echo went on"}});
        QVERIFY(
            waitUntil([&] { return queue.waiting().size() == 1 && !client.find("\"message\":\"cordon:").is_null(); }));
        ApprovalAnswer once;
        once.scope = AnswerScope::Once;
        VERIFY_OK(queue.answer(queue.waiting().first().id, once));
        VERIFY_CONTAINS(dumpJson(client.result(id)), "went on");
        QVERIFY(client.response(1).is_null() && client.response(2).is_null() && !world.exists("never"));
    }

    void cancellingEndsTheCommand()
    {
        AgentWorld world;
        McpClient client(world);
        const int id = client.send("run", {{"command", "trap '' TERM; touch up; sleep 600"}});
        QVERIFY(waitUntil([&] { return world.exists("up"); }));
        client.cancel(id);
        QVERIFY(waitUntil([&] { return listRuns(world.host()).isEmpty(); }));
        QCOMPARE(client.text("run", {{"command", "true"}}), "\n[exit status 0]");
        QVERIFY(client.response(id).is_null());
    }

    void talksToABackgroundCommand()
    {
        AgentWorld world;
        McpClient client(world);
        const QString id = stringAt(client.data("start", {{"command", "cat; touch ~/out"}}), "id");
        QCOMPARE(findRun(world.host(), id)->agent, "mcp");
        QCOMPARE(client.text("write", {{"id", id}, {"text", "é\n"}}), "Wrote 3 of 3 bytes.");
        QCOMPARE(client.text("read", {{"id", id}, {"wait_seconds", 60}}), "é\n\n[still running]");
        QCOMPARE(
            integerAt(client.data("write", {{"id", id}, {"text", QString(300'000, u'x')}, {"close", true}}), "written"),
            300'000);
        QVERIFY(waitUntil([&] { return listRuns(world.host()).isEmpty(); }));
        VERIFY_CONTAINS(client.text("stop", {{"id", id}}), "[exit status 1]");
        QVERIFY(!world.exists("~/out"));
        QVERIFY(client.text("write", {{"id", id}, {"text", "x"}}).startsWith("error: "));
    }

    void reachesOnlyItsOwnRunsAndEndsThem()
    {
        AgentWorld world;
        world.startCordon({"run", "-c", "sleep 600"});
        QVERIFY(waitUntil([&] { return listRuns(world.host()).size() == 1; }));
        const QString foreign = listRuns(world.host()).first().id;
        for (const bool bySignal : {false, true}) {
            McpClient client(world);
            QVERIFY(client.text("stop", {{"id", foreign}}).startsWith("error: "));
            VERIFY_CONTAINS(client.text("start", {{"command", "sleep 600"}}), "Started");
            if (bySignal)
                client.server.terminate();
            else
                client.server.closeWriteChannel();
            QCOMPARE(finish(client.server).status, 0);
            QCOMPARE(listRuns(world.host()).size(), 1);
        }
    }
};

CORDON_TEST(McpTest)

} // namespace cordon::test

#include "mcp_test.moc"
