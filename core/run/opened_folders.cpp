#include "core/run/opened_folders.h"

#include "core/approval/grant_lookup.h"
#include "core/approval/requester.h"
#include "core/audit/log.h"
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
    const Session &session = m_asking.session;
    ApprovalRequest question = readRequest(m_asking.settings, session, m_asking.command, folder, cause);
    question.agent = m_asking.agent;
    question.trustWithdrawn = m_asking.trustWithdrawn;
    const ApprovalAnswer answer =
        askAndKeep(m_asking.host, session, question, {question.agent.isEmpty(), {}, m_asking.deputy}, m_asking.notify);
    m_asked << folder;
    m_isUnattended = answer.decidedBy == DecidedBy::Nobody || answer.decidedBy == DecidedBy::Timeout;

    const AuditDecision decision = answer.allows() ? AuditDecision::Allow : AuditDecision::Deny;
    const Result<> recorded = AuditLog(m_asking.host, session.id(), session.workspace())
                                  .append(ReadRecord{{m_run, decision, answer.decidedBy, folder, cause}});
    if (!recorded)
        m_asking.notify(recorded.error().message());
    else if (answer.allows())
        m_folders << folder;
    else
        m_asking.notify(msg("Run", "%1 stays closed, because nobody allowed it to be read.").arg(folder));
    return !answer.allows() && answer.decidedBy != DecidedBy::Nobody;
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
