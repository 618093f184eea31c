#include "core/agents/hook/session_terms.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/session/session.h"
#include "core/settings/settings.h"

namespace cordon {
namespace {

constexpr int termsVersion = 1;

QString termsFile(const Session &session)
{
    return session.folder() + "/terms.json";
}

} // namespace

Result<SessionTerms> SessionTerms::of(const Session &session)
{
    const Result<std::optional<QByteArray>> content = readFileIfPresent(termsFile(session), 1 << 20);
    if (!content)
        return content.error();
    if (!*content)
        return SessionTerms();
    const Json stored = parseJson(**content).valueOr(nullptr);
    if (integerAt(stored, "v") != termsVersion)
        return Error{msg("Session", "This session's file is damaged. Delete it, or use another session."),
                     termsFile(session)};
    return SessionTerms{stringsAt(stored, "addedFolders"), boolAt(stored, "readOnly"), boolAt(stored, "prompt")};
}

Result<> SessionTerms::keepFor(const Session &session) const
{
    const Result<SessionTerms> kept = of(session);
    if (!kept)
        return kept.error();
    if (*kept == *this)
        return {};
    return saveFile(
        termsFile(session),
        dumpJson(
            {{"v", termsVersion}, {"addedFolders", addedFolders}, {"readOnly", isReadOnly}, {"prompt", hasPrompt}}));
}

QStringList SessionTerms::usableFolders(const QString &home) const
{
    QStringList folders = addedFolders;
    folders.removeIf([&](const QString &folder) { return !isFolder(folder) || isWithin(home, realPath(folder)); });
    return folders;
}

void SessionTerms::narrow(Settings &settings) const
{
    if (!isReadOnly)
        return;
    settings.sandbox.filesystem.workspace = WorkspaceAccess::ReadOnly;
    settings.sandbox.filesystem.allowWrite.clear();
    settings.sandbox.excludedCommands.clear();
}

} // namespace cordon
