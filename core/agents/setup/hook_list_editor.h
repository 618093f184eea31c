#pragma once

#include "core/agents/setup/hook_list.h"

namespace cordon::agents {

/// Registers `program` in the agent's JSON hook file, in the place of any earlier Cordon. An empty one only removes.
[[nodiscard]] Result<ConnectionStep> hookListStep(const HookListProfile &agent, const AgentFolders &folders,
                                                  ConnectionScope scope, const QString &program, HookEvents events);

/// Makes `wanted` the only rules about Cordon's runs in the list `section.list`.
void keepOwnEntries(DocumentEditor &editor, const QString &section, const char *list, QStringList wanted);

/// Removes the list or object at `path` if it holds nothing, not even a comment.
void removeIfEmpty(DocumentEditor &editor, const QString &path);

} // namespace cordon::agents
