#pragma once

#include "core/sandbox/violation.h"

namespace cordon {

class Session;
struct FileCredential;

/// Names the next step for a command that failed for the lack of a credential, going by its text and its standard
/// error. `inFiles` are the credentials of the user's settings files.
[[nodiscard]] QList<Violation> findMissingCredentials(const QString &command, const QByteArray &errors,
                                                      const QList<FileCredential> &inFiles, const Session &session);

} // namespace cordon
