#include "core/agents/profiles/claude/worktree_guard.h"

#include "core/base/paths.h"
#include "core/guard/reach.h"
#include "core/guard/review.h"
#include "core/run/run_plan.h"

namespace cordon::agents {
namespace {

/// Follows a text's changes of folder, and lists the folders that its calls of git work on. An empty one is computed.
class GitPlaces {
public:
    explicit GitPlaces(const ReviewRequest &request)
        : m_home(request.home), m_folder(request.folder), m_budget(request.command.size()), m_guesser(m_budget)
    {
        addScript(request.command, 0);
    }

    QStringList found;

private:
    [[nodiscard]] QString placeOf(const QString &from, const shell::Argument &word, qsizetype skipped = 0) const
    {
        const QString path = word.startsAtHome ? m_home + word.text.mid(1) : word.text.mid(skipped);
        return word.isComputed() || (from.isEmpty() && !path.startsWith(u'/')) ? QString()
                                                                               : realPath(joinPath(from, path));
    }

    void addScript(const QString &text, int depth)
    {
        const shell::Script script = shell::parse(text, m_budget);
        if (depth > shell::maxDepth || m_budget.isSpent()) {
            found << QString();
            return;
        }
        for (const shell::Command &command : *script.commands) {
            for (const shell::Assignment &assignment : command.assignments) {
                if ((assignment.name == u"GIT_DIR" || assignment.name == u"GIT_WORK_TREE") &&
                    !assignment.values.isEmpty())
                    found << placeOf(m_folder, shell::expandWhole(assignment.values.first()));
            }
            if (command.kind != shell::Command::Kind::Simple)
                continue;
            const guard::Reach reach =
                guard::reachOf(command, expand(command.words, m_budget), m_home, m_guesser, m_budget);
            for (const shell::Arguments &call : reach.calls)
                addCall(call);
            for (const guard::InnerScript &inner : reach.scripts) {
                if (inner.kind == guard::InnerScript::Kind::Certain)
                    addScript(inner.text, depth + 1);
            }
        }
    }

    void addCall(const shell::Arguments &call)
    {
        const QString program = call.isEmpty() ? QString() : fileNameOf(call.first().text);
        if ((program == u"cd" || program == u"pushd") && call.size() > 1)
            m_folder = placeOf(m_folder, call.last());
        if (program != u"git")
            return;
        QString folder = m_folder;
        for (qsizetype index = 1; index + 1 < call.size() && call[index].text.startsWith(u'-'); ++index) {
            const shell::Argument &word = call[index];
            const QString option = word.text.section(u'=', 0, 0);
            if (option == u"-C")
                folder = placeOf(folder, call[++index]);
            else if (option == u"--git-dir" || option == u"--work-tree")
                found << (option == word.text ? placeOf(folder, call[++index])
                                              : placeOf(folder, word, option.size() + 1));
            else if (option == u"-c")
                ++index;
        }
        found << folder;
    }

    QString m_home;
    QString m_folder;
    shell::Budget m_budget;
    shell::Guesser m_guesser;
};

} // namespace

std::optional<Objection> objectionOfWorktree(const OwnCase &call)
{
    const QString &shellFolder = call.request.currentFolder;
    const QStringList worktree =
        shellFolder.startsWith(u'/') ? agentWorktreeAround(realPath(shellFolder), call.workspace) : QStringList();
    if (worktree.isEmpty())
        return std::nullopt;
    const QStringList places = GitPlaces(call.command).found;
    for (const QString &place : places) {
        if (!place.isEmpty() && isWithin(place, call.workspace) && !isWithinAny(place, worktree)) {
            return Objection{true, msg("Hook", "The agent is isolated in the worktree %1, but this runs git in %2.")
                                       .arg(worktree.first())
                                       .arg(place)};
        }
    }
    if (!places.contains(QString()))
        return std::nullopt;
    return Objection{false, msg("Hook", "The agent is isolated in the worktree %1, but this runs git in a folder "
                                        "that it computes.")
                                .arg(worktree.first())};
}

} // namespace cordon::agents
