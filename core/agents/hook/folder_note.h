#pragma once

#include "core/session/session.h"

namespace cordon {

// A child process cannot change its shell's folder, and agents let only a plain call of Cordon start without a
// question. So the agent's shell stays where it is, and Cordon keeps the folder in which the model believes it to be.

/// Where a command starts whose agent has its shell in the real folder `shellFolder`.
[[nodiscard]] QString lastFolderOf(const Session &session, const QString &shellFolder);
/// The next command starts where the agent's shell is.
void forgetLastFolder(const Session &session);

/// Carries the folder in which a command ended out of the sandbox, through a file in the session's temporary folder.
class FolderNote {
public:
    FolderNote(const Host &host, Session session, QString shellFolder);
    ~FolderNote();
    Q_DISABLE_COPY_MOVE(FolderNote)

    /// For RunRequest::epilogue.
    [[nodiscard]] QByteArray epilogue() const;
    /// After the run: keeps the folder for the next command. Unless it lies within one of the real `roots`, that
    /// command starts in the shell's folder again, and the result says so.
    Result<> keepWithin(const QStringList &roots) const;

private:
    Session m_session;
    QString m_shellFolder;
    QString m_file;
};

} // namespace cordon
