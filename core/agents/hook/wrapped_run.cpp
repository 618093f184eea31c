#include "core/agents/hook/wrapped_run.h"

#include "core/base/paths.h"
#include "core/run/run_plan.h"

namespace cordon::agents {

Result<> WrappedRun::prepare(const Host &host, const Options &options, RunRequest &request)
{
    const Error unknown{
        msg("Hook", "A run from a hook needs --agent, --command and a --session that the hook has opened.")};
    const Result<Session> session =
        request.agent.isEmpty() || !request.text ? unknown : Session::open(host, request.session, unknown);
    const Result<SessionTerms> terms = session ? SessionTerms::of(*session) : session.error();
    if (!terms)
        return terms.error();
    if (options.isEncoded)
        request.text = QByteArray::fromPercentEncoding(*request.text);
    if (request.text->contains('\0'))
        return unknown;
    if (Result<> redeemed =
            options.ticket.id.isEmpty() ? Result<>() : m_relay.redeem(*session, options.ticket, request.commandText());
        !redeemed)
        return redeemed;

    m_agent = agentNamed(request.agent);
    m_session = *session;
    m_terms = *terms;
    m_habits = m_agent ? m_agent->habitsFor(host, session->id(), request.commandText()) : ShellHabits();
    request.deputy = &m_relay;
    request.prologue = m_habits.prologue;
    request.addedFolders = m_terms.usableFolders(host.home);
    request.adjustSettings = [this, &host](Settings &settings) { adjust(host, settings); };

    const QString shellFolder = realPath(request.currentFolder);
    if (!options.startsHere)
        request.currentFolder = lastFolderOf(*session, shellFolder);
    if (options.tellsFolder)
        request.epilogue = m_note.emplace(host, *session, shellFolder).epilogue();
    m_roots = agentWorktreeAround(shellFolder, session->workspace());
    m_isInWorktree = !m_roots.isEmpty();
    for (const QString &root :
         m_isInWorktree ? QStringList() : request.addedFolders + QStringList{session->workspace()})
        m_roots << realPath(root);
    return {};
}

void WrappedRun::adjust(const Host &host, Settings &settings)
{
    m_terms.narrow(settings);
    FilesystemSettings &files = settings.sandbox.filesystem;
    for (const QString &path : std::as_const(m_habits.readable))
        files.allowRead << Entry{path};
    for (const Entry &entry : m_note && !m_isInWorktree ? files.allowWrite : Entries())
        m_roots << realPath(expandPath(entry.text, host.home, m_session->workspace()));
}

QList<Message> WrappedRun::finish(int status)
{
    QList<Message> lines;
    if (const Result<> kept = m_note ? m_note->keepWithin(m_roots) : Result<>(); !kept)
        lines << kept.error().message();
    m_note.reset();
    if (statusFor(status) != status) {
        lines << msg("Hook", "The exit status was 1, which from %1 is an answer such as “no match”, and no error.")
                     .arg(m_habits.answersWithOne);
    }
    if (const QList<ApprovalRequest> open = m_relay.openQuestions(); m_agent && m_terms.hasPrompt && !open.isEmpty()) {
        const Result<QString> id = parkQuestions(*m_session, open);
        lines << (id ? howToAsk(*m_agent, *id) : id.error().message());
    }
    return lines;
}

int WrappedRun::statusFor(int status) const
{
    return status == 1 && !m_habits.answersWithOne.isEmpty() ? 0 : status;
}

Message howToAsk(const AgentProfile &agent, const QString &id)
{
    const Message how = msg("Hook", "You can have the user asked here. Run the command, or the part of it that needs "
                                    "the approval, as: cordon run --ask %1 --command 'TEXT'")
                            .arg(id);
    const Message more = agent.promptAdvice();
    return more.isEmpty() ? how : Message("Approval", "%1 %2").arg(more).arg(how);
}

} // namespace cordon::agents
