#include "core/agents/hook/folder_note.h"

#include "core/audit/log.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/home/temporary_folder.h"

#include <QFile>

namespace cordon {

FolderNote::FolderNote(const Host &host, const Session &session)
    : m_workspace(session.workspace()),
      m_file(TemporaryFolder::pathOf(host, session.id()) + "/.cordon-folder-" + newRunId())
{
    // Without the folder there is no note, and the agent stays where it is.
    std::ignore = makePrivateFolder(parentOf(m_file));
}

FolderNote::~FolderNote()
{
    ::unlink(QFile::encodeName(m_file));
}

QByteArray FolderNote::epilogue() const
{
    // Quiet even under `set -x`. With -C, a run on the host writes through no link that was planted meanwhile.
    return "{ set -- $?; set +ex -C; builtin pwd -P >" + shellQuote(QFile::encodeName(m_file)) +
           "; } 2>/dev/null; exit $1";
}

QString FolderNote::folder() const
{
    constexpr qint64 maxNoteBytes = 4096;
    const QByteArray note = readFileIfPresent(m_file, maxNoteBytes).valueOr({}).value_or("");
    if (!note.startsWith('/') || !note.endsWith('\n') || note.contains('\0'))
        return {};
    const QString real = realPath(QFile::decodeName(note.chopped(1)));
    return isWithin(real, m_workspace) && isFolder(real) && !real.contains(u'\n') ? real : m_workspace;
}

} // namespace cordon
