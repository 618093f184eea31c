#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace cordon {

class Session;
struct Settings;

/// How a person has started an agent, as far as that bears on its runs. The hook keeps this in the session's folder,
/// since a model could forge an option of the wrapped command.
struct SessionTerms {
    QStringList addedFolders; ///< Absolute.
    bool isReadOnly = false;  ///< The agent's own sandbox would let no command change the project.
    bool hasPrompt = false;   ///< The agent can put a question to the person.

    [[nodiscard]] static Result<SessionTerms> of(const Session &session);
    Result<> keepFor(const Session &session) const;

    /// The added folders that exist. One that holds HOME is left out, as it is no workspace either.
    [[nodiscard]] QStringList usableFolders(const QString &home) const;
    void narrow(Settings &settings) const;

    bool operator==(const SessionTerms &) const = default;
};

} // namespace cordon
