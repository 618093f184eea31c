#pragma once

#include "core/shell/arguments.h"

namespace cordon::guard {

struct OptionSyntax {
    QStringList switches;
    QStringList values;
    QStringList counts; ///< May be followed by a number.
};

struct ScannedOptions {
    /// Where the operands may start. The word after an unknown option may be its value or the first operand, so there
    /// can be several places.
    QList<qsizetype> ends;
    QList<std::pair<QString, QString>> found; ///< The known options, with their values.
    bool allKnown = true;                     ///< And none is computed.
};

/// Reads the options from `start` up to the first operand, as getopt would.
[[nodiscard]] ScannedOptions scanOptions(const shell::Arguments &call, qsizetype start, const OptionSyntax &syntax);

/// Whether the argument is, or holds, what a pattern of guard-programs.txt describes.
[[nodiscard]] bool matchesOption(const QString &pattern, const QString &argument);

/// An anchored match in which `wildcard` stands for any text. It never backtracks.
[[nodiscard]] bool matchesGlob(QStringView pattern, QStringView text, QChar wildcard = u'*');

} // namespace cordon::guard
