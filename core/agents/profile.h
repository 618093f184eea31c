#pragma once

#include "core/agents/connection.h"
#include "core/agents/hook/session_terms.h"
#include "core/agents/hook/tool_call.h"
#include "core/agents/setup/connection_step.h"
#include "core/agents/setup/hook_obstacles.h"
#include "core/editing/editor.h"
#include "core/settings/settings.h"

#include <optional>

namespace cordon {

struct ReviewRequest;

namespace agents {
class RuleCollector;
}

/// What an agent's own file tools may reach inside its own folder, which commands cannot reach at all. Each path counts
/// with all below it. In a path, `*` is any one name, and PROJECT is the name under which the agent files the project.
struct OwnPlaces {
    QStringList writable; ///< Only Markdown files can be written.
    QStringList readable;
    QStringList scratch; ///< Any file can be written.
    /// Folders of notes in the workspace, where Markdown files can be written although the folder around them asks.
    QStringList inWorkspace;
    QString projectName; ///< What PROJECT stands for, besides the folder that holds the transcript.
};

/// What an agent would have said against a command.
struct Objection {
    bool denies = true; ///< Otherwise it would have asked.
    Message reason;

    /// `source` is the rule's file, or the option that gave it.
    [[nodiscard]] static Objection ofRule(bool denies, const QString &rule, const QString &source);
};

/// A command as the model wrote it, with what an agent knows when it decides on one.
struct OwnCase {
    const HookRequest &request;
    const AgentFolders &folders;
    const QString &workspace;
    const ReviewRequest &command;
};

/// What an agent does for a command that it runs itself, and a wrapped run must do in its place.
struct ShellHabits {
    QByteArray prologue;    ///< Shell text that comes before the command.
    QStringList readable;   ///< Paths or globs that the command may read as well.
    QString answersWithOne; ///< The command's last program, if the agent takes its exit status 1 for no error.
};

enum class HookEvents {
    All,
    Essential, ///< Those without which commands would escape Cordon. Release 0.1 registered only these.
};

/// All that Cordon knows about one coding agent. Each has one file in core/agents/profiles and one instance, so
/// profiles compare by address.
class AgentProfile {
public:
    AgentProfile() = default;
    virtual ~AgentProfile() = default;
    Q_DISABLE_COPY_MOVE(AgentProfile)

    // Names

    /// In lower case, as the command line, JSON and the audit log have it.
    [[nodiscard]] virtual QString name() const = 0;
    /// The product's name.
    [[nodiscard]] virtual QString title() const = 0;
    /// The programs on PATH that show that it is installed.
    [[nodiscard]] virtual QStringList programNames() const = 0;

    // Folders

    /// Its folder, relative to HOME.
    [[nodiscard]] virtual QString homeFolder() const = 0;
    /// The variable that moves that folder, as `NAME` or `NAME/rest`. Empty if it has none.
    [[nodiscard]] virtual QString movedFolder() const = 0;
    /// Its folder, relative to a workspace.
    [[nodiscard]] virtual QString projectFolder() const = 0;
    /// The folder of its settings for all users, relative to the system's root.
    [[nodiscard]] virtual QString managedFolder() const = 0;
    [[nodiscard]] virtual OwnPlaces ownPlaces(const QString &workspace) const = 0;
    /// homeFolder() or movedFolder(), as an absolute path.
    [[nodiscard]] QString userFolder(const Host &host) const;
    /// The folder of ownPlaces(). For most agents it is userFolder().
    [[nodiscard]] virtual QString dataFolder(const Host &host) const;

    // Requests to the hook

    /// Its names for the events before and after a tool call, and for the start of a session.
    [[nodiscard]] virtual QString toolEvent() const = 0;
    [[nodiscard]] virtual QString afterToolEvent() const = 0;
    [[nodiscard]] virtual QString sessionEvent() const = 0;
    [[nodiscard]] QStringList events(HookEvents which = HookEvents::All) const;
    /// The tools that the hook is registered for.
    [[nodiscard]] virtual QList<AgentTool> tools() const = 0;
    /// Its name for the event at the end of a session. Empty if it has none.
    [[nodiscard]] virtual QString sessionEndEvent() const = 0;
    /// Its name for the event at the start of a subagent. Empty if it has none.
    [[nodiscard]] virtual QString subagentEvent() const;
    [[nodiscard]] virtual HookRequest readRequest(const nlohmann::json &payload, const Host &host,
                                                  const HookCaller &caller) const = 0;

    // Replies of the hook. Null prints nothing. Agents drop a reply with a key that they do not know.

    /// Leaves the call to the agent's own permissions.
    [[nodiscard]] virtual nlohmann::json noObjectionReply() const = 0;
    [[nodiscard]] virtual nlohmann::json denyReply(const QString &reason) const = 0;
    /// `input` replaces the whole of the tool's input. The reply must not approve the original, should that be kept.
    [[nodiscard]] virtual nlohmann::json rewriteReply(const HookRequest &request,
                                                      const nlohmann::json &input) const = 0;
    /// At the start of a session: text for the model, and a warning, if not empty, for the person.
    [[nodiscard]] virtual nlohmann::json sessionReply(const HookRequest &request, const QString &context,
                                                      const QString &warning) const = 0;

    // Asking the person

    /// It must be None wherever the agent would let a call go on without really asking.
    [[nodiscard]] virtual AgentPrompt promptFor(const HookRequest &request, const Host &host) const;
    /// As rewriteReply(), but the agent asks first. With a null `input`, the call stays as it is.
    [[nodiscard]] virtual nlohmann::json askReply(const HookRequest &request, const QString &reason,
                                                  const nlohmann::json &input) const;
    /// What else the model must do for the agent to ask.
    [[nodiscard]] virtual Message promptAdvice() const;
    /// A line that the agent shows while the hook is still running. Null if it has no such thing.
    [[nodiscard]] virtual nlohmann::json progressLine(const HookRequest &request, const QString &text) const;

    // Connecting

    /// The file that registers the hook.
    [[nodiscard]] virtual QString hookFile(const AgentFolders &folders, ConnectionScope scope) const = 0;
    /// The `cordon` that the hook in that file calls. Empty if there is no hook.
    [[nodiscard]] virtual Result<QString> registeredProgram(const QString &file) const = 0;
    /// What makes the agent call `program`, or no Cordon if that is empty, in the order in which to connect.
    [[nodiscard]] virtual Result<ConnectionSteps> connectionSteps(const AgentFolders &folders, ConnectionScope scope,
                                                                  const QString &program, HookEvents events) const = 0;
    /// Whether it accepts comments and trailing commas in a hook file that is JSON.
    [[nodiscard]] virtual bool readsJsonComments() const = 0;
    /// The files that may hold one of hookSwitches().
    [[nodiscard]] virtual Result<QList<AgentSettingsFile>> settingsFiles(const AgentFolders &folders) const = 0;
    [[nodiscard]] virtual QList<HookSwitch> hookSwitches() const = 0;

    // What it would have done with a command that it no longer sees

    /// Reads the deny and ask rules in its files.
    virtual void collectOwnRules(agents::RuleCollector &collector, const AgentFolders &folders) const = 0;
    /// Reads those that it was started with.
    virtual void collectSessionRules(agents::RuleCollector &collector, const HookRequest &request) const;
    /// For all that cannot be written as a rule of Cordon's.
    [[nodiscard]] virtual Result<std::optional<Objection>> objectionTo(const OwnCase &call) const;
    /// Its added folders may be relative.
    [[nodiscard]] virtual SessionTerms termsOf(const HookRequest &request, const Host &host) const;
    [[nodiscard]] virtual ShellHabits habitsFor(const Host &host, const QString &session, const QString &command) const;

    // Peculiarities, which most agents do not have

    /// Whether the payload is this agent's although it came through another agent's hook.
    [[nodiscard]] virtual bool claimsPayload(const nlohmann::json &payload, const AgentProfile &registered) const;
    /// The tool that is called. It is unset if the call is none of Cordon's business.
    [[nodiscard]] virtual std::optional<AgentTool> toolFor(const HookRequest &request) const;
    /// The paths of a shell command that the agent applies itself, as a patch.
    [[nodiscard]] virtual std::optional<QStringList> pathsPatchedBy(const QString &command) const;
    /// Every absolute path that the agent may make of one that the model wrote.
    [[nodiscard]] virtual QStringList readingsOf(const QString &written, const QString &folder,
                                                 const QString &home) const;
    /// Why the file that the tool would use cannot be told from a path, which starts at `folder`.
    [[nodiscard]] virtual std::optional<Message> ambiguityOf(const HookRequest &request, const QString &written,
                                                             const QString &folder) const;
    /// How a wrapped command names `program`.
    [[nodiscard]] virtual QString programSpelling(const Host &host, const QString &workspace,
                                                  const QString &program) const;
    /// Whether quoted text with a `$`, a line break or the like keeps its rule for Cordon from applying.
    [[nodiscard]] virtual bool inspectsQuotedText() const;
    /// The reply to a ShellCheck. `denial` is empty if the command is wrapped.
    [[nodiscard]] virtual nlohmann::json checkReply(const HookRequest &request, const QString &denial) const;
    /// The edits that bring the user's own allow rules and added folders over to Cordon's settings.
    [[nodiscard]] virtual Result<QList<SettingsEdit>> ownAllowances(const Host &host) const;
    /// The key in `settings` that would put Cordon inside the agent's own sandbox, or nothing.
    [[nodiscard]] virtual QString enclosingSandboxIn(const nlohmann::json &settings) const;
    /// `workspace` may be empty.
    [[nodiscard]] virtual FolderTrust folderTrust(const Host &host, const AgentFolders &folders,
                                                  const QString &workspace) const;
    [[nodiscard]] virtual ConversationLogs conversationLogs() const;
    /// What a person should know before connecting.
    [[nodiscard]] virtual QList<Message> connectionNotes(ConnectionScope scope, bool changesFiles) const;
};

/// In the order in which they are shown.
[[nodiscard]] const QList<const AgentProfile *> &allAgents();
[[nodiscard]] QStringList agentNames();
/// Null if there is none.
[[nodiscard]] const AgentProfile *agentNamed(QStringView name);

} // namespace cordon
