#pragma once

#include "core/shell/arguments.h"

#include <optional>

namespace cordon::guard {

/// What a call runs in its turn.
struct Wrapped {
    /// How allow rules treat the wrapper; see guard-wrappers.txt.
    enum class Allow { Spelled, Prefix, Permissions, Sees };

    Allow allow = Allow::Spelled;
    /// Every option is known and nothing before the command is computed, so that what is listed here is what runs.
    bool isCertain = true;
    QList<shell::Arguments> commands;
    shell::Arguments scripts;    ///< Shell text.
    shell::Arguments parameters; ///< $0, $1, … for that text.
    bool mayBePosix = false;     ///< The shell that reads it may not be bash.
    bool readsInput = false;     ///< It runs what arrives on standard input or through a process substitution.
    bool appends = false;        ///< The last argument of each command stands for those that the wrapper adds.
};

/// Nothing if the call runs no other command. Past the budget, the result is incomplete.
[[nodiscard]] std::optional<Wrapped> unwrap(const shell::Arguments &call, shell::Budget &budget);

/// The call without the options before its subcommand, such as git's: one result for each way to read them.
[[nodiscard]] QList<shell::Arguments> withoutLeadingOptions(const shell::Arguments &call, shell::Budget &budget);
/// The same if all of those options are harmless; otherwise nothing.
[[nodiscard]] std::optional<shell::Arguments> withoutHarmlessOptions(const shell::Arguments &call);

/// Shell text that the values of `git -c` may hold: aliases, pagers and the like.
[[nodiscard]] QStringList gitConfigurationScripts(const shell::Arguments &call);

} // namespace cordon::guard
