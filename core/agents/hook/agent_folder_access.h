#pragma once

#include "core/agents/profile.h"
#include "core/sandbox/file_policy.h"

namespace cordon::agents {

/// What an agent's file tools may do with a real path in the agent's own folder, which commands cannot reach at all.
/// They keep the plans, the memory and the stored tool results of this project, and the user's instructions. Its
/// settings, its credentials and other projects' conversations stay closed.
[[nodiscard]] Access accessToOwnData(const Host &host, const AgentProfile &agent, const QString &workspace,
                                     const QString &transcript, const QString &real);

/// Whether a real path in the workspace is a plan or a memory of the agent's, which runs nothing.
[[nodiscard]] bool isOwnNote(const AgentProfile &agent, const QString &workspace, const QString &real);

/// The path with a dash for each character but ASCII's letters and digits, which is how agents name a project's folder.
[[nodiscard]] QString dashed(QString path);

} // namespace cordon::agents
