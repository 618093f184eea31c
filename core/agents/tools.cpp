#include "core/agents/tools.h"

namespace cordon {

QList<AgentTool> toolsOf(Agent agent)
{
    using enum ToolKind;
    const QStringList cursorPaths{"file_path", "path", "target_file", "target_notebook", "target_directory"};
    switch (agent) {
    case Agent::Claude:
        return {{"Bash", Shell},
                {"Monitor", Shell},
                {"PowerShell", OtherShell},
                {"Read", Read, {"file_path"}},
                {"NotebookRead", Read, {"notebook_path"}},
                {"LSP", Read, {"filePath"}},
                {"LS", List, {"path"}},
                {"Glob", List, {"path"}, "pattern"},
                {"Grep", Search, {"path"}},
                {"Edit", Write, {"file_path"}},
                {"MultiEdit", Write, {"file_path"}},
                {"Write", Write, {"file_path"}},
                {"NotebookEdit", Write, {"notebook_path"}}};
    case Agent::Codex:
        return {{"Bash", Shell}, {"apply_patch", Patch}, {"view_image", Read, {"path"}}};
    case Agent::Gemini:
        return {{"run_shell_command", Shell},
                {"read_file", Read, {"file_path", "absolute_path"}},
                {"list_directory", List, {"dir_path"}},
                {"glob", List, {"dir_path"}, "pattern"},
                {"grep_search", Search, {"dir_path"}},
                {"search_file_content", Search, {"dir_path"}},
                {"read_many_files", Search, {}, "include"},
                {"write_file", Write, {"file_path"}},
                {"replace", Write, {"file_path"}}};
    case Agent::Cursor:
        return {{"Shell", Shell},
                {"Read", Read, cursorPaths},
                {"Grep", Search, cursorPaths},
                {"Write", Write, cursorPaths},
                {"Delete", Write, cursorPaths}};
    }
    return {};
}

QString toolEventOf(Agent agent)
{
    return agent == Agent::Gemini ? "BeforeTool" : agent == Agent::Cursor ? "preToolUse" : "PreToolUse";
}

QString sessionEventOf(Agent agent)
{
    return agent == Agent::Cursor ? "sessionStart" : "SessionStart";
}

} // namespace cordon
