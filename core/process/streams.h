#pragma once

#include "core/process/pump.h"
#include "core/process/terminal_link.h"
#include "core/sandbox/backend.h"

namespace cordon {

/// Connects this process's three streams to a sandboxed command. A stream is handed over itself where that gives away
/// nothing and need not be watched; otherwise it is copied.
class Streams {
public:
    /// Masks these secrets in all output. Call it first.
    void mask(std::shared_ptr<ProjectSecrets> secrets) { m_secrets = std::move(secrets); }
    /// Hands over no output, so that a process that outlives the command does not keep its reader waiting.
    void copyAllOutput() { m_copiesAll = true; }
    /// Fills in the launch's streams. They stay valid until started().
    Result<> prepare(Launch &launch);
    /// For a command outside the sandbox, which gets this process's own streams unless there is something to mask.
    Result<> prepareForHost(Launch &launch);
    void started() { m_commandEnds.clear(); }
    void attachTerminal(UniqueFd master);
    [[nodiscard]] TerminalLink *terminal() const { return m_terminal.get(); }

    /// Once the command has ended: delivers the rest, and returns both ends of what it wrote as errors.
    QByteArray finish();
    /// As finish(), for a command that has left processes behind. What they write waits for resume().
    QByteArray pause();
    /// Copies all further output to this process's standard error.
    void resume();

private:
    QByteArray endCommand(void (Pump::*endOutput)());
    [[nodiscard]] int connectInput();
    [[nodiscard]] int connectOutput(int stream);
    [[nodiscard]] int connectPipe(int stream);
    [[nodiscard]] bool hasSecrets() const;
    [[nodiscard]] Result<> result() const;

    std::shared_ptr<ProjectSecrets> m_secrets;
    std::vector<UniqueFd> m_commandEnds;
    std::unique_ptr<Pump> m_input;
    UniqueFd m_unreadInput;
    off_t m_inputStart = -1;
    std::vector<std::unique_ptr<Pump>> m_outputs;

    int m_userTerminal = -1;
    int m_screen = -1;
    TerminalLink::Keys m_keys = TerminalLink::Keys::None;
    std::unique_ptr<TerminalLink> m_terminal;
    bool m_copiesAll = false;
    bool m_failed = false;
};

} // namespace cordon
