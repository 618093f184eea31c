#pragma once

#include "core/shell/syntax.h"

namespace cordon::shell {

/// A word, as far as it can be expanded without running anything.
struct Argument {
    QString text;  ///< Without quoting; expansions stay as written.
    QString shown; ///< With quoting where it is needed.
    /// Where in `text` the first computed part starts, or -1.
    qsizetype computedFrom = -1;
    /// How the value starts for certain, with "0" for a computed number and "/" for a computed absolute folder.
    QString start;
    bool isOpen = false; ///< Anything may follow `start`.
    bool splits = false; ///< Any further arguments may follow.
    bool isGlob = false;
    bool mayVanish = false;    ///< The next argument may take its place.
    bool startsAtHome = false; ///< With an active "~" or "~/".

    [[nodiscard]] bool isComputed() const { return computedFrom >= 0; }
    [[nodiscard]] bool mayBeAnOption() const;

    static Argument literal(const QString &text);
    /// Arguments of which nothing is known, such as those that xargs adds.
    static Argument unknown();
};
using Arguments = QList<Argument>;

/// The words that brace expansion makes of this one; none if it has no such braces. Long ranges are shortened.
[[nodiscard]] QList<Word> expandBraces(const Word &word, Budget &budget);
/// Removes quoting and expands braces.
[[nodiscard]] Arguments expand(const QList<Word> &words, Budget &budget);
/// As for the value of an assignment, where braces and globs are plain text.
[[nodiscard]] Argument expandWhole(const Word &word);
[[nodiscard]] QString joined(const Arguments &arguments, QString Argument::*part = &Argument::text);

/// The words of a substitution that holds one command and no more than words. Any that is not bare is left empty.
[[nodiscard]] QStringList producerWords(const Piece &piece);
/// Whether the command is a bare `cat` that reads a quoted here-document and nothing else.
[[nodiscard]] bool printsQuotedDocument(const Command &command);

} // namespace cordon::shell
