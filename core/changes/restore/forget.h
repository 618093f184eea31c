#pragma once

#include "core/base/host.h"

namespace cordon {

/// Removes every saved copy of a file, or of all files in a folder, also under the names that runs moved them to. It
/// returns how many there were. `path` is absolute, with no link before its last name. The values that masking has
/// stored from those files go too. The audit log gets a record.
Result<qint64> forgetCopies(const Host &host, const QByteArray &path);

} // namespace cordon
