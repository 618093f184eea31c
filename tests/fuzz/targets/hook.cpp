#include "core/agents/hook/hook.h"
#include "core/agents/profiles/profiles.h"
#include "core/base/folders.h"
#include "core/base/json.h"
#include "platform/platform.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/world.h"

namespace cordon::fuzz {
namespace {

// The first byte chooses the agent.
QByteArrayList hookSeeds()
{
    const auto call = [](const AgentProfile &agent, const char *tool, const Json &input) {
        return char(allAgents().indexOf(&agent)) +
               dumpJson({{"session_id", "s"}, {"tool_name", tool}, {"tool_input", input}});
    };
    const char *patch = "*** Begin Patch\n*** Update File: a.c\n*** Move to: .git/hooks/x\n*** End Patch";
    return {call(agents::claude(), "Bash", {{"command", "echo 'a b'"}, {"dangerouslyDisableSandbox", true}}),
            call(agents::claude(), "Bash", {{"command", "cordon run --settings x -c 'cordon run -- ls'"}}),
            call(agents::claude(), "Read", {{"file_path", "~/.ssh/id"}}),
            call(agents::claude(), "Glob", {{"pattern", "../{a,b}/**/*.c"}, {"path", "src"}}),
            call(agents::codex(), "apply_patch", {{"command", patch}}),
            call(agents::codex(), "Bash", {{"command", std::string("cd a && apply_patch <<'E'\n") + patch + "\nE"}}),
            call(agents::gemini(), "run_shell_command", {{"command", "ls"}, {"dir_path", "src"}}),
            call(agents::gemini(), "replace", {{"file_path", "a.c"}, {"old_string", "x"}}),
            call(agents::claude(), "Bash", {{"command", "cordon run --ask 1 --approved 2 --encoded -c '%24x'"}}),
            call(agents::copilot(), "multi_replace_string_in_file", {{"replacements", {{{"filePath", "a.c"}}}}}),
            call(agents::opencode(), "apply_patch", {{"patchText", patch}}),
            call(agents::cursor(), "Shell", {{"command", "ls"}}),
            char(allAgents().indexOf(&agents::cursor())) +
                QByteArray(R"({"hook_event_name": "beforeShellExecution", "command": "ls"})"),
            char(allAgents().indexOf(&agents::claude())) +
                QByteArray(R"({"hook_event_name": "SessionStart", "cwd": "/none"})")};
}

QString checkHook(const QByteArray &input)
{
    if (input.isEmpty())
        return {};
    // A payload must not choose a folder of this machine as its project.
    QByteArray payload = input.sliced(1);
    if (Json parsed = parseJson(payload).valueOr(nullptr); parsed.is_object()) {
        parsed["workspace_roots"] = {world().workspace};
        parsed["cwd"] = world().workspace + u'/' + stringAt(parsed, "cwd").remove("..");
        payload = dumpJson(parsed);
    }
    static const Host host = world().host();
    const AgentProfile &agent = *allAgents().at(quint8(input.front()) % allAgents().size());
    const Result<QByteArray> reply =
        answerHook(host, platformBackend(), {agent, payload, {world().workspace}, "cordon"});
    removeTree(host.dataFolder);
    if (!reply)
        return reply.error().text().isEmpty() ? "a refusal has no reason" : QString();
    const Result<Json> json = reply->isEmpty() ? Json::object() : parseJson(*reply);
    if (!json)
        return "the reply is not JSON";
    const Json &output = memberAt(*json, "hookSpecificOutput");
    if (stringAt(output, "permissionDecision") == u"allow" && &agent != &agents::codex())
        return "the hook approves a call";
    const Json &rewritten = memberAt(output, "updatedInput");
    return rewritten.is_null() || stringAt(rewritten, "command").contains("cordon run ") ? QString()
                                                                                         : "a command is not wrapped";
}

} // namespace

Target hookTarget()
{
    return {"hook", hookSeeds, checkHook};
}

} // namespace cordon::fuzz
