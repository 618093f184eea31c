#pragma once

#include "core/base/host.h"
#include "core/changes/record.h"
#include "core/settings/settings.h"

namespace cordon {

/// One call of an agent's edit tool. The hook before it and the hook after it run in different processes.
struct EditCall {
    QString session;
    QString callId; ///< The agent's id of the tool call. For an agent that has none, any text that both hooks know.
    QString workspace;
    QString agent;
    QString description; ///< What `cordon changes` shows in place of a command, such as "Write src/a.c".
};

/// Records the edit in the audit log, saves the files that it may write, make or delete, and returns the id under which
/// it can be undone. Paths are absolute, and links in them are followed. After an error, which says why, the edit could
/// not be undone.
///
/// If recordEdit() is never called, whatever is written to the files in the next ten minutes counts as this edit.
Result<QString> saveBeforeEdit(const Host &host, const UndoSettings &limits, const EditCall &call,
                               const QStringList &paths);

/// Notes how the edit left its files, so that a later write is known to be somebody else's. It needs only the call's
/// session and id. For a call of which nothing was saved it does nothing.
Result<> recordEdit(const Host &host, const UndoSettings &limits, const EditCall &call);

} // namespace cordon
