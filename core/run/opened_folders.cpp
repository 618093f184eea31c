#include "core/run/opened_folders.h"

#include "core/approval/grant_lookup.h"
#include "core/approval/path_question.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/run/named_files.h"
#include "core/sandbox/closed_folders.h"
#include "core/session/session.h"

namespace cordon {

FolderOpener::FolderOpener(const QuestionContext &asking, QString run)
    : m_asking(asking), m_run(std::move(run)), m_folders(grantedFolders(asking.host, asking.session))
{
    // A grant does not follow a link that has taken its folder's place.
    m_folders.removeIf([](const QString &folder) { return !isFolder(folder) || realPath(folder) != folder; });
}

bool FolderOpener::isSettled(const QString &folder) const
{
    constexpr qsizetype maxQuestions = 5;
    return folder.isEmpty() || m_isUnattended || m_asked.size() >= maxQuestions || m_asked.contains(folder) ||
           isWithinAny(folder, m_folders);
}

bool FolderOpener::isRefused(const QString &folder, const Message &cause)
{
    PathQuestion question(m_asking, PathQuestion::Use::Read, m_run);
    const PathAnswer answer = question.askAndWait(question.requestAbout(folder, cause), m_asking.agent.isEmpty());
    m_asked << folder;
    m_isUnattended = answer.isSilence();
    if (answer.refusal.isEmpty()) {
        m_folders << folder;
        return false;
    }
    if (answer.decidedBy == DecidedBy::Error) {
        m_asking.notify(answer.refusal);
        return false;
    }
    m_asking.notify(msg("Run", "%1 stays closed, because nobody allowed it to be read.").arg(folder));
    return answer.decidedBy != DecidedBy::Nobody;
}

void FolderOpener::askAboutNamed(const FilePolicy &policy, const QStringList &paths)
{
    for (const QString &path : paths) {
        if (const QString folder = folderToOpen(policy, path); !isSettled(folder))
            isRefused(folder, msg("Run", "It lies outside the project. Its secret files, such as .env, stay hidden."));
    }
}

void FolderOpener::askAboutPointers(const FilePolicy &policy, const QString &project)
{
    for (const QString &path : pathsPointedToBy(project)) {
        const QString folder = folderToOpen(policy, path);
        if (isSettled(folder))
            continue;
        const QString note = m_asking.host.cacheFolder + "/closed/" + sha256((project + u'\n' + folder).toUtf8());
        const Message cause = msg("Run", "The project depends on it. Its secret files, such as .env, stay hidden.");
        // Without the note, the person is only asked once more.
        if (!pathExists(note) && isRefused(folder, cause) && makePrivateFolder(parentOf(note)))
            std::ignore = saveFile(note, {});
    }
}

Result<FilePolicy> FolderOpener::policyFor(const Context &context, const Backend &backend,
                                           const QStringList &addedFolders) const
{
    Result<FilePolicy> policy = filePolicyFor(context, backend, addedFolders, m_folders);
    if (policy || m_folders.isEmpty())
        return policy;
    m_asking.notify(msg("Run", "%1 stays closed. %2").arg(m_folders.join(", ")).arg(policy.error().message()));
    return filePolicyFor(context, backend, addedFolders);
}

FolderOpener openFoldersFor(const RunPlan &plan, const QuestionContext &asking, const QString &run)
{
    FolderOpener opener(asking, run);
    // Nobody is asked about a rehearsal.
    if (plan.placement == Placement::Rehearsal)
        return opener;
    QStringList named;
    for (const NamedFile &file : namedFilesOf(plan.review).files) {
        if (!file.isRedirect || !file.mayBeWritten)
            named << file.path;
    }
    opener.askAboutNamed(plan.files, named);
    opener.askAboutPointers(plan.files, plan.roots.first());
    if (plan.review.folder != plan.roots.first())
        opener.askAboutPointers(plan.files, plan.review.folder);
    return opener;
}

} // namespace cordon
