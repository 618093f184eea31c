#pragma once

#include "core/shell/arguments.h"

namespace cordon::guard {

/// Whether setting the variable without exporting it changes nothing but later expansions. Names in capitals belong to
/// the shell and to other programs, and may be exported already.
[[nodiscard]] bool isPlainVariable(const QString &name);

/// Whether the shell reads the variable, or a sandbox may export it although Cordon did not inherit it.
[[nodiscard]] bool isReservedVariable(const QString &name);

/// Whether the word can only give numbers, which are safe to evaluate.
[[nodiscard]] bool isNumeric(const shell::Word &word);

/// What a builtin such as `read`, `export` or `printf -v` does with variables.
struct VariableUse {
    QStringList names; ///< Those that it sets. A subscript or a computed part is left in the name.
    bool exports = false;
    /// It may set or evaluate others, as `let`, `declare -n` and `test -v` can.
    bool isUnbounded = false;
};

[[nodiscard]] VariableUse variableUseOf(const shell::Arguments &call);

} // namespace cordon::guard
