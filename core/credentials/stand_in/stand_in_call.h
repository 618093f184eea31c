#pragma once

#include "core/base/destination.h"
#include "core/credentials/stand_in/stand_in_link.h"
#include "core/credentials/stand_in/user_git.h"
#include "core/sandbox/file_policy.h"

#include <functional>
#include <memory>

namespace cordon {

class CredentialGate;
class MaskSet;
struct Lending;

/// What the stand-ins need of their run. Any of its threads may use it.
struct StandInRun {
    CredentialGate &gate;
    FilePolicy files;
    /// Checks the addresses that an allowed host's name leads to, and returns the refusal or nothing.
    std::function<Message(const Destination &, const Lending &)> refusalOfAddresses;

    /// The secret values of the project, as they are now.
    [[nodiscard]] Result<std::shared_ptr<const MaskSet>> secrets() const;
};

/// One request of a stand-in. Its words come from the sandbox, so they only ever choose among the user's own values.
struct StandInCall {
    const StandInRun &run;
    const UserGit &user;
    StandInLink &link;
    QByteArrayList words; ///< Without the name of the service.
    /// The real program ran inside the sandbox and failed, and all that is wanted is a hint.
    bool hasFailedInside = false;

    [[nodiscard]] QString word(qsizetype number) const { return QString::fromUtf8(words.value(number)); }
    /// Leaves a hint for the end of the run.
    void hint(const QString &target, const Message &summary, const Message &cause, const Message &advice) const;
};

} // namespace cordon
