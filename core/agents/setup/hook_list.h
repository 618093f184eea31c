#pragma once

#include "core/agents/profile.h"

namespace cordon {

class DocumentEditor;

namespace agents {

/// One handler in an agent's list of hooks.
struct Handler {
    QString event;
    int group = 0;
    int index = 0;
    QString program; ///< The `cordon` that it calls; empty if the handler is someone else's.
};

/// The profile of an agent whose settings list its hooks as shell commands, under `hooks.EVENT`.
class HookListProfile : public AgentProfile {
public:
    /// The item of an event's list that registers `program`.
    [[nodiscard]] virtual nlohmann::json hookEntry(const QString &event, const QString &program,
                                                   HookEvents which) const = 0;
    /// Whether an item is a group with a list of `hooks`. Otherwise each item is one handler.
    [[nodiscard]] virtual bool groupsHandlers() const = 0;
    /// Changes the other settings of a JSON hook file that the hook depends on. `program` is empty for disconnecting.
    virtual void editRelatedSettings(DocumentEditor &editor, ConnectionScope scope, const QString &program,
                                     HookEvents which) const = 0;

    [[nodiscard]] Result<QString> registeredProgram(const QString &file) const override;
    /// The handlers of the events that Cordon serves, in their order.
    [[nodiscard]] QList<Handler> handlersIn(const nlohmann::json &settings) const;

protected:
    /// An agent runs the original command when a hook times out, so this is longer than maxHookWait.
    static constexpr int hookTimeoutSeconds = 600;

    /// What an agent shows while the hook runs.
    static constexpr const char *hookStatus = "Cordon is checking, or waits for your answer in its window or watcher";

    /// The shell command that calls the hook.
    [[nodiscard]] QString hookCommand(const QString &program, const QString &option = {}) const;
    /// The names of the tools that this event is wanted for, with `|` between them.
    [[nodiscard]] QString toolAlternatives(const QString &event, HookEvents which) const;
    /// An item that is a group of one handler. Only the events of tool calls get the matcher.
    [[nodiscard]] nlohmann::json groupOf(const nlohmann::json &handler, const QString &event,
                                         const QString &matcher) const;
};

/// The `cordon` whose hook a handler calls. Empty if it calls something else.
[[nodiscard]] QString cordonCalledBy(const nlohmann::json &handler);

} // namespace agents

} // namespace cordon
