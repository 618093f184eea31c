#pragma once

#include "core/guard/steps.h"
#include "core/shell/guesser.h"

namespace cordon::guard {

/// Shell text that a command hands on.
struct InnerScript {
    enum class Kind {
        Certain, ///< If it does not parse, neither does the whole command.
        Guessed,
        Expanded, ///< Not commands, but text whose substitutions may run.
    };

    QString text;
    Kind kind = Kind::Certain;
    bool mayBePosix = false;
};

/// All that one command may run, as deny and ask rules see it. When in doubt, it lists too much.
struct Reach {
    Subjects subjects;
    QList<shell::Arguments> calls; ///< The command itself and what its wrappers run.
    QList<InnerScript> scripts;
};

[[nodiscard]] Reach reachOf(const shell::Command &command, const shell::Arguments &call, const QString &home,
                            shell::Guesser &guesser, shell::Budget &budget);

} // namespace cordon::guard
