#pragma once

#include <QStringList>
#include <memory>
#include <nlohmann/json_fwd.hpp>

namespace cordon {

/// What one of an agent's own tools does.
enum class ToolKind {
    Shell,
    OtherShell, ///< Runs text that is not bash's.
    Patch,      ///< Its paths are inside the text of a patch.
    Read,
    List,   ///< Shows the names in a folder, and below it.
    Search, ///< Reads every file below a folder.
    Write,
};

struct AgentTool {
    QString name;
    ToolKind kind = ToolKind::Shell;
    QStringList pathKeys; ///< The members of its input that hold a path.
    QString patternKey;   ///< The member that holds globs, which may lead out of the folder.

    [[nodiscard]] bool writes() const { return kind == ToolKind::Write || kind == ToolKind::Patch; }
};

/// What an agent asks of the hook, whatever the format of its payload.
struct HookRequest {
    enum class Event {
        ToolCall,
        ToolDone,
        SessionStart,
        SessionEnd,
        ShellCheck, ///< A command is about to run, and can no longer be rewritten.
        Unknown,
    };

    Event event = Event::Unknown;
    QString eventName;
    QString tool;
    std::shared_ptr<const nlohmann::json> input; ///< The tool's arguments, with a shell's in `command`. Never null.
    QString callId;                              ///< The same before and after one call of a tool.
    QString session;
    /// Where the person started the agent. It must not be a folder that the model can choose.
    QString startFolder;
    QString currentFolder; ///< Where relative paths start. If it is not absolute, they start at the workspace.
    QString transcript;    ///< The agent's record of this conversation, if it names one.
    bool leavesSandbox = false;
    bool isPlanning = false;
};

} // namespace cordon
