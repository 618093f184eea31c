#pragma once

#include "core/shell/arguments.h"

#include <QHash>

namespace cordon::guard {

/// What guard-wrappers.txt or guard-programs.txt says about one call. Those files describe the fields.
struct Row {
    qsizetype words = 0; ///< Of the program and its subcommand; 0 if no row applies.
    QHash<QString, QStringList> fields;

    [[nodiscard]] QStringList list(const QString &field) const { return fields.value(field); }
    /// A subcommand's value overrides the program's.
    [[nodiscard]] QString value(const QString &field) const { return list(field).value(list(field).size() - 1); }
};

[[nodiscard]] Row wrapperRow(const shell::Arguments &call);
[[nodiscard]] Row programRow(const shell::Arguments &call);

/// The program without its folder.
[[nodiscard]] QString programOf(const shell::Arguments &call);

/// Whether guard-variables.txt lists it.
[[nodiscard]] bool isHarmlessVariable(const QString &name);

} // namespace cordon::guard
