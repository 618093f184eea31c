#include "core/agents/hook/folder_note.h"

#include "core/audit/log.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/home/temporary_folder.h"

#include <QFile>

namespace cordon {
namespace {

constexpr int lastFolderVersion = 1;

QString lastFolderFile(const Session &session)
{
    return session.folder() + "/folder.json";
}

} // namespace

QString lastFolderOf(const Session &session, const QString &shellFolder)
{
    const QByteArray content = readFileIfPresent(lastFolderFile(session), 1 << 16).valueOr({}).value_or("");
    const Json kept = content.isEmpty() ? Json() : parseJson(content).valueOr(nullptr);
    const QString folder = stringAt(kept, "folder");
    const bool holds = integerAt(kept, "v") == lastFolderVersion && stringAt(kept, "shell") == shellFolder;
    return holds && isFolder(folder) && realPath(folder) == folder ? folder : shellFolder;
}

void forgetLastFolder(const Session &session)
{
    ::unlink(QFile::encodeName(lastFolderFile(session)));
}

FolderNote::FolderNote(const Host &host, Session session, QString shellFolder)
    : m_session(std::move(session)), m_shellFolder(std::move(shellFolder)),
      m_file(TemporaryFolder::pathOf(host, m_session.id()) + "/.cordon-folder-" + newRunId())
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

Result<> FolderNote::keepWithin(const QStringList &roots) const
{
    constexpr qint64 maxNoteBytes = 4096;
    // The command could have written anything there.
    const QByteArray note = readFileIfPresent(m_file, maxNoteBytes).valueOr({}).value_or("");
    if (!note.startsWith('/') || !note.endsWith('\n') || note.contains('\0'))
        return {};
    const QString real = realPath(QFile::decodeName(note.chopped(1)));
    if (real == m_shellFolder || (isWithinAny(real, roots) && isFolder(real)))
        return saveFile(lastFolderFile(m_session),
                        dumpJson({{"v", lastFolderVersion}, {"shell", m_shellFolder}, {"folder", real}}));
    forgetLastFolder(m_session);
    return Error{msg("Hook", "The next command starts in %1 again.").arg(m_shellFolder)};
}

} // namespace cordon
