#pragma once

#include "core/base/result.h"

#include <QList>

namespace cordon {

struct Context;

/// A credential that Cordon could lend. It never holds the value.
struct SurveyedCredential {
    Message kind;   ///< Such as "ssh key".
    QString place;  ///< The file, program or variable that it comes from.
    Message useFor; ///< The hosts or the acts that it serves.
    /// Why it cannot be lent, as a stable name, as a sentence, and with the next step. All are empty if it can.
    QString cause;
    Message problem;
    Message fix;
};

/// It reads the user's configuration, and starts no program.
[[nodiscard]] Result<QList<SurveyedCredential>> surveyCredentials(const Context &context);

} // namespace cordon
