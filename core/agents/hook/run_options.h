#pragma once

#include <QString>
#include <optional>

namespace cordon::agents {

/// The only options that `cordon run` takes from a hook or a model. None of them chooses the policy or writes a file.
enum class HookRunOption {
    FromHook,
    Approved,
    Answered,
    Here,
    TellFolder,
    Encoded,
    Agent,
    Session,
    Command,
    Timeout,
    Unsandboxed
};

/// `name` is the long one, without its dashes.
[[nodiscard]] std::optional<HookRunOption> hookRunOption(QStringView name);

} // namespace cordon::agents
