#pragma once

#include "core/changes/change_store.h"

namespace cordon {

/// Completes the records whose authors were killed, or whose edit was never reported: it finds out whether the last
/// change was made, and in which state each open file was left. `records` are those of one workspace, oldest first.
void recoverRecords(const ChangeStore &store, QList<ChangeRecord> &records);

/// Notes the present state of each file that an open record announced, and closes the record. Returns those entries.
Result<QList<JournalEntry>> sealRecord(const ChangeStore &store, ChangeRecord &record);

} // namespace cordon
