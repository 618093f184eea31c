#pragma once

#include "core/agents/hook/folder_note.h"
#include "core/agents/hook/question_relay.h"
#include "core/agents/profile.h"
#include "core/run/request.h"

namespace cordon::agents {

/// What is particular to the run that a hook puts in a command's place.
class WrappedRun {
public:
    /// What the hook has put on the command line, besides the command.
    struct Options {
        Ticket ticket;
        bool isEncoded = false;
        bool startsHere = false;  ///< It does not start where the session's last command ended.
        bool tellsFolder = false; ///< The next command starts where this one ends.
    };

    /// Completes the request, which must not outlive this. It takes only a session that exists, so that the workspace
    /// is pinned already.
    Result<> prepare(const Host &host, const Options &options, RunRequest &request);
    /// After the command, before the agent learns of its end. Returns lines for the model.
    [[nodiscard]] QList<Message> finish(int status);
    /// The exit status that the agent gets.
    [[nodiscard]] int statusFor(int status) const;

private:
    void adjust(const Host &host, Settings &settings);

    const AgentProfile *m_agent = nullptr;
    std::optional<Session> m_session;
    SessionTerms m_terms;
    ShellHabits m_habits;
    QuestionRelay m_relay;
    std::optional<FolderNote> m_note;
    QStringList m_roots; ///< The folders in which the next command may start.
    bool m_isInWorktree = false;
};

/// Tells the model how to have the agent put the parked questions to the person.
[[nodiscard]] Message howToAsk(const AgentProfile &agent, const QString &id);

} // namespace cordon::agents
