#pragma once

#include "core/agents/connection.h"

namespace cordon::agents {

/// A rule with which the agent itself refuses a command or asks about it. Once the hook has wrapped a command, the
/// agent's rules no longer see it.
struct OwnRule {
    QString file;
    QString written;
    bool denies = true;
    QStringList translations; ///< As Cordon's rules; empty if it has no equivalent.

    [[nodiscard]] QString settingsKey() const { return denies ? "guard.denied_commands" : "guard.ask_commands"; }
    /// Says that the rule does not apply, and what to do.
    [[nodiscard]] Message lossNotice() const;
};

/// The agent's user and managed rules, and those of `workspace` if it is not empty, that Cordon's settings lack.
[[nodiscard]] Result<QList<OwnRule>> uncoveredRules(const AgentSetup &setup, Agent agent,
                                                    const QString &workspace = {});

} // namespace cordon::agents
