#pragma once

#include "core/gate/write_rules.h"
#include "core/sandbox/file_blocks.h"

namespace cordon {

/// The file refusals worth telling after a gated run. `inferred` is what findFileBlocks() made of the error output, and
/// `refused` is what the gate saw.
///
/// Many programs try a write that they can do without, such as Python's compiled files beside a library. So a refusal
/// outside the writable folders is told only if the output names it, or if the command failed with no other sign.
[[nodiscard]] QList<Violation> chooseFileRefusals(const QList<Violation> &inferred,
                                                  const QList<WriteObjection> &refused, bool commandFailed,
                                                  const BlockSearch &search);

} // namespace cordon
