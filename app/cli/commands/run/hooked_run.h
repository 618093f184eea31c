#pragma once

#include "app/cli/command.h"
#include "core/agents/hook/folder_note.h"
#include "core/run/request.h"

namespace cordon::cli {

/// What is particular to the `cordon run` that a hook puts in a command's place.
class HookedRun {
public:
    [[nodiscard]] static QList<Option> options();

    /// Agents are told to start `cordon run --from-hook` without a question. The model could type that too, so it takes
    /// no option that chooses the policy or writes a file, and only a session whose workspace is pinned already.
    Result<> prepare(const Invocation &invocation, RunRequest &request);
    /// After the command. It closes the descriptor, whose reader waits for that.
    void tellFolder();

private:
    std::optional<FolderNote> m_note;
};

} // namespace cordon::cli
