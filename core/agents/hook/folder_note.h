#pragma once

#include "core/session/session.h"

namespace cordon {

/// Carries the folder in which a command ended out of the sandbox, through a file in the session's temporary folder.
class FolderNote {
public:
    FolderNote(const Host &host, const Session &session);
    ~FolderNote();
    Q_DISABLE_COPY_MOVE(FolderNote)

    /// For RunRequest::epilogue.
    [[nodiscard]] QByteArray epilogue() const;
    /// After the run: a real folder within the workspace, whose root stands in for any other. Empty if the command
    /// left no note. The command could have written anything there, so nothing else of it is passed on.
    [[nodiscard]] QString folder() const;

private:
    QString m_workspace;
    QString m_file;
};

} // namespace cordon
