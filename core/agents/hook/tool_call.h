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
    enum class Presence {
        Essential,  ///< It is always about a file or a command, and the hook is incomplete without it.
        Occasional, ///< Only some of its calls name a file.
    };

    QString name;
    ToolKind kind = ToolKind::Shell;
    /// The members of its input that hold paths: for a patch its text, and for a shell the folder to start in.
    /// `list.name` is the member `name` of each item of `list`.
    QStringList pathKeys;
    QString patternKey; ///< The member that holds globs, which may lead out of the folder.
    Presence presence = Presence::Essential;

    [[nodiscard]] bool writes() const { return kind == ToolKind::Write || kind == ToolKind::Patch; }
};

/// The process that has started the hook, which is the agent.
struct HookCaller {
    QString folder; ///< Where it started the hook.
    QStringList arguments;
    bool isOnTerminal = false;
    bool checksOnly = false; ///< It gave the hook `--check`.
};

/// What becomes of the folder in which a command ends.
enum class ShellFolder {
    Forgotten, ///< The agent starts every command afresh.
    Kept,      ///< The next command starts there.
    Borrowed,  ///< This command starts where the last one ended, and moves no later one.
    Apart,     ///< This command has nothing to do with the folder of the others.
};

/// Whether an agent can be made to ask the person, so that the call goes on only after a yes. Weakest first.
enum class AgentPrompt {
    None,
    OnRequest, ///< For a command that the model sends for that purpose.
    ForCommands,
    ForAllTools,
};

/// What an agent asks of the hook, whatever the format of its payload.
struct HookRequest {
    enum class Event {
        ToolCall,
        ToolDone,
        SessionStart,
        SubagentStart,
        SessionEnd,
        ShellCheck,  ///< A command is about to run, and can no longer be rewritten.
        Unconcerned, ///< The agent calls the hook for more than Cordon needs.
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
    QString mode;          ///< The agent's own name for its permission mode, if it tells.
    ShellFolder shellFolder = ShellFolder::Forgotten;
    bool leavesSandbox = false;
    bool startsNewShell = false;   ///< At the start of a session, as against one that only goes on.
    bool showsWaitingHook = false; ///< The person can see that the hook waits, and why.
    // answerHook() fills these in.
    const nlohmann::json *payload = nullptr;
    HookCaller caller;
};

} // namespace cordon
