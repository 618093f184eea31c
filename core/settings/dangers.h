#pragma once

#include "core/base/result.h"
#include "core/settings/settings.h"

namespace cordon {

struct Host;

/// One way in which the settings give protection away.
struct Exposure {
    enum class Kind {
        NoSandbox,
        Opening,        ///< The sandbox, or review, has a hole.
        LentCredential, ///< Commands act as the user without a question, but never see the credential.
    };

    Kind kind = Kind::Opening;
    QString key;
    QString value;
    Message effect; ///< A whole sentence.

    /// Like this one, whatever its sentence says.
    [[nodiscard]] bool isSameAs(const Exposure &other) const { return key == other.key && value == other.value; }
    bool operator==(const Exposure &) const = default;
};
using Exposures = QList<Exposure>;

/// Decides what is a danger, for every route by which settings change and for every view of them.
[[nodiscard]] Exposures dangersOf(const Settings &settings, const Host &host);

/// The dangers that a change brings, which the user must confirm.
[[nodiscard]] Exposures newDangers(const Settings &before, const Settings &after, const Host &host);

/// Why a change with these dangers was not saved.
[[nodiscard]] Error unconfirmedDangers(const Exposures &dangers);

/// Whether an allow rule or an exclusion covers any program at all, as `*` does.
[[nodiscard]] bool coversEveryCommand(const QString &rule);

} // namespace cordon
