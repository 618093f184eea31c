#pragma once

#include "core/rehearsal/store.h"

namespace cordon {

/// Version 0.1 kept what an apply replaced beside the rehearsal. This moves such an apply, whole or interrupted, into
/// the store of changes. For any other rehearsal it does nothing. The caller holds the rehearsal's lock.
Result<> adoptEarlierApply(const Host &host, const Rehearsal &rehearsal, const RehearsedChanges &changes);

} // namespace cordon
